/* The one reader of tables, as people save them: tabs, commas or semicolons, quotes, a header or
 * none, a title above it, empty rows, stray spaces, a byte order mark and any line end. */
#ifndef NM_IO_TABLE_H
#define NM_IO_TABLE_H

#include "io/stream.h"

typedef struct nm_table nm_table;

typedef struct nm_table_layout {
    /* Every name that a column may have, '|'-separated. One of the first rows is the header if
     * two of its cells, or its only one, are among them; the rows above it are a title. */
    const char *column_names;
    /* Lines that start with '#' are skipped. */
    bool comments;
    /* Further names, of which one is enough to make a row the header. May be NULL. */
    const char *key_names;
} nm_table_layout;

typedef struct nm_row {
    const nomina_text *cells; /* trimmed; valid until the next row is read */
    size_t count;             /* without empty cells at the end; 0 after the last row */
    uint64_t line;
} nm_row;

/* Empty for a column that the row lacks, or a negative one. */
static inline nomina_text nm_row_cell(const nm_row *row, int column)
{
    return column >= 0 && (size_t)column < row->count ? row->cells[column] : NM_TEXT("");
}

nm_table *nm_table_open(nm_stream *stream, const nm_table_layout *layout, nomina_error *error);
void nm_table_close(nm_table *table);

/* The next row that is not empty. A row with the wrong number of cells is the caller's to report.
 */
bool nm_table_next(nm_table *table, nm_row *row, nomina_error *error);

bool nm_table_has_header(const nm_table *table);
/* The column whose header is among the '|'-separated `names` (the first name that is found), or
 * -1. Without a header, `position`. */
int nm_table_column(const nm_table *table, const char *names, int position);
/* The number of cells in the header or, without one, in most of the first rows. */
size_t nm_table_width(const nm_table *table);

#endif
