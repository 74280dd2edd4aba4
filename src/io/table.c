#include "io/table.h"

#include <inttypes.h>

#include "base/arena.h"
#include "base/array.h"
#include "io/table_shape.h"

enum { SAMPLE_BYTES = 64 << 10 };

struct nm_table {
    nm_stream *stream;
    nm_table_layout layout;
    char separator;
    size_t width;
    nm_cells cells;
    nm_buffer record; /* a row whose quoted cell spans lines */
    nm_arena arena;
    nomina_text *header;
};

static bool keep_header(nm_table *table, nomina_text header, nomina_error *error)
{
    nm_cells_split(&table->cells, header, table->separator);
    table->header = nm_arena_new(&table->arena, nomina_text, table->width);
    for (size_t i = 0; table->header && i < table->cells.texts.count; i++) {
        nm_buffer_clear(&table->record);
        nm_buffer_add_folded(&table->record, table->cells.texts.items[i]);
        table->header[i] = nm_arena_copy(&table->arena, nm_buffer_text(&table->record));
    }
    return !table->arena.failed || nm_no_memory(error);
}

static bool read_layout(nm_table *table, nomina_error *error)
{
    if (!nm_stream_peek(table->stream, SAMPLE_BYTES, error))
        return false;
    nm_table_shape shape =
        nm_table_shape_of(nm_stream_window(table->stream), nm_stream_ended(table->stream),
                          &table->layout, &table->cells, &table->record);
    table->separator = shape.separator;
    table->width = shape.width;
    bool ok = !shape.header.data || keep_header(table, shape.header, error);
    for (nomina_text line; ok && shape.leading_lines--;)
        ok = nm_stream_line(table->stream, &line, error);
    return ok;
}

nm_table *nm_table_open(nm_stream *stream, const nm_table_layout *layout, nomina_error *error)
{
    nm_table *table = calloc(1, sizeof *table);
    if (!table) {
        nm_no_memory(error);
        return NULL;
    }
    table->stream = stream;
    table->layout = *layout;
    if (read_layout(table, error))
        return table;
    nm_table_close(table);
    return NULL;
}

void nm_table_close(nm_table *table)
{
    if (!table)
        return;
    nm_cells_free(&table->cells);
    nm_buffer_free(&table->record);
    nm_arena_free(&table->arena);
    free(table);
}

static bool has_odd_quotes(nomina_text line)
{
    bool odd = false;
    for (size_t i = 0; i < line.length; i++)
        odd ^= line.data[i] == '"';
    return odd;
}

/* Reads on to the end of a quoted cell that `line` leaves open. With tabs, a quote that the lines
 * at hand do not close is text. */
static bool split_across_lines(nm_table *table, nomina_text line, uint64_t first_line,
                               nomina_error *error)
{
    nm_buffer_clear(&table->record);
    nm_buffer_add(&table->record, line);
    bool tabs = table->separator == '\t';
    if (tabs && !nm_stream_peek(table->stream, SAMPLE_BYTES, error))
        return false;
    for (bool open = !tabs || nm_quoted_length(nm_stream_window(table->stream)); open;
         open ^= has_odd_quotes(line)) {
        if (!nm_stream_line(table->stream, &line, error))
            return false;
        if (!line.data || table->record.length > NM_LONGEST_LINE)
            return nm_fail(error, NOMINA_BAD_INPUT,
                           "%s:%" PRIu64
                           ": a quote opens here and never closes; close or remove it",
                           nm_stream_name(table->stream), first_line);
        nm_buffer_add_char(&table->record, '\n');
        nm_buffer_add(&table->record, line);
    }
    nm_cells_split(&table->cells, nm_buffer_text(&table->record), table->separator);
    return !table->record.failed || nm_no_memory(error);
}

bool nm_table_next(nm_table *table, nm_row *row, nomina_error *error)
{
    for (*row = (nm_row){0}; row->count == 0;) {
        nomina_text line;
        if (!nm_stream_line(table->stream, &line, error))
            return false;
        if (!line.data)
            return true;
        row->line = nm_stream_line_number(table->stream);
        if (nm_table_skips(&table->layout, line))
            continue;
        nm_cells_split(&table->cells, line, table->separator);
        if (table->cells.quote_open && !split_across_lines(table, line, row->line, error))
            return false;
        if (table->cells.failed)
            return nm_no_memory(error);
        row->cells = table->cells.texts.items;
        row->count = table->cells.texts.count;
    }
    return true;
}

bool nm_table_has_header(const nm_table *table) { return table->header != NULL; }

int nm_table_column(const nm_table *table, const char *names, int position)
{
    if (!table->header)
        return position;
    for (nomina_text rest = nm_text_of(names), name; nm_text_next_field(&rest, '|', &name);)
        for (size_t column = 0; column < table->width; column++)
            if (nm_text_equal_ignoring_case(table->header[column], name))
                return (int)column;
    return -1;
}

size_t nm_table_width(const nm_table *table) { return table->width; }
