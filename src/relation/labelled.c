#include "relation/labelled.h"

#include <inttypes.h>

#include "base/map.h"
#include "io/files.h"

#define COMPOUND_NAMES "compound|compounds|noun compound|nc|term|phrase|text"
#define MODIFIER_NAMES "modifier|modifier noun|mod|n1|noun1|noun 1|w1|word1|word 1"
#define HEAD_NAMES "head|head noun|n2|noun2|noun 2|w2|word2|word 2"
#define LABEL_NAMES "label|labels|relation|relations|class|category|gold|branching|bracketing"

enum { LONGEST_CELL = 1000, QUOTED = 60 };

nm_table *nm_labelled_table(nm_stream *stream, nm_labelled_columns *columns, nomina_error *error)
{
    static const nm_table_layout layout = {.column_names = COMPOUND_NAMES
                                           "|" MODIFIER_NAMES "|" HEAD_NAMES "|" LABEL_NAMES,
                                           .comments = true};
    nm_table *table = nm_table_open(stream, &layout, error);
    if (!table)
        return NULL;
    bool paired = nm_table_width(table) >= 3;
    *columns = (nm_labelled_columns){nm_table_column(table, COMPOUND_NAMES, paired ? -1 : 0),
                                     nm_table_column(table, MODIFIER_NAMES, paired ? 0 : -1),
                                     nm_table_column(table, HEAD_NAMES, paired ? 1 : -1),
                                     nm_table_column(table, LABEL_NAMES, paired ? 2 : 1)};
    if (columns->modifier >= 0 && columns->head >= 0)
        columns->compound = -1;
    else if (columns->compound < 0) {
        nm_set_error(error, NOMINA_BAD_INPUT,
                     "%s: the header needs \"compound\", or \"modifier\" and \"head\"",
                     nm_stream_name(stream));
        nm_table_close(table);
        return NULL;
    }
    return table;
}

static nomina_text key_of(nm_labelled_set *set, nomina_text label)
{
    nm_buffer_clear(&set->key);
    nm_buffer_add_folded(&set->key,
                         nm_text_slice(label, 0, label.length - nm_text_ends_with(label, ".")));
    return nm_buffer_text(&set->key);
}

uint32_t nm_labelled_intern(nm_labelled_set *set, nomina_text label)
{
    uint32_t id = nm_intern(&set->label_keys, key_of(set, label));
    if (set->key.failed)
        return NM_NONE;
    return id == set->labels.strings.count ? nm_interner_append(&set->labels, label) : id;
}

static void split_compound(nomina_text compound, nm_labelled *row)
{
    nomina_text rest = compound;
    row->word_count = 0;
    for (nomina_text word; (word = nm_text_next_word(&rest)).length; row->word_count++)
        row->head = word;
    if (row->word_count)
        row->modifier =
            nm_text_trim(nm_text_slice(compound, 0, (size_t)(row->head.data - compound.data)));
}

/* Says what is wrong with a row in `problem`. */
static bool parse_row(const nm_table *table, const nm_labelled_columns *columns,
                      const nm_row *cells, nm_labelled *row, nomina_error *problem)
{
    nomina_text first = nm_text_prefix(cells->cells[0], QUOTED);
    nomina_text label = nm_row_cell(cells, columns->label);
    *row = (nm_labelled){.modifier = nm_row_cell(cells, columns->modifier),
                         .head = nm_row_cell(cells, columns->head),
                         .word_count = 2};
    if (columns->compound >= 0)
        split_compound(nm_row_cell(cells, columns->compound), row);
    if (!nm_table_has_header(table) && columns->compound >= 0 && cells->count > 2)
        return nm_fail(problem, NOMINA_BAD_INPUT,
                       "\"%.*s\" has %zu cells where other rows have 2; write compound, then label",
                       NM_SHOW(first), cells->count);
    if (!label.length || nm_text_is(label, "/"))
        return nm_fail(problem, NOMINA_BAD_INPUT,
                       "\"%.*s\" has no label; add one in column %d or delete the row",
                       NM_SHOW(first), columns->label + 1);
    if (!row->modifier.length || !row->head.length)
        return nm_fail(problem, NOMINA_BAD_INPUT,
                       "\"%.*s\" needs both a modifier and a head; add one or delete the row",
                       NM_SHOW(first));
    if (NM_MAX(row->modifier.length + row->head.length, label.length) > LONGEST_CELL)
        return nm_fail(problem, NOMINA_BAD_INPUT,
                       "\"%.*s\" has a cell of more than %d bytes; shorten or delete the row",
                       NM_SHOW(first), LONGEST_CELL);
    return true;
}

/* Without a header, "17, apple pie, material" would pass for a modifier, a head and a label. */
static bool check_columns(const nm_labelled_set *set, size_t first_row, const nm_stream *stream,
                          nomina_error *error)
{
    size_t rows = set->rows.count - first_row, phrases[2] = {0};
    for (size_t i = first_row; i < set->rows.count; i++) {
        const nm_labelled *row = &set->rows.items[i];
        phrases[0] += strchr(row->modifier.data, ' ') != NULL;
        phrases[1] += strchr(row->head.data, ' ') != NULL;
    }
    return rows < 10 || 10 * NM_MAX(phrases[0], phrases[1]) < 9 * rows ||
           nm_fail(error, NOMINA_BAD_INPUT,
                   "%s: column %d seems to hold whole compounds; add a header that names compound "
                   "and label, or modifier, head and label",
                   nm_stream_name(stream), phrases[0] > phrases[1] ? 1 : 2);
}

static bool read_rows(nm_labelled_set *set, nm_stream *stream, const nomina_monitor *monitor,
                      nomina_error *error)
{
    size_t first_row = set->rows.count;
    nm_labelled_columns columns;
    nm_table *table = nm_labelled_table(stream, &columns, error);
    bool ok = table && (columns.label >= 0 ||
                        nm_fail(error, NOMINA_BAD_INPUT, "%s: the header needs a \"label\" column",
                                nm_stream_name(stream)));
    if (ok && !nm_table_has_header(table) && nm_table_width(table) > 3)
        ok = nm_fail(error, NOMINA_BAD_INPUT,
                     "%s: %zu columns; add a header that names modifier, head and label",
                     nm_stream_name(stream), nm_table_width(table));
    for (nm_row cells; ok && (ok = nm_table_next(table, &cells, error)) && cells.count;) {
        nm_labelled row;
        nomina_error problem;
        if (set->labels_optional && nm_table_has_header(table) &&
            !nm_row_cell(&cells, columns.label).length)
            continue;
        if (!parse_row(table, &columns, &cells, &row, &problem)) {
            nm_warn(monitor, "%s:%" PRIu64 ": %s", nm_stream_name(stream), cells.line,
                    problem.message);
            set->bad_rows++;
            continue;
        }
        row.modifier = nm_arena_copy(&set->arena, row.modifier);
        row.head = nm_arena_copy(&set->arena, row.head);
        row.label_cell = nm_intern(&set->label_cells, nm_row_cell(&cells, columns.label));
        ok = (row.label_cell != NM_NONE && !set->arena.failed && nm_array_push(&set->rows, row)) ||
             nm_no_memory(error);
    }
    if (ok && !nm_table_has_header(table) && columns.compound < 0)
        ok = check_columns(set, first_row, stream, error);
    nm_table_close(table);
    return ok;
}

static bool next_part(nomina_text *rest, nomina_text *part)
{
    while (nm_text_next_field(rest, '/', part))
        if ((*part = nm_text_trim(*part)).length)
            return true;
    return false;
}

/* Maps each part of a cell to the one cell that it occurs in, or to 0 if there are several. */
static bool map_parts(nm_labelled_set *set, nm_map *owners)
{
    for (uint32_t id = 0; id < set->label_cells.strings.count; id++) {
        nomina_text rest = nm_strings_get(&set->label_cells.strings, id), part;
        uint64_t cell = nm_text_hash(key_of(set, rest)) | 1;
        while (next_part(&rest, &part)) {
            size_t known = owners->count;
            uint64_t *owner = nm_map_put(owners, nm_text_hash(key_of(set, part)) >> 1);
            if (!owner)
                return false;
            *owner = owners->count > known || *owner == cell ? cell : 0;
        }
    }
    return true;
}

/* "topic/purpose" is two labels, but "part/whole" is one if neither part occurs elsewhere. */
static bool resolve_cell(nm_labelled_set *set, const nm_map *owners, nomina_text cell, nm_ids *ids)
{
    size_t parts = 0;
    bool split = false;
    for (nomina_text rest = cell, part; next_part(&rest, &part); parts++) {
        const uint64_t *owner = nm_map_find(owners, nm_text_hash(key_of(set, part)) >> 1);
        split |= owner && !*owner;
    }
    uint32_t *labels = nm_arena_new(&set->arena, uint32_t, parts + 1);
    *ids = (nm_ids){labels, 0};
    if (labels && !split)
        return (labels[ids->count++] = nm_labelled_intern(set, cell)) != NM_NONE;
    for (nomina_text rest = cell, part; labels && next_part(&rest, &part);)
        if ((labels[ids->count++] = nm_labelled_intern(set, part)) == NM_NONE)
            return false;
    return labels != NULL;
}

bool nm_labelled_resolve(nm_labelled_set *set)
{
    const nm_strings *cells = &set->label_cells.strings;
    nm_interner_free(&set->labels);
    nm_interner_free(&set->label_keys);
    nm_map owners = {0};
    nm_ids *labels = nm_arena_new(&set->arena, nm_ids, cells->count);
    bool ok = labels && map_parts(set, &owners);
    for (size_t i = 0; ok && i < set->rows.count; i++) {
        uint32_t cell = set->rows.items[i].label_cell;
        ok = labels[cell].count ||
             resolve_cell(set, &owners, nm_strings_get(cells, cell), &labels[cell]);
        set->rows.items[i].labels = labels[cell];
    }
    nm_map_free(&owners);
    return ok;
}

bool nm_labelled_read(nm_labelled_set *set, const char *const *paths, size_t count,
                      const char *encoding, const nomina_monitor *monitor, nomina_error *error)
{
    nm_files *files = nm_files_open(paths, count, encoding, error);
    bool ok = files != NULL;
    for (nm_stream *stream; ok && (ok = nm_files_next(files, &stream, error)) && stream;)
        ok = read_rows(set, stream, monitor, error);
    nm_files_close(files);
    if (ok && !set->rows.count)
        return nm_fail(error, NOMINA_BAD_INPUT,
                       "%s: no labelled compounds; write modifier, head and label, or compound "
                       "and label, with tabs or commas between them",
                       count ? paths[0] : "standard input");
    return ok && (nm_labelled_resolve(set) || nm_no_memory(error));
}

bool nm_labelled_baseline(const nm_labelled_set *set, double *accuracy)
{
    size_t *counts = calloc(set->labels.strings.count, sizeof *counts), most = 0;
    if (!counts)
        return false;
    for (size_t i = 0; i < set->rows.count; i++) {
        nm_ids labels = set->rows.items[i].labels;
        for (uint32_t j = 0; j < labels.count; j++)
            most += ++counts[labels.items[j]] > most;
    }
    *accuracy = (double)most / (double)set->rows.count;
    free(counts);
    return true;
}

void nm_labelled_free(nm_labelled_set *set)
{
    nm_array_free(&set->rows);
    nm_interner_free(&set->labels);
    nm_interner_free(&set->label_keys);
    nm_interner_free(&set->label_cells);
    nm_buffer_free(&set->key);
    nm_arena_free(&set->arena);
}
