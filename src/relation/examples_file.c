#include <inttypes.h>

#include "io/files.h"
#include "io/table.h"
#include "relation/examples.h"

typedef struct reader {
    nm_examples *examples;
    const nomina_monitor *monitor;
    int first, head, label; /* columns; no `head` where the first holds the whole compound */
} reader;

/* Gives the number of words, or more than fit. */
static size_t words_of(const reader *reader, const nm_row *row, nomina_text *words)
{
    nomina_text rest = words[0] = nm_row_cell(row, reader->first);
    size_t count = 0;
    if (reader->head >= 0) {
        words[1] = nm_row_cell(row, reader->head);
        return (words[0].length > 0) + (words[1].length > 0);
    }
    while (count <= NM_WIDEST_EXAMPLE && (words[count] = nm_text_next_word(&rest)).length)
        count++;
    return count;
}

static bool add_row(const reader *reader, const nm_stream *stream, const nm_row *row)
{
    nomina_text words[NM_WIDEST_EXAMPLE + 1], labels = nm_row_cell(row, reader->label), label;
    size_t count = words_of(reader, row, words);
    bool added = false;
    while (count == reader->examples->width && nm_text_next_field(&labels, '/', &label)) {
        if (!(label = nm_text_trim(label)).length)
            continue;
        if ((!added && !nm_examples_add(reader->examples, words)) ||
            !nm_examples_add_label(reader->examples, label))
            return false;
        added = true;
    }
    if (!added && count != NM_WIDEST_EXAMPLE && reader->examples->width == 2)
        nm_warn(reader->monitor,
                "%s:%" PRIu64 ": \"%.*s\" is left out; give two or three words and a label",
                nm_stream_name(stream), row->line, NM_SHOW(nm_text_prefix(row->cells[0], 60)));
    return true;
}

static bool read_stream(void *context, nm_stream *stream, nomina_error *error)
{
    static const nm_table_layout layout = {.column_names = "compound|modifier|head|label|relation",
                                           .comments = true};
    reader *reader = context;
    nm_table *table = nm_table_open(stream, &layout, error);
    nm_row row = {.count = 1};
    bool ok = table;
    while (ok && (ok = nm_table_next(table, &row, error)) && row.count) {
        reader->first = nm_table_column(table, "modifier|compound", 0);
        reader->head = nm_table_column(table, "head", row.count > 2 ? 1 : -1);
        reader->label = nm_table_column(table, "label|relation", row.count > 2 ? 2 : 1);
        ok = add_row(reader, stream, &row) || nm_no_memory(error);
    }
    nm_table_close(table);
    return ok;
}

bool nm_examples_read(nm_examples *examples, const char *path, const char *encoding,
                      const nomina_monitor *monitor, nomina_error *error)
{
    reader reader = {.examples = examples, .monitor = monitor};
    return nm_files_visit(path, encoding, read_stream, &reader, error) &&
           (examples->rows.count ||
            nm_fail(error, NOMINA_BAD_INPUT,
                    "%s has no labelled compound of %u words; write each as \"%s TAB label\"", path,
                    examples->width, examples->width == 2 ? "apple juice" : "apple juice carton"));
}
