/* Word files (ECMA-376): the body and its notes, with tracked changes accepted. Each part of the
 * package comes as a stream of its own. */
#include "read/formats.h"
#include "read/markup.h"

/* Fallback repeats a text box for older programs; rt is the reading above a ruby. */
#define LEFT_OUT "del|moveFrom|Fallback|oMath|rt|pPr"

static bool on_start(void *context, const nm_xml *xml, nomina_text name, nomina_error *error)
{
    nm_markup *markup = context;
    if (markup->skipped_depth)
        return true;
    if (nm_text_is(name, "p"))
        return nm_markup_end_paragraph(markup, error);
    if (nm_text_among(name, "br|cr|tab|ptab|oMath"))
        nm_markup_break(markup);
    else if (nm_text_is(name, "noBreakHyphen"))
        nm_markup_add(markup, NM_TEXT("-"));
    if (nm_text_among(name, LEFT_OUT))
        markup->skipped_depth = nm_xml_depth(xml);
    return true;
}

static bool on_end(void *context, const nm_xml *xml, nomina_text name, nomina_error *error)
{
    nm_markup *markup = context;
    if (nm_markup_leaves_skipped(markup, nm_xml_depth(xml)))
        return true;
    if (nm_text_is(name, "t"))
        nm_markup_add(markup, nm_xml_text(xml));
    return !nm_text_is(name, "p") || nm_markup_end_paragraph(markup, error);
}

bool nm_is_docx_part(const char *member)
{
    nomina_text name = nm_text_of(member), folder;
    bool markup = nm_text_ends_with(name, ".xml") || nm_text_ends_with(name, ".rels");
    return nm_text_next_field(&name, '/', &folder) &&
           (nm_text_among(folder,
                          "[Content_Types].xml|[trash]|_rels|docProps|docMetadata|customXml") ||
            (nm_text_is(folder, "word") && (markup || memchr(name.data, '/', name.length))));
}

/* Headers and footers would repeat on every page, and comments are not the document's text. */
static bool has_text(nm_markup *markup, nomina_text member)
{
    if (nm_text_among(member, "word/footnotes.xml|word/endnotes.xml"))
        markup->part = nm_text_slice(member, strlen("word/"), member.length - strlen(".xml"));
    return markup->part.data ||
           (nm_text_starts_with(member, "word/document") && nm_text_ends_with(member, ".xml") &&
            !nm_text_starts_with(member, "word/documenttasks"));
}

static bool read_part(void *state, nm_reading *reading, nomina_error *error)
{
    nm_markup *markup = state;
    const char *name = nm_stream_name(reading->stream);
    if (!reading->member || nm_stream_has_extension(reading->stream, nm_docx_reader.extensions))
        return nm_fail(error, NOMINA_BAD_INPUT,
                       reading->member ? "%s: a Word file inside an archive; unpack that first"
                                       : "%s: not a .docx file, or one with a password; save it "
                                         "again from Word",
                       name);
    if ((reading->ended = !has_text(markup, nm_text_of(reading->member))))
        return true;
    markup->doc = (nomina_text){name, strlen(name) - strlen(reading->member) - 1};
    return nm_markup_read_xml(markup, reading, on_start, on_end, error);
}

const nm_reader nm_docx_reader = {.name = "docx",
                                  .extensions = "docx|docm|dotx",
                                  .size = sizeof(nm_markup),
                                  .read = read_part,
                                  .close = nm_markup_close};
