/* Named columns of a table, row by row. */
#ifndef TRAIN_KOREAN_ROWS_H
#define TRAIN_KOREAN_ROWS_H

#include "base/error.h"

/* `cells` are in the order of the '|'-separated `columns`, which the header must have. */
typedef bool row_visitor(void *context, const nomina_text *cells, nomina_error *error);
bool visit_rows(const char *path, const char *columns, row_visitor *visit, void *context,
                nomina_error *error);

#endif
