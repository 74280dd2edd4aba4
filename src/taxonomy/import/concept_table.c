/* A plain table: a row gives a concept, its parents, and perhaps a heading and further terms. */
#include "io/table.h"
#include "taxonomy/import/formats.h"

#define CONCEPT_NAMES "id|code|concept|child|category|class|hyponym"
#define PARENT_NAMES "parent|parents|parent_id|parent id|broader|is_a|hypernym"
#define HEADING_NAMES "heading|name|label|term|word"
#define TERM_NAMES "terms|synonyms|synonym|words|aliases"

typedef struct columns {
    int concept_id, parents, heading, terms;
} columns;

/* Where there are no headings, ids serve as them, and so a parent needs no row of its own. */
static uint32_t mention(nm_draft *draft, const columns *at, nomina_text id)
{
    uint32_t entry = nm_draft_entry_of(draft, id);
    if (at->heading < 0 && !draft->failed && draft->entries.items[entry].heading == NM_NONE)
        nm_draft_add_heading(draft, entry, id);
    return entry;
}

static void read_row(nm_draft *draft, const columns *at, const nm_row *row)
{
    uint32_t entry = mention(draft, at, nm_row_cell(row, at->concept_id));
    nm_draft_add_heading(draft, entry, nm_row_cell(row, at->heading));
    nomina_text item;
    for (nomina_text rest = nm_row_cell(row, at->parents); nm_text_next_field(&rest, '|', &item);)
        if (nm_text_trim(item).length)
            nm_draft_add_parent(draft, entry, mention(draft, at, nm_text_trim(item)));
    for (nomina_text rest = nm_row_cell(row, at->terms); nm_text_next_field(&rest, '|', &item);)
        nm_draft_add_term(draft, entry, nm_text_trim(item));
}

static bool read_rows(nm_draft *draft, nm_table *table, const char *name, nomina_error *error)
{
    columns at = {nm_table_column(table, CONCEPT_NAMES, 0), nm_table_column(table, PARENT_NAMES, 1),
                  nm_table_column(table, HEADING_NAMES, -1), nm_table_column(table, TERM_NAMES, 2)};
    if (at.concept_id < 0) {
        at.concept_id = at.heading;
        at.heading = -1;
    }
    if (at.concept_id < 0 || at.parents < 0 || nm_table_width(table) < 2 ||
        (!nm_table_has_header(table) && nm_table_width(table) > 3))
        return nm_fail(error, NOMINA_BAD_INPUT,
                       "%s: a table of concepts needs the columns \"id\" and \"parent\", and may "
                       "have \"heading\" and \"terms\"; name them in its first row",
                       name);
    for (nm_row row; nm_table_next(table, &row, error);) {
        if (!row.count)
            return true;
        if (!nm_row_cell(&row, at.concept_id).length)
            return nm_fail(error, NOMINA_BAD_INPUT, "%s:%llu: column %d names no concept", name,
                           (unsigned long long)row.line, at.concept_id + 1);
        read_row(draft, &at, &row);
    }
    return false;
}

bool nm_read_concept_table(nm_draft *draft, nm_stream *stream, nomina_error *error)
{
    nm_table_layout layout = {CONCEPT_NAMES "|" PARENT_NAMES "|" HEADING_NAMES "|" TERM_NAMES,
                              .comments = true};
    nm_table *table = nm_table_open(stream, &layout, error);
    bool ok = table && read_rows(draft, table, nm_stream_name(stream), error);
    nm_table_close(table);
    return ok;
}
