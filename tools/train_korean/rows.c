#include "rows.h"

#include <inttypes.h>
#include <stdio.h>

#include "io/files.h"
#include "io/table.h"

enum { MOST_COLUMNS = 4 };

typedef struct visit {
    const char *columns;
    row_visitor *visitor;
    void *context;
} visit;

static bool visit_table(const visit *job, nm_table *table, nm_stream *stream, nomina_error *error)
{
    int columns[MOST_COLUMNS];
    size_t count = 0;
    for (nomina_text names = nm_text_of(job->columns), name;
         count < MOST_COLUMNS && nm_text_next_field(&names, '|', &name); count++) {
        char wanted[32];
        snprintf(wanted, sizeof wanted, "%.*s", NM_SHOW(name));
        if ((columns[count] = nm_table_column(table, wanted, -1)) < 0)
            return nm_fail(error, NOMINA_BAD_INPUT, "%s has no column called \"%s\"",
                           nm_stream_name(stream), wanted);
    }
    for (nm_row row; nm_table_next(table, &row, error);) {
        nomina_text cells[MOST_COLUMNS];
        if (!row.count)
            return true;
        for (size_t i = 0; i < count; i++)
            cells[i] = nm_row_cell(&row, columns[i]);
        if (!job->visitor(job->context, cells, error)) {
            nm_locate_error(error, "%s:%" PRIu64, nm_stream_name(stream), row.line);
            return false;
        }
    }
    return false;
}

static bool visit_stream(void *context, nm_stream *stream, nomina_error *error)
{
    static const nm_table_layout LAYOUT = {
        .column_names =
            "index|title|code|parent|category|entry id|gloss|compound|word|noun|hanja|reading",
        .comments = true};
    nm_table *table = nm_table_open(stream, &LAYOUT, error);
    bool ok = table && visit_table(context, table, stream, error);
    nm_table_close(table);
    return ok;
}

bool visit_rows(const char *path, const char *columns, row_visitor *visitor, void *context,
                nomina_error *error)
{
    return nm_files_visit(path, NULL, visit_stream, &(visit){columns, visitor, context}, error);
}
