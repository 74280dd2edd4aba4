/* Tables of documents, a row each: an id, and a title and abstract or other columns of text. */
#include "io/table.h"
#include "read/abstract.h"
#include "read/citations.h"
#include "read/formats.h"

#define PMID_NAMES "pmid|pubmed id"
#define ID_NAMES PMID_NAMES "|id|doc|doc id|docid|document id|identifier|doi|url"
#define TITLE_NAMES "title|article title|document title|ti"
#define ABSTRACT_NAMES "abstract|abstract note|abstract text|ab"
#define BODY_NAMES "text|body|content|sentence|description"
#define TEXT_NAMES TITLE_NAMES "|" ABSTRACT_NAMES "|" BODY_NAMES

typedef struct text_column {
    int number;
    nomina_text section;
} text_column;

typedef struct document_table {
    nm_table *table;
    nm_buffer names;
    int id;
    bool id_unknown;               /* without a header, the first row of several cells shows it */
    bool cites;                    /* the ids are PMIDs, and a row is the whole citation */
    NM_ARRAY(text_column) columns; /* none where each row's own shape decides */
} document_table;

/* By its header, or by its number from 1. */
static bool find_column(document_table *self, const nm_reading *reading, nomina_text name,
                        int *column, nomina_error *error)
{
    nm_buffer_clear(&self->names);
    nm_buffer_add_folded(&self->names, name);
    uint64_t number;
    *column = nm_table_column(self->table, nm_buffer_text(&self->names).data, -1);
    if (*column < 0 && nm_text_to_unsigned(name, 10, &number) && number <= INT16_MAX)
        *column = (int)number - 1;
    return *column >= 0 || nm_fail(error, NOMINA_BAD_INPUT,
                                   "%s: no column is called \"%.*s\"; give a header or a number",
                                   nm_stream_name(reading->stream), NM_SHOW(name));
}

static bool choose_named_columns(document_table *self, const nm_reading *reading,
                                 nomina_error *error)
{
    nomina_text rest = nm_text_of(reading->job->text_field);
    for (text_column column; nm_text_next_field(&rest, ',', &column.section);) {
        column.section = nm_text_trim(column.section);
        if (!find_column(self, reading, column.section, &column.number, error))
            return false;
        if (!nm_array_push(&self->columns, column))
            return nm_no_memory(error);
    }
    return true;
}

static bool choose_usual_columns(document_table *self, const nm_reading *reading,
                                 nomina_error *error)
{
    const text_column usual[] = {
        {nm_table_column(self->table, TITLE_NAMES, -1), NM_TEXT("title")},
        {nm_table_column(self->table, ABSTRACT_NAMES, -1), NM_TEXT("abstract")},
        {nm_table_column(self->table, BODY_NAMES, -1), NM_TEXT("text")}};
    for (size_t i = 0; i < NM_COUNT(usual); i++)
        if (usual[i].number >= 0 && !nm_array_push(&self->columns, usual[i]))
            return nm_no_memory(error);
    return self->columns.count ||
           nm_fail(error, NOMINA_BAD_INPUT,
                   "%s: no column is called title, abstract or text; name one with --text-field",
                   nm_stream_name(reading->stream));
}

static bool is_whole_citation(const document_table *self)
{
    bool whole = self->id >= 0 && self->id == nm_table_column(self->table, PMID_NAMES, -1);
    for (size_t i = 0; i < self->columns.count; i++)
        whole &= nm_text_among(self->columns.items[i].section, TITLE_NAMES "|" ABSTRACT_NAMES);
    return whole;
}

static bool open_table(document_table *self, const nm_reading *reading, nomina_error *error)
{
    const nomina_job *job = reading->job;
    nm_buffer_add_string(&self->names, TEXT_NAMES);
    for (nomina_text rest = nm_text_of(job->text_field), name;
         nm_text_next_field(&rest, ',', &name);) {
        uint64_t number;
        if (nm_text_to_unsigned(nm_text_trim(name), 10, &number))
            continue;
        nm_buffer_add_char(&self->names, '|');
        nm_buffer_add_folded(&self->names, nm_text_trim(name));
    }
    nm_table_layout layout = {.column_names = ID_NAMES "|name|label|author|authors|year|date",
                              .key_names = nm_buffer_text(&self->names).data};
    if (self->names.failed)
        return nm_no_memory(error);
    if (!(self->table = nm_table_open(reading->stream, &layout, error)))
        return false;
    self->id = nm_table_column(self->table, ID_NAMES, -1);
    if ((job->id_field &&
         !find_column(self, reading, nm_text_of(job->id_field), &self->id, error)) ||
        (job->text_field && !choose_named_columns(self, reading, error)) ||
        (!job->text_field && nm_table_has_header(self->table) &&
         !choose_usual_columns(self, reading, error)))
        return false;
    self->id_unknown = self->id < 0 && !nm_table_has_header(self->table);
    self->cites = is_whole_citation(self);
    return true;
}

static bool looks_like_id(nomina_text cell)
{
    bool digit = false;
    for (size_t i = 0; i < cell.length; i++)
        digit |= nm_is_digit(cell.data[i]);
    return digit && !memchr(cell.data, ' ', cell.length);
}

static bool add_cell(nm_reading *reading, nm_passage *passage, nomina_error *error)
{
    return nm_text_among(passage->section, "abstract") ? nm_add_abstract(reading, passage, error)
                                                       : nm_add_field(reading, passage, error);
}

/* Without a header, every cell but the id is text. */
static bool add_every_cell(const document_table *self, nm_reading *reading, const nm_row *row,
                           int id, nm_passage *passage, nomina_error *error)
{
    size_t texts = NM_MAX(row->count, nm_table_width(self->table)) - (id >= 0), seen = 0;
    bool ok = true;
    for (int column = 0; ok && column < (int)row->count; column++) {
        if (column == id)
            continue;
        passage->text = row->cells[column];
        passage->section = texts > 2    ? nm_arena_format(&reading->batch->arena, "%d", column + 1)
                           : texts == 2 ? nm_text_of(seen++ ? "abstract" : "title")
                                        : NM_TEXT("text");
        ok = add_cell(reading, passage, error);
    }
    return ok;
}

static bool add_row(document_table *self, nm_reading *reading, const nm_row *row,
                    nomina_error *error)
{
    if (self->id_unknown && row->count > 1) {
        self->id = looks_like_id(row->cells[0]) ? 0 : -1;
        self->id_unknown = false;
    }
    int id = self->id;
    nm_passage passage = {.doc = nm_row_cell(row, id), .starts_record = true};
    if (passage.doc.length == 0)
        passage.doc = nm_line_doc(reading, row->line);
    reading->documents++;
    bool ok = self->columns.count || add_every_cell(self, reading, row, id, &passage, error);
    for (size_t i = 0; ok && i < self->columns.count; i++) {
        passage.section = self->columns.items[i].section;
        passage.text = nm_row_cell(row, self->columns.items[i].number);
        ok = add_cell(reading, &passage, error);
    }
    return ok;
}

static bool read_row(void *state, nm_reading *reading, nomina_error *error)
{
    document_table *self = state;
    nm_row row;
    if ((!self->table && !open_table(self, reading, error)) ||
        !nm_table_next(self->table, &row, error))
        return false;
    if ((reading->ended = row.count == 0 || (reading->listing && !self->cites)))
        return true;
    size_t width = nm_table_width(self->table);
    if (nm_table_has_header(self->table) && row.count > width) {
        nm_bad_record(reading, row.line,
                      "%zu cells under a header of %zu; put quotes around a cell that holds the "
                      "separator",
                      row.count, width);
        return true;
    }
    bool wanted = true;
    return (!self->cites || nm_cite(reading, nm_row_cell(&row, self->id), false, &wanted, error)) &&
           (!wanted || add_row(self, reading, &row, error));
}

static void close_table(void *state)
{
    document_table *self = state;
    nm_table_close(self->table);
    nm_buffer_free(&self->names);
    nm_array_free(&self->columns);
}

static bool is_header(nomina_text line, char separator)
{
    size_t ids = 0, texts = 0;
    for (nomina_text cell; nm_text_next_field(&line, separator, &cell);) {
        cell = nm_text_trim(cell);
        if (cell.length > 2 && cell.data[0] == '"')
            cell = nm_text_slice(cell, 1, cell.length - 1);
        ids += nm_text_among(cell, ID_NAMES);
        texts += nm_text_among(cell, TEXT_NAMES);
    }
    return texts && ids + texts > 1;
}

static bool is_citation_row(nomina_text line)
{
    nomina_text id, title;
    uint64_t number;
    return nm_text_next_field(&line, '\t', &id) && nm_text_to_unsigned(id, 10, &number) &&
           nm_text_next_field(&line, '\t', &title) && line.data;
}

/* A header, or a number, a title and an abstract on every line. */
static bool recognises(nomina_text start)
{
    nomina_text line = NM_TEXT("");
    start = nm_text_trim(start);
    nm_text_next_field(&start, '\n', &line);
    if (is_header(line, '\t') || is_header(line, ',') || is_header(line, ';'))
        return true;
    bool rows = is_citation_row(line);
    while (rows && nm_text_next_field(&start, '\n', &line) && start.data)
        rows = is_citation_row(line) || nm_text_trim(line).length == 0;
    return rows;
}

const nm_reader nm_table_reader = {.name = "table",
                                   .extensions = "tsv|csv|tab",
                                   .recognises = recognises,
                                   .cites = true,
                                   .size = sizeof(document_table),
                                   .read = read_row,
                                   .close = close_table};
