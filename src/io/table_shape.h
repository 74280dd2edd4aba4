/* How a table is laid out, as far as its first rows tell. */
#ifndef NM_IO_TABLE_SHAPE_H
#define NM_IO_TABLE_SHAPE_H

#include "io/cells.h"
#include "io/table.h"

typedef struct nm_table_shape {
    char separator;
    size_t width;
    nomina_text header;   /* a part of the sample; absent if there is none */
    size_t leading_lines; /* those before the data: a title and the header */
} nm_table_shape;

/* `whole` says that `start` is all of the table. `cells` and `name` are scratch. */
nm_table_shape nm_table_shape_of(nomina_text start, bool whole, const nm_table_layout *layout,
                                 nm_cells *cells, nm_buffer *name);

/* A comment, Excel's "sep=;" or the fence around a table that was pasted from Markdown. */
bool nm_table_skips(const nm_table_layout *layout, nomina_text line);
/* For `text` inside a quoted cell: the length up to and with the quote that closes it, or 0 if the
 * next single quote does not end a cell, or comes after a tab. */
size_t nm_quoted_length(nomina_text text);

#endif
