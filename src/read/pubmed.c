/* PubMed XML: baseline and update files, E-utilities' answers and the older MedlineCitationSet.
 * A field's text is its content without the inline tags. */
#include "base/strings.h"
#include "io/xml.h"
#include "read/abstract.h"
#include "read/citations.h"
#include "read/formats.h"

#define ROOTS "PubmedArticleSet|PubmedBookArticleSet|MedlineCitationSet|PubmedArticle"

typedef struct pubmed {
    nm_xml *xml;
    nm_reading *reading;
    size_t record_depth, field_depth; /* 0 outside one */
    nm_buffer pmid, book_title, name;
    /* The record's fields: their sections, and where each one's text starts. */
    nm_interner sections;
    nm_id_array starts;
    nm_buffer text;
    bool titled;
} pubmed;

static bool is_record(nomina_text name)
{
    return nm_text_is(name, "MedlineCitation") || nm_text_is(name, "BookDocument");
}

/* The section is "abstract:METHODS", with the field's number added if that is taken. */
static bool start_field(pubmed *self, const char *field, nomina_text label)
{
    nm_buffer_clear(&self->name);
    nm_buffer_add_string(&self->name, field);
    nm_buffer_add_string(&self->name, label.length ? ":" : "");
    nm_buffer_add(&self->name, label);
    for (size_t number = self->starts.count + !self->titled;
         !self->name.failed &&
         nm_strings_find(&self->sections.strings, nm_buffer_text(&self->name)) != NM_NONE;)
        nm_buffer_format(&self->name, ":%zu", number);
    return !self->name.failed &&
           nm_intern(&self->sections, nm_buffer_text(&self->name)) != NM_NONE &&
           nm_array_push(&self->starts, (uint32_t)self->text.length);
}

static bool add_text(pubmed *self, const nm_xml *xml, nomina_error *error)
{
    nm_buffer_add(&self->text, nm_xml_text(xml));
    return self->text.length <= NM_LONGEST_LINE ||
           nm_xml_fail(xml, error, "the citation is over %d MiB", NM_LONGEST_LINE >> 20);
}

static bool on_start(void *context, const nm_xml *xml, nomina_text name, nomina_error *error)
{
    pubmed *self = context;
    size_t depth = nm_xml_depth(xml);
    if (self->field_depth)
        return add_text(self, xml, error);
    if (depth == 1 && !nm_text_among(name, ROOTS))
        return nm_xml_fail(xml, error, "not PubMed XML, whose root is PubmedArticleSet");
    if (!self->record_depth) {
        self->record_depth = is_record(name) ? depth : 0;
        return true;
    }
    bool title = nm_text_is(name, "ArticleTitle");
    if (!title && !(nm_text_is(name, "AbstractText") && nm_xml_at(xml, "Abstract/AbstractText")))
        return true;
    const char *field = title ? "title" : "abstract";
    self->titled |= title;
    if (!nm_wants_field(self->reading, field))
        return true;
    self->field_depth = depth;
    return start_field(self, field, nm_xml_attribute(xml, "Label")) || nm_no_memory(error);
}

static bool add_fields(pubmed *self, nomina_error *error)
{
    nm_passage passage = {.doc = nm_buffer_text(&self->pmid),
                          .section = NM_TEXT("title"),
                          .text = nm_buffer_text(&self->book_title),
                          .starts_record = true};
    self->reading->documents++;
    bool ok = self->titled || !nm_wants_field(self->reading, "title") ||
              nm_add_field(self->reading, &passage, error);
    for (uint32_t i = 0; ok && i < self->starts.count; i++) {
        size_t end = i + 1 < self->starts.count ? self->starts.items[i + 1] : self->text.length;
        passage.section = nm_strings_get(&self->sections.strings, i);
        passage.text = nm_text_slice(nm_buffer_text(&self->text), self->starts.items[i], end);
        ok = (nm_text_is(passage.section, "abstract") ? nm_add_abstract : nm_add_field)(
            self->reading, &passage, error);
    }
    return ok;
}

static bool finish_record(pubmed *self, const nm_xml *xml, nomina_error *error)
{
    bool wanted = false, ok = true;
    if (self->text.failed || self->pmid.failed || self->book_title.failed)
        return nm_no_memory(error);
    if (self->pmid.length == 0)
        nm_bad_record(self->reading, nm_xml_line(xml), "the citation that ends here has no PMID");
    else
        ok = nm_cite(self->reading, nm_buffer_text(&self->pmid), false, &wanted, error) &&
             (!wanted || add_fields(self, error));
    self->pmid.length = self->book_title.length = self->text.length = self->starts.count = 0;
    self->record_depth = self->titled = 0;
    nm_interner_free(&self->sections);
    self->sections = (nm_interner){0};
    return ok;
}

static bool on_end(void *context, const nm_xml *xml, nomina_text name, nomina_error *error)
{
    pubmed *self = context;
    size_t depth = nm_xml_depth(xml);
    if (self->field_depth) {
        self->field_depth = depth == self->field_depth ? 0 : self->field_depth;
        return add_text(self, xml, error);
    }
    if (depth == self->record_depth)
        return finish_record(self, xml, error);
    if (nm_text_is(name, "BookTitle"))
        nm_buffer_add(&self->book_title, nm_xml_text(xml));
    if (!nm_text_is(name, "PMID"))
        return true;
    nomina_text pmid = nm_text_trim(nm_xml_text(xml));
    if (depth == self->record_depth + 1 && self->pmid.length == 0)
        nm_buffer_add(&self->pmid, pmid);
    bool wanted;
    return !(nm_xml_at(xml, "DeleteCitation/PMID") || nm_xml_at(xml, "DeleteDocument/PMID")) ||
           nm_cite(self->reading, pmid, true, &wanted, error);
}

static bool read_citations(void *state, nm_reading *reading, nomina_error *error)
{
    pubmed *self = state;
    self->reading = reading;
    if (reading->skimming)
        return nm_skim_pubmed(reading, error);
    if (!self->xml)
        self->xml = nm_xml_open(reading->stream, (nm_xml_handler){on_start, on_end, self}, error);
    if (!self->xml || !nm_xml_step(self->xml, error))
        return false;
    reading->ended = nm_xml_finished(self->xml);
    return true;
}

static void close_pubmed(void *state)
{
    pubmed *self = state;
    nm_xml_close(self->xml);
    nm_buffer_free(&self->pmid);
    nm_buffer_free(&self->book_title);
    nm_buffer_free(&self->name);
    nm_buffer_free(&self->text);
    nm_interner_free(&self->sections);
    nm_array_free(&self->starts);
}

static bool recognises(nomina_text start) { return nm_xml_root_among(start, ROOTS); }

const nm_reader nm_pubmed_reader = {.name = "pubmed",
                                    .recognises = recognises,
                                    .cites = true,
                                    .size = sizeof(pubmed),
                                    .read = read_citations,
                                    .close = close_pubmed};
