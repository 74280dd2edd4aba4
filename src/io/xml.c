#include "io/xml.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#define XML_DTD /* without which expat.h hides its limits on entities */
#include <expat.h>

#include "base/array.h"

enum { LARGEST_STEP = 1 << 20, LARGEST_AMPLIFICATION = 10 };

struct nm_xml {
    nm_stream *stream;
    nm_xml_handler handler;
    XML_Parser parser;
    nomina_error *error; /* of the step that is running */
    bool stopped, finished;
    nm_buffer text;
    size_t bytes_since_tag;
    const char **attributes;
    nm_buffer path; /* "/root/child" */
    size_t depth, parent_ends[NM_XML_DEEPEST];
};

static nomina_text without_prefix(const char *name)
{
    const char *colon = strchr(name, ':');
    return nm_text_of(colon ? colon + 1 : name);
}

static void stop(nm_xml *xml)
{
    xml->stopped = true;
    XML_StopParser(xml->parser, XML_FALSE);
}

static void report(nm_xml *xml, nm_xml_event *event)
{
    size_t start = xml->parent_ends[xml->depth - 1] + 1;
    if (xml->text.failed || xml->path.failed) {
        nm_no_memory(xml->error);
        stop(xml);
    } else if (event && !event(xml->handler.context, xml,
                               (nomina_text){xml->path.data + start, xml->path.length - start},
                               xml->error)) {
        stop(xml);
    }
    xml->text.length = xml->bytes_since_tag = 0;
}

static void on_start(void *context, const char *name, const char **attributes)
{
    nm_xml *xml = context;
    if (xml->stopped)
        return;
    if (xml->depth == NM_XML_DEEPEST) {
        nm_xml_set_error(xml, xml->error, "elements are nested more than %d deep", NM_XML_DEEPEST);
        stop(xml);
        return;
    }
    xml->parent_ends[xml->depth++] = xml->path.length;
    nm_buffer_add_char(&xml->path, '/');
    nm_buffer_add(&xml->path, without_prefix(name));
    xml->attributes = attributes;
    report(xml, xml->handler.start);
    xml->attributes = NULL;
}

static void on_end(void *context, const char *name)
{
    (void)name;
    nm_xml *xml = context;
    if (xml->stopped)
        return;
    report(xml, xml->handler.end);
    xml->path.length = xml->parent_ends[--xml->depth];
}

static void on_text(void *context, const char *text, int length)
{
    nm_buffer_add(&((nm_xml *)context)->text, (nomina_text){text, (size_t)length});
}

/* Left alone, expat would drop the entity without a word. */
static void on_undefined_entity(void *context, const char *name, int is_parameter)
{
    nm_xml *xml = context;
    if (is_parameter || xml->stopped)
        return;
    nm_xml_set_error(xml, xml->error,
                     "&%s; is not defined in the file, and no DTD is loaded; write it out", name);
    stop(xml);
}

static int refuse_external_entity(XML_Parser parser, const char *context, const char *base,
                                  const char *system_id, const char *public_id)
{
    (void)parser, (void)context, (void)base, (void)system_id, (void)public_id;
    return XML_STATUS_ERROR;
}

nm_xml *nm_xml_open(nm_stream *stream, nm_xml_handler handler, nomina_error *error)
{
    nm_xml *xml = calloc(1, sizeof *xml);
    if (!xml || !(xml->parser = XML_ParserCreate(nm_stream_is_decoded(stream) ? "UTF-8" : NULL))) {
        free(xml);
        nm_no_memory(error);
        return NULL;
    }
    xml->stream = stream;
    xml->handler = handler;
    XML_SetUserData(xml->parser, xml);
    XML_SetElementHandler(xml->parser, on_start, on_end);
    XML_SetCharacterDataHandler(xml->parser, on_text);
    XML_SetSkippedEntityHandler(xml->parser, on_undefined_entity);
    XML_SetExternalEntityRefHandler(xml->parser, refuse_external_entity);
    XML_SetBillionLaughsAttackProtectionMaximumAmplification(xml->parser, LARGEST_AMPLIFICATION);
    return xml;
}

void nm_xml_close(nm_xml *xml)
{
    if (!xml)
        return;
    XML_ParserFree(xml->parser);
    nm_buffer_free(&xml->text);
    nm_buffer_free(&xml->path);
    free(xml);
}

static bool explain_failure(const nm_xml *xml, nomina_error *error)
{
    enum XML_Error code = XML_GetErrorCode(xml->parser);
    switch (code) {
    case XML_ERROR_NO_MEMORY:
        return nm_no_memory(error);
    case XML_ERROR_NO_ELEMENTS:
    case XML_ERROR_UNCLOSED_TOKEN:
    case XML_ERROR_PARTIAL_CHAR:
    case XML_ERROR_UNCLOSED_CDATA_SECTION:
        return nm_xml_fail(xml, error, "the XML is cut off before its end; fetch the file again");
    case XML_ERROR_EXTERNAL_ENTITY_HANDLING:
        return nm_xml_fail(xml, error, "external entities are not loaded; write the text out");
    case XML_ERROR_AMPLIFICATION_LIMIT_BREACH:
        return nm_xml_fail(xml, error, "entities expand to more than %d times the file's size",
                           LARGEST_AMPLIFICATION);
    case XML_ERROR_UNKNOWN_ENCODING:
    case XML_ERROR_INCORRECT_ENCODING:
        return nm_xml_fail(xml, error, "%s; name the encoding with --encoding",
                           XML_ErrorString(code));
    default:
        return nm_xml_fail(xml, error, "bad XML: %s", XML_ErrorString(code));
    }
}

bool nm_xml_step(nm_xml *xml, nomina_error *error)
{
    if (!nm_stream_fill(xml->stream, 1, error))
        return false;
    nomina_text window = nm_stream_window(xml->stream);
    size_t size = NM_MIN(window.length, (size_t)LARGEST_STEP);
    xml->error = error;
    xml->finished = size == 0;
    xml->bytes_since_tag += size;
    if (XML_Parse(xml->parser, window.data, (int)size, xml->finished) != XML_STATUS_OK)
        return !xml->stopped && explain_failure(xml, error);
    nm_stream_consume(xml->stream, size);
    return NM_MAX(xml->bytes_since_tag, xml->text.length) <= NM_LONGEST_LINE ||
           nm_xml_fail(xml, error, "more than %d MiB without a tag", NM_LONGEST_LINE >> 20);
}

bool nm_xml_finished(const nm_xml *xml) { return xml->finished; }

bool nm_xml_read(nm_stream *stream, nm_xml_handler handler, nomina_error *error)
{
    nm_xml *xml = nm_xml_open(stream, handler, error);
    bool ok = xml != NULL;
    while (ok && !xml->finished)
        ok = nm_xml_step(xml, error);
    nm_xml_close(xml);
    return ok;
}

typedef struct root_search {
    XML_Parser parser;
    const char *names;
    bool found;
} root_search;

static void on_root(void *context, const char *name, const char **attributes)
{
    (void)attributes;
    root_search *search = context;
    search->found = nm_text_among(without_prefix(name), search->names);
    XML_StopParser(search->parser, XML_FALSE);
}

bool nm_xml_root_among(nomina_text start, const char *names)
{
    /* Naming an encoding overrides the declaration, but not the signs of UTF-16. */
    root_search search = {XML_ParserCreate("UTF-8"), names, false};
    if (!search.parser)
        return false;
    XML_SetUserData(search.parser, &search);
    XML_SetStartElementHandler(search.parser, on_root);
    XML_Parse(search.parser, start.data, (int)NM_MIN(start.length, (size_t)LARGEST_STEP), false);
    XML_ParserFree(search.parser);
    return search.found;
}

bool nm_is_html(nomina_text start)
{
    static const char *const openings[] = {"<!doctype html", "<html", "<head>", "<body"};
    start = nm_text_trim(start);
    for (size_t i = 0; i < NM_COUNT(openings); i++)
        if (nm_text_among(nm_text_slice(start, 0, NM_MIN(start.length, strlen(openings[i]))),
                          openings[i]))
            return true;
    return nm_xml_root_among(start, "html");
}

nomina_text nm_xml_text(const nm_xml *xml) { return nm_buffer_text(&xml->text); }

nomina_text nm_xml_attribute(const nm_xml *xml, const char *name)
{
    for (const char **pair = xml->attributes; pair && *pair; pair += 2)
        if (nm_text_is(without_prefix(pair[0]), name))
            return nm_text_of(pair[1]);
    return NM_NO_TEXT;
}

bool nm_xml_at(const nm_xml *xml, const char *path)
{
    size_t length = strlen(path);
    const char *end = xml->path.data + xml->path.length;
    return length < xml->path.length && *(end - length - 1) == '/' &&
           memcmp(end - length, path, length) == 0;
}

size_t nm_xml_depth(const nm_xml *xml) { return xml->depth; }

uint64_t nm_xml_line(const nm_xml *xml) { return XML_GetCurrentLineNumber(xml->parser); }

void nm_xml_set_error(const nm_xml *xml, nomina_error *error, const char *format, ...)
{
    char cause[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    nm_set_error(error, NOMINA_BAD_INPUT, "%s:%" PRIu64 ": %s", nm_stream_name(xml->stream),
                 nm_xml_line(xml), cause);
}
