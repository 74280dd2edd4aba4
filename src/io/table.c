#include "io/table.h"

#include <inttypes.h>

#include "base/arena.h"
#include "base/array.h"
#include "io/cells.h"

enum { SAMPLE_BYTES = 64 << 10, SAMPLE_LINES = 200, TITLE_ROWS = 12, WIDEST_SAMPLE = 64 };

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

static bool is_skipped(const nm_table *table, nomina_text line)
{
    return table->layout.comments && nm_text_starts_with(line, "#");
}

typedef struct sample_line {
    nomina_text text;
    uint64_t number;
} sample_line;

/* The first whole lines that hold something. */
static size_t take_sample(const nm_table *table, sample_line *sample)
{
    nomina_text window = nm_stream_window(table->stream);
    size_t count = 0, start = nm_text_starts_with(window, "\xEF\xBB\xBF") ? 3 : 0;
    uint64_t number = nm_stream_line_number(table->stream);
    for (size_t end = start; end <= window.length && count < SAMPLE_LINES; end++) {
        if (end < window.length ? window.data[end] != '\n' && window.data[end] != '\r'
                                : count && !nm_stream_ended(table->stream))
            continue;
        nomina_text line = nm_text_slice(window, start, end);
        number++;
        if (nm_text_trim(line).length && !is_skipped(table, line))
            sample[count++] = (sample_line){line, number};
        end += nm_text_starts_with(nm_text_slice(window, end, window.length), "\r\n");
        start = end + 1;
    }
    return count;
}

/* The separator that splits most lines into the same number of cells; a tab wins if it splits
 * half of them, since commas and semicolons also occur in text. */
static void choose_separator(nm_table *table, const sample_line *sample, size_t count)
{
    size_t best = 0;
    table->separator = '\t';
    table->width = 1;
    for (const char *separator = "\t;,"; *separator; separator++) {
        size_t lines_of_width[WIDEST_SAMPLE] = {0}, split = 0, width = 1;
        for (size_t i = 0; i < count; i++) {
            nm_cells_split(&table->cells, sample[i].text, *separator);
            split += table->cells.separated;
            lines_of_width[NM_MIN(table->cells.texts.count, WIDEST_SAMPLE - 1U)] +=
                table->cells.separated;
        }
        for (size_t cells = 2; cells < WIDEST_SAMPLE; cells++)
            width = lines_of_width[cells] >= NM_MAX(lines_of_width[width], 1U) ? cells : width;
        size_t score = lines_of_width[width] + (*separator == '\t' ? count : 0);
        if (split && 2 * split >= NM_MAX(count, (size_t)TITLE_ROWS) - TITLE_ROWS &&
            (3 * split >= count) && score > best) {
            best = score;
            table->separator = *separator;
            table->width = width;
        }
    }
}

/* Headers are compared with spaces for underscores, as "head noun" and "head_noun" are one. */
static nomina_text column_name(nm_table *table, nomina_text cell)
{
    nm_buffer_clear(&table->record);
    nm_buffer_add_folded(&table->record, cell);
    return nm_buffer_text(&table->record);
}

static bool is_header(nm_table *table)
{
    size_t named = 0, count = table->cells.texts.count;
    for (size_t i = 0; i < count; i++) {
        nomina_text name = column_name(table, table->cells.texts.items[i]);
        named += nm_text_among(name, table->layout.column_names);
        if (table->layout.key_names && nm_text_among(name, table->layout.key_names) &&
            count >= table->width)
            return true;
        named += table->layout.key_names && nm_text_among(name, table->layout.key_names);
    }
    return named >= 2 || (named == 1 && count == 1 && table->width == 1);
}

static bool take_header(nm_table *table, uint64_t line_number, nomina_error *error)
{
    table->width = table->cells.texts.count;
    table->header = nm_arena_new(&table->arena, nomina_text, table->width);
    for (size_t i = 0; table->header && i < table->width; i++)
        table->header[i] =
            nm_arena_copy(&table->arena, column_name(table, table->cells.texts.items[i]));
    if (table->arena.failed)
        return nm_no_memory(error);
    nomina_text line = NM_TEXT("");
    while (line.data && nm_stream_line_number(table->stream) < line_number)
        if (!nm_stream_line(table->stream, &line, error))
            return false;
    return true;
}

static bool read_layout(nm_table *table, nomina_error *error)
{
    sample_line sample[SAMPLE_LINES];
    if (!nm_stream_peek(table->stream, SAMPLE_BYTES, error))
        return false;
    size_t count = take_sample(table, sample);
    choose_separator(table, sample, count);
    for (size_t i = 0, full_rows = 0; table->layout.column_names && i < NM_MIN(count, TITLE_ROWS);
         i++) {
        nm_cells_split(&table->cells, sample[i].text, table->separator);
        if (is_header(table))
            return take_header(table, sample[i].number, error);
        /* Full rows with no gap after them are data, whatever words come later. */
        full_rows += table->cells.texts.count >= table->width;
        if (full_rows > 1 && i + 1 < count && sample[i + 1].number == sample[i].number + 1)
            break;
    }
    return true;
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

/* Reads on to the end of a quoted cell that `line` leaves open. */
static bool split_across_lines(nm_table *table, nomina_text line, uint64_t first_line,
                               nomina_error *error)
{
    nm_buffer_clear(&table->record);
    nm_buffer_add(&table->record, line);
    for (bool open = true; open; open ^= has_odd_quotes(line)) {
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
        /* "sep=;" is Excel's note to itself. */
        if (is_skipped(table, line) || (line.length == 5 && nm_text_starts_with(line, "sep=")))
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
