/* Given compounds: one a line, or a table with a column of them, or one each of modifiers and
 * heads. */
#include "io/table.h"
#include "read/reader.h"

#define COMPOUND_NAMES "compound|compounds|noun compound|term|terms|text|phrase"
#define MODIFIER_NAMES "modifier|noun1|word1|w1|n1"
#define HEAD_NAMES "head|head noun|noun2|word2|w2|n2"

typedef struct compound_list {
    nm_table *table;
    int compound, modifier, head;
    nm_buffer joined;
} compound_list;

static bool open_list(compound_list *self, nm_reading *reading, nomina_error *error)
{
    static const nm_table_layout layout = {.column_names = COMPOUND_NAMES
                                           "|" MODIFIER_NAMES "|" HEAD_NAMES
                                           "|id|label|relation|branching|count|frequency|note"};
    if (!(self->table = nm_table_open(reading->stream, &layout, error)))
        return false;
    self->compound = nm_table_column(self->table, COMPOUND_NAMES, 0);
    self->modifier = nm_table_column(self->table, MODIFIER_NAMES, 0);
    self->head = nm_table_column(self->table, HEAD_NAMES, 1);
    return self->compound >= 0 || (self->modifier >= 0 && self->head >= 0) ||
           nm_stream_fail(reading->stream, error,
                          "no column of compounds; call it \"compound\", or call two "
                          "\"modifier\" and \"head\"");
}

/* Without a header, a first cell with a space is a whole compound, unless a third cell shows the
 * row to be modifier, head and label. */
static bool has_two_cells(const compound_list *self, const nm_row *row)
{
    if (nm_table_has_header(self->table))
        return self->modifier >= 0 && self->head >= 0;
    return row->count > 2 ||
           (row->count == 2 && !memchr(row->cells[0].data, ' ', row->cells[0].length));
}

static bool read_row(void *state, nm_reading *reading, nomina_error *error)
{
    compound_list *self = state;
    nm_row row;
    if ((!self->table && !open_list(self, reading, error)) ||
        !nm_table_next(self->table, &row, error))
        return false;
    if ((reading->ended = row.count == 0))
        return true;
    nm_passage passage = {.doc = nm_line_doc(reading, row.line),
                          .text = nm_row_cell(&row, self->compound),
                          .starts_record = true};
    if (has_two_cells(self, &row)) {
        nm_buffer_clear(&self->joined);
        nm_buffer_add(&self->joined, nm_row_cell(&row, self->modifier));
        nm_buffer_add_char(&self->joined, '\t');
        nm_buffer_add(&self->joined, nm_row_cell(&row, self->head));
        passage.text = nm_buffer_text(&self->joined);
    }
    reading->documents++;
    return self->joined.failed ? nm_no_memory(error) : nm_add_passage(reading, &passage, error);
}

static void close_list(void *state)
{
    compound_list *self = state;
    nm_table_close(self->table);
    nm_buffer_free(&self->joined);
}

const nm_reader nm_compound_list_reader = {
    .name = "compounds", .size = sizeof(compound_list), .read = read_row, .close = close_list};
