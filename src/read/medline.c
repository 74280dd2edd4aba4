/* MEDLINE's tagged format, which PubMed's .nbib exports also use: "TI  - A title", continued on
 * indented lines. */
#include "read/abstract.h"
#include "read/citations.h"
#include "read/formats.h"

enum { TAG_WIDTH = 4 };
enum { PMID, TITLE, BOOK_TITLE, ABSTRACT, FIELD_COUNT };

typedef struct medline {
    nm_buffer fields[FIELD_COUNT];
    nm_buffer *open_field; /* NULL in a field that is not read */
    uint64_t first_line;   /* of the record; 0 between records */
} medline;

static bool add_record(medline *self, nm_reading *reading, nomina_error *error)
{
    nomina_text texts[FIELD_COUNT];
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        if (self->fields[i].failed)
            return nm_no_memory(error);
        texts[i] = nm_buffer_text(&self->fields[i]);
        self->fields[i].length = 0;
    }
    nm_passage passage = {.doc = texts[PMID].length ? texts[PMID]
                                                    : nm_line_doc(reading, self->first_line),
                          .section = NM_TEXT("title"),
                          .text = texts[texts[TITLE].length ? TITLE : BOOK_TITLE],
                          .starts_record = true};
    self->first_line = 0;
    self->open_field = NULL;
    bool wanted;
    if (!nm_cite(reading, texts[PMID], false, &wanted, error))
        return false;
    if (!wanted)
        return true;
    reading->documents++;
    if (nm_wants_field(reading, "title") && !nm_add_field(reading, &passage, error))
        return false;
    passage.section = NM_TEXT("abstract");
    passage.text = texts[ABSTRACT];
    return !nm_wants_field(reading, "abstract") || nm_add_abstract(reading, &passage, error);
}

/* Empty if the line has none. */
static nomina_text tag_of(nomina_text line)
{
    bool tagged = line.length > TAG_WIDTH && line.data[TAG_WIDTH] == '-' &&
                  nm_is_upper(line.data[0]) && nm_is_upper(line.data[1]) &&
                  (line.length == TAG_WIDTH + 1 || line.data[TAG_WIDTH + 1] == ' ');
    return tagged ? nm_text_trim(nm_text_slice(line, 0, TAG_WIDTH)) : NM_TEXT("");
}

static void add_line(medline *self, nomina_text line, nomina_text tag, uint64_t number)
{
    static const char *const tags[FIELD_COUNT] = {"PMID", "TI", "BTI", "AB"};
    if (tag.length) {
        self->first_line = self->first_line ? self->first_line : number;
        self->open_field = NULL;
        for (size_t i = 0; i < FIELD_COUNT; i++)
            if (nm_text_is(tag, tags[i]))
                self->open_field = &self->fields[i];
        line = nm_text_slice(line, TAG_WIDTH + 1, line.length);
    }
    line = nm_text_trim(line);
    if (self->open_field && self->open_field->length && line.length)
        nm_buffer_add_char(self->open_field, ' ');
    if (self->open_field)
        nm_buffer_add(self->open_field, line);
}

/* A record ends at the next PMID, not at a blank line, which mail and editors add and remove. */
static bool read_record(void *state, nm_reading *reading, nomina_error *error)
{
    medline *self = state;
    for (nomina_text line; nm_stream_line(reading->stream, &line, error);) {
        if ((reading->ended = !line.data))
            return !self->first_line || add_record(self, reading, error);
        if (self->open_field && self->open_field->length > NM_LONGEST_LINE)
            return nm_stream_fail(reading->stream, error, "the field is over %d MiB",
                                  NM_LONGEST_LINE >> 20);
        nomina_text tag = tag_of(line);
        if (!tag.length && !self->first_line && nm_text_trim(line).length)
            return nm_stream_fail(reading->stream, error,
                                  "not MEDLINE, whose records start with \"PMID- \"");
        bool ends = self->first_line && (nm_text_is(tag, "PMID") ||
                                         (nm_text_is(tag, "TI") && self->fields[TITLE].length));
        if (ends && !add_record(self, reading, error))
            return false;
        add_line(self, line, tag, nm_stream_line_number(reading->stream));
        if (ends)
            return true;
    }
    return false;
}

static void close_medline(void *state)
{
    medline *self = state;
    for (size_t i = 0; i < FIELD_COUNT; i++)
        nm_buffer_free(&self->fields[i]);
}

static bool recognises(nomina_text start)
{
    return nm_text_starts_with(nm_text_trim(start), "PMID- ");
}

const nm_reader nm_medline_reader = {.name = "medline",
                                     .extensions = "nbib|medline",
                                     .recognises = recognises,
                                     .cites = true,
                                     .size = sizeof(medline),
                                     .read = read_record,
                                     .close = close_medline};
