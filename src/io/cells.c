#include "io/cells.h"

#include <csv.h>

static void add_cell(nm_cells *cells, nomina_text cell)
{
    cells->failed |= !nm_array_push(&cells->texts, nm_text_trim(cell));
}

static void add_parsed_cell(void *bytes, size_t size, void *context)
{
    nm_cells *cells = context;
    add_cell(cells, nm_arena_copy(&cells->unquoted, (nomina_text){bytes ? bytes : "", size}));
    cells->failed |= cells->unquoted.failed;
}

static int is_blank(unsigned char c) { return c == ' '; }

/* False if the record is to be split as if its quotes were text. */
static bool split_quoted(nm_cells *cells, nomina_text record, char separator)
{
    bool strict = separator == '\t';
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT_FINI | (strict ? CSV_STRICT : 0));
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_space_func(&parser, is_blank);
    csv_set_blk_size(&parser, record.length + 2);
    bool parsed = csv_parse(&parser, record.data, record.length, add_parsed_cell, NULL, cells) ==
                  record.length;
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    bool closed = parsed && csv_fini(&parser, add_parsed_cell, NULL, cells) == 0;
    cells->failed |= csv_error(&parser) == CSV_ENOMEM;
    csv_free(&parser);
    cells->quote_open = parsed && !closed;
    return closed || !strict;
}

void nm_cells_split(nm_cells *cells, nomina_text record, char separator)
{
    nm_arena_reset(&cells->unquoted);
    cells->texts.count = 0;
    cells->quote_open = cells->failed = false;
    if (!memchr(record.data, '"', record.length) || !split_quoted(cells, record, separator)) {
        cells->texts.count = 0;
        for (nomina_text cell; nm_text_next_field(&record, separator, &cell);)
            add_cell(cells, cell);
    }
    cells->separated = cells->texts.count > 1;
    while (cells->texts.count && cells->texts.items[cells->texts.count - 1].length == 0)
        cells->texts.count--;
}

void nm_cells_free(nm_cells *cells)
{
    nm_array_free(&cells->texts);
    nm_arena_free(&cells->unquoted);
}
