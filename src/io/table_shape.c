#include "io/table_shape.h"

#define SEPARATORS "\t;,"
enum { SAMPLE_ROWS = 200, TITLE_ROWS = 12, WIDEST_SAMPLE = 64 };

typedef struct sample_row {
    nomina_text text;
    size_t last_line;
    bool after_gap;
} sample_row;

typedef struct sample {
    const nm_table_layout *layout;
    nm_cells *cells;
    nm_buffer *name;
    sample_row rows[SAMPLE_ROWS];
    size_t count;
} sample;

bool nm_table_skips(const nm_table_layout *layout, nomina_text line)
{
    return (layout->comments && nm_text_starts_with(line, "#")) ||
           (line.length == 5 && nm_text_starts_with(line, "sep=")) ||
           (line.length <= 12 && nm_text_starts_with(line, "```"));
}

static bool is_among(char c, const char *characters) { return c && strchr(characters, c); }

size_t nm_quoted_length(nomina_text text)
{
    for (size_t i = 0; i < text.length && text.data[i] != '\t'; i++) {
        if (text.data[i] != '"')
            continue;
        if (++i == text.length || is_among(text.data[i], SEPARATORS "\r\n"))
            return i;
        if (text.data[i] != '"')
            break;
    }
    return 0;
}

/* The first line end at or after `at` that is not in a quoted cell. */
static size_t row_end(nomina_text text, size_t at)
{
    for (size_t start = at; at < text.length && !is_among(text.data[at], "\r\n"); at++)
        if (text.data[at] == '"' && (at == start || is_among(text.data[at - 1], SEPARATORS)))
            at += nm_quoted_length(nm_text_slice(text, at + 1, text.length));
    return at;
}

static size_t count_line_ends(nomina_text text)
{
    size_t count = 0;
    for (size_t i = 0; i < text.length; i++)
        count += text.data[i] == '\r' || (text.data[i] == '\n' && (!i || text.data[i - 1] != '\r'));
    return count;
}

/* The first whole rows that hold something. */
static void take_rows(sample *s, nomina_text text, bool whole)
{
    size_t start = nm_text_starts_with(text, "\xEF\xBB\xBF") ? 3 : 0, line = 0;
    for (bool gap = false; start < text.length && s->count < SAMPLE_ROWS;) {
        size_t end = row_end(text, start);
        if (end == text.length && s->count && !whole)
            break;
        nomina_text row = nm_text_slice(text, start, end);
        size_t filler = 0;
        while (filler < row.length && is_among(row.data[filler], SEPARATORS " "))
            filler++;
        line += 1 + count_line_ends(row);
        bool empty = filler == row.length || nm_table_skips(s->layout, row);
        if (!empty)
            s->rows[s->count++] = (sample_row){row, line, gap};
        gap = empty;
        start = end + 1 + nm_text_starts_with(nm_text_slice(text, end, text.length), "\r\n");
    }
}

static size_t split(const sample *s, size_t row, char separator)
{
    nm_cells_split(s->cells, s->rows[row].text, separator);
    return s->cells->texts.count;
}

/* Whether the row that was split last had a cell in quotes after the other of "," and ";". */
static bool cut_a_quoted_cell(const sample *s, char separator)
{
    for (size_t i = 0; separator != '\t' && i < s->cells->texts.count; i++) {
        nomina_text cell = s->cells->texts.items[i];
        if (cell.length && memmem(cell.data, cell.length, separator == ',' ? ";\"" : ",\"", 2))
            return true;
    }
    return false;
}

/* The separator that splits most rows into the same number of cells; a tab wins if it splits half
 * of them, since commas and semicolons also occur in text. */
static nm_table_shape vote_on_separator(const sample *s)
{
    nm_table_shape shape = {.separator = '\t', .width = 1};
    size_t best = 0;
    for (const char *separator = SEPARATORS; *separator; separator++) {
        size_t rows_of_width[WIDEST_SAMPLE] = {0}, separated = 0, width = 1;
        for (size_t i = 0; i < s->count; i++) {
            size_t cells = split(s, i, *separator);
            separated += s->cells->separated;
            rows_of_width[NM_MIN(cells, WIDEST_SAMPLE - 1U)] +=
                s->cells->separated && !cut_a_quoted_cell(s, *separator);
        }
        for (size_t cells = 2; cells < WIDEST_SAMPLE; cells++)
            width = rows_of_width[cells] >= NM_MAX(rows_of_width[width], 1U) ? cells : width;
        size_t score = rows_of_width[width] + (*separator == '\t' ? s->count : 0);
        if (separated && 2 * separated + TITLE_ROWS >= s->count && 3 * separated >= s->count &&
            score > best) {
            best = score;
            shape = (nm_table_shape){.separator = *separator, .width = width};
        }
    }
    return shape;
}

/* Whether the row that was split last is a header, in a table of `width` columns. */
static bool is_header(const sample *s, size_t width)
{
    size_t named = 0, keys = 0, count = s->cells->texts.count;
    for (size_t i = 0; i < count; i++) {
        /* Folded, since "head noun" and "Head_Noun" are one. */
        nm_buffer_clear(s->name);
        nm_buffer_add_folded(s->name, s->cells->texts.items[i]);
        bool key =
            s->layout->key_names && nm_text_among(nm_buffer_text(s->name), s->layout->key_names);
        keys += key;
        named += key || nm_text_among(nm_buffer_text(s->name), s->layout->column_names);
    }
    return named >= 2 || (keys && count >= width) || (named == 1 && count == 1 && width == 1);
}

static bool take_header(const sample *s, size_t row, char separator, size_t width,
                        nm_table_shape *shape)
{
    size_t cells = split(s, row, separator);
    if (!is_header(s, width))
        return false;
    *shape = (nm_table_shape){separator, cells, s->rows[row].text, s->rows[row].last_line};
    return true;
}

static bool find_header(const sample *s, nm_table_shape *shape)
{
    /* A header on top shows the separator better than rows of text do. */
    for (const char *separator = SEPARATORS; s->count && *separator; separator++)
        if (take_header(s, 0, *separator, NM_MAX(shape->width, 2U), shape))
            return true;
    for (size_t i = 0, full_rows = 0; i < NM_MIN(s->count, (size_t)TITLE_ROWS); i++) {
        if (take_header(s, i, shape->separator, shape->width, shape))
            return true;
        /* Full rows with no gap after them are data, whatever words come later. */
        full_rows += s->cells->texts.count >= shape->width;
        if (full_rows > 1 && i + 1 < s->count && !s->rows[i + 1].after_gap)
            break;
    }
    return false;
}

/* Without a header, a title is single cells, then a gap, and then nothing but rows of several. */
static size_t title_lines(const sample *s, char separator)
{
    size_t title = 0;
    bool commented = true;
    while (title < NM_MIN(s->count, (size_t)TITLE_ROWS) &&
           (s->rows[title].text.data[0] == '#' || split(s, title, separator) == 1))
        commented &= s->rows[title++].text.data[0] == '#';
    if (title == 0 || title + 2 > s->count || !(commented || s->rows[title].after_gap))
        return 0;
    for (size_t i = title; i < s->count; i++)
        if (split(s, i, separator) < 2)
            return 0;
    return s->rows[title - 1].last_line;
}

nm_table_shape nm_table_shape_of(nomina_text start, bool whole, const nm_table_layout *layout,
                                 nm_cells *cells, nm_buffer *name)
{
    sample s = {.layout = layout, .cells = cells, .name = name};
    take_rows(&s, start, whole);
    nm_table_shape shape = vote_on_separator(&s);
    if (!layout->column_names || !find_header(&s, &shape))
        shape.leading_lines = title_lines(&s, shape.separator);
    return shape;
}
