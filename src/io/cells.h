/* One record of a table, split into cells. */
#ifndef NM_IO_CELLS_H
#define NM_IO_CELLS_H

#include "base/arena.h"
#include "base/array.h"

/* A zeroed one is ready for use. */
typedef struct nm_cells {
    NM_ARRAY(nomina_text) texts; /* trimmed, without empty ones at the end */
    bool separated;              /* the record held a separator outside quotes */
    bool quote_open;             /* it ended inside a quoted cell */
    bool failed;                 /* memory ran out */
    nm_arena unquoted;
} nm_cells;

/* The cells last until the next split, and no longer than `record`. With tabs, quotes that are
 * not well formed are text, since most tab-separated files quote nothing. */
void nm_cells_split(nm_cells *cells, nomina_text record, char separator);
void nm_cells_free(nm_cells *cells);

#endif
