/* Translators' files: XLIFF 1.2 and 2, and TMX. Each unit is a document, of which the side in the
 * job's language is read. */
#include <inttypes.h>

#include "read/abstract.h"
#include "read/formats.h"
#include "read/markup.h"

/* These hold the codes of the original format, or stand for them. */
#define PAIRED_CODES "bpt|ept|it|ut"
#define PLACEHOLDERS "ph|x"
/* These hold suggestions, and copies of the source. */
#define ASIDES "alt-trans|seg-source|matches|glossary|ignorable|header"

typedef struct bitext {
    nm_markup markup;
    nm_buffer doc, side; /* the element, or in TMX the language, that is being read */
    bool side_wanted, language_found;
    size_t segment_depth;
    uint64_t units, segments; /* the segments are the unit's */
} bitext;

static const char *language(const bitext *self)
{
    return self->markup.reading->job->language ? self->markup.reading->job->language : "en";
}

/* "en-GB", "EN_us" and "eng" are all English. */
static bool is_job_language(const bitext *self, nomina_text tag)
{
    size_t length = 0;
    while (length < tag.length && nm_is_letter(tag.data[length]))
        length++;
    tag.length = length;
    return nm_text_among(tag, language(self)) ||
           nm_text_among(tag, nm_text_among(NM_TEXT("ko"), language(self)) ? "kor" : "eng");
}

static void set_side(bitext *self, nomina_text side, bool wanted)
{
    nm_buffer_clear(&self->side);
    nm_buffer_add(&self->side, side);
    self->side_wanted = wanted;
    self->language_found |= wanted;
}

static void start_unit(bitext *self, nomina_text id)
{
    self->units++;
    self->segments = 0;
    nm_buffer_clear(&self->doc);
    nm_buffer_format(&self->doc, "%s#%.*s", nm_stream_name(self->markup.reading->stream),
                     NM_SHOW(id));
    if (id.length == 0)
        nm_buffer_add_unsigned(&self->doc, self->units);
}

static void start_inline(bitext *self, const nm_xml *xml, nomina_text name)
{
    nm_markup_add(&self->markup, nm_xml_text(xml));
    if (nm_text_among(nm_xml_attribute(xml, "ctype"), "lb|pb") ||
        nm_text_among(nm_xml_attribute(xml, "type"), "lb|pb") ||
        nm_text_among(nm_xml_attribute(xml, "subType"), "xlf:lb|xlf:pb"))
        nm_markup_break(&self->markup);
    else if (nm_text_among(name, PLACEHOLDERS))
        nm_markup_add(&self->markup, NM_TEXT(" "));
    if (nm_text_among(name, PAIRED_CODES "|" PLACEHOLDERS))
        self->markup.skipped_depth = nm_xml_depth(xml);
}

/* Whether the tag is in a segment or in what is left out, and so has been dealt with. */
static bool starts_within(bitext *self, const nm_xml *xml, nomina_text name)
{
    if (self->markup.skipped_depth)
        return true;
    if (self->segment_depth)
        start_inline(self, xml, name);
    else if (nm_text_among(name, ASIDES))
        self->markup.skipped_depth = nm_xml_depth(xml);
    return self->segment_depth || self->markup.skipped_depth;
}

static void choose_xliff_side(bitext *self, nomina_text source, nomina_text target)
{
    const nm_reading *reading = self->markup.reading;
    bool named = reading->job->text_field != NULL;
    if (named ? nm_wants_field(reading, "source") : !source.length || is_job_language(self, source))
        set_side(self, NM_TEXT("source"), true);
    else
        set_side(self, NM_TEXT("target"),
                 named ? nm_wants_field(reading, "target") : is_job_language(self, target));
}

static bool on_xliff_start(void *context, const nm_xml *xml, nomina_text name, nomina_error *error)
{
    bitext *self = context;
    if (starts_within(self, xml, name))
        return true;
    nomina_text source = nm_xml_attribute(xml, "source-language");
    if (nm_xml_depth(xml) == 1 && !nm_text_is(name, "xliff"))
        return nm_xml_fail(xml, error, "not XLIFF, whose root is xliff");
    if (nm_xml_depth(xml) == 1 && nm_xml_attribute(xml, "srcLang").data)
        choose_xliff_side(self, nm_xml_attribute(xml, "srcLang"), nm_xml_attribute(xml, "trgLang"));
    else if (nm_text_is(name, "file") && (source.data || self->side.length == 0))
        choose_xliff_side(self, source, nm_xml_attribute(xml, "target-language"));
    else if (nm_text_among(name, "trans-unit|unit"))
        start_unit(self, nm_xml_attribute(xml, "id"));
    else if (self->side_wanted && nm_text_equal(name, nm_buffer_text(&self->side)))
        self->segment_depth = nm_xml_depth(xml);
    return true;
}

static bool on_tmx_start(void *context, const nm_xml *xml, nomina_text name, nomina_error *error)
{
    bitext *self = context;
    if (starts_within(self, xml, name))
        return true;
    if (nm_xml_depth(xml) == 1 && !nm_text_among(name, "tmx"))
        return nm_xml_fail(xml, error, "not TMX, whose root is tmx");
    if (nm_text_among(name, "tu"))
        start_unit(self, nm_xml_attribute(xml, "tuid"));
    else if (nm_text_among(name, "tuv"))
        set_side(self, nm_xml_attribute(xml, "lang"),
                 is_job_language(self, nm_xml_attribute(xml, "lang")));
    else if (self->side_wanted && nm_text_among(name, "seg"))
        self->segment_depth = nm_xml_depth(xml);
    return true;
}

static bool add_segment(bitext *self, nomina_error *error)
{
    nm_reading *reading = self->markup.reading;
    nm_passage passage = {.doc = nm_buffer_text(&self->doc),
                          .section = nm_buffer_text(&self->side),
                          .text = nm_markup_take(&self->markup),
                          .starts_record = true};
    if (self->doc.failed || self->side.failed)
        return nm_no_memory(error);
    if (++self->segments > 1)
        passage.section = nm_arena_format(&reading->batch->arena, "%.*s:%" PRIu64,
                                          NM_SHOW(passage.section), self->segments);
    reading->documents += self->segments == 1;
    self->markup.record_bytes += passage.text.length;
    return nm_add_field(reading, &passage, error);
}

static bool on_end(void *context, const nm_xml *xml, nomina_text name, nomina_error *error)
{
    (void)name;
    bitext *self = context;
    size_t depth = nm_xml_depth(xml);
    if (depth == 1 && self->units && !self->language_found)
        return nm_fail(error, NOMINA_BAD_INPUT,
                       "%s: no side of it is marked as \"%s\"; check --lang, or for XLIFF give "
                       "--text-field source or target",
                       nm_stream_name(self->markup.reading->stream), language(self));
    if (nm_markup_leaves_skipped(&self->markup, depth) || !self->segment_depth)
        return true;
    nm_markup_add(&self->markup, nm_xml_text(xml));
    if (depth > self->segment_depth)
        return true;
    self->segment_depth = 0;
    return add_segment(self, error);
}

static bool read_xliff(void *state, nm_reading *reading, nomina_error *error)
{
    return nm_markup_read_xml(state, reading, on_xliff_start, on_end, error);
}

static bool read_tmx(void *state, nm_reading *reading, nomina_error *error)
{
    return nm_markup_read_xml(state, reading, on_tmx_start, on_end, error);
}

static void close_bitext(void *state)
{
    bitext *self = state;
    nm_markup_close(&self->markup);
    nm_buffer_free(&self->doc);
    nm_buffer_free(&self->side);
}

static bool is_xliff(nomina_text start) { return nm_xml_root_among(start, "xliff"); }
static bool is_tmx(nomina_text start) { return nm_xml_root_among(start, "tmx"); }

const nm_reader nm_xliff_reader = {.name = "xliff",
                                   .extensions = "xlf|xliff|sdlxliff|mqxliff|mxliff",
                                   .recognises = is_xliff,
                                   .size = sizeof(bitext),
                                   .read = read_xliff,
                                   .close = close_bitext};
const nm_reader nm_tmx_reader = {.name = "tmx",
                                 .extensions = "tmx",
                                 .recognises = is_tmx,
                                 .size = sizeof(bitext),
                                 .read = read_tmx,
                                 .close = close_bitext};
