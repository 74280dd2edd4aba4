#include "descent/rule_file.h"

#include "io/escape.h"
#include "io/files.h"
#include "io/table.h"

#define ANY "any"
#define ALONE " only"
#define TAXONOMY_NOTE "# taxonomy:"

/* ---- Reading --------------------------------------------------------------------------------- */

typedef struct rule_reader {
    nm_rule_file *file;
    nm_shelf *shelf;
    const nomina_monitor *monitor;
    nm_buffer folded;
} rule_reader;

/* An entry term will not do: a heading that was merged into a broader one would widen its rule. */
static uint32_t concept_headed(rule_reader *reader, nomina_text heading)
{
    const nm_thesaurus *thesaurus = &reader->file->thesaurus;
    nm_buffer_clear(&reader->folded);
    nm_buffer_add_folded(&reader->folded, heading);
    nm_ids senses = nm_taxonomy_senses(&thesaurus->taxonomy, nm_buffer_text(&reader->folded));
    for (uint32_t i = 0; i < senses.count; i++)
        if (nm_text_equal_ignoring_case(nm_heading(thesaurus, senses.items[i]), heading))
            return senses.items[i];
    return NM_NONE;
}

/* "Heading [id]" goes by the id, then by the heading. Alone, either will do, or a tree number. */
static uint32_t find_concept(rule_reader *reader, nomina_text text)
{
    const nm_thesaurus *thesaurus = &reader->file->thesaurus;
    const char *bracket =
        nm_text_ends_with(text, "]") ? memrchr(text.data, '[', text.length) : NULL;
    size_t split = bracket ? (size_t)(bracket - text.data) : 0;
    nomina_text id = bracket ? nm_text_slice(text, split + 1, text.length - 1) : text;
    uint32_t concept_id = nm_strings_find(&thesaurus->taxonomy.names, id);
    if (concept_id == NM_NONE)
        concept_id =
            concept_headed(reader, bracket ? nm_text_trim(nm_text_slice(text, 0, split)) : text);
    uint32_t place = nm_strings_find(&thesaurus->numbers, text);
    return concept_id == NM_NONE && place != NM_NONE ? thesaurus->places[place].concept_id
                                                     : concept_id;
}

static nm_category find_category(rule_reader *reader, nomina_text text)
{
    if (nm_text_among(text, ANY "|*"))
        return NM_ANY_CATEGORY;
    size_t end = text.length - NM_MIN(text.length, strlen(ALONE));
    bool alone = nm_text_among(nm_text_slice(text, end, text.length), ALONE);
    uint32_t concept_id =
        find_concept(reader, alone ? nm_text_trim(nm_text_slice(text, 0, end)) : text);
    return concept_id == NM_NONE ? NM_NONE : alone ? nm_alone(concept_id) : nm_subtree(concept_id);
}

enum { MODIFIER, HEAD, RELATION, RIGHT, SEEN, COLUMN_COUNT };

static bool read_counts(const nomina_text cells[COLUMN_COUNT], nm_rule *rule)
{
    double right = 0, seen = 0;
    bool ok = (!cells[RIGHT].length && !cells[SEEN].length) ||
              (nm_text_to_double(cells[RIGHT], &right) && nm_text_to_double(cells[SEEN], &seen) &&
               right >= 0 && right <= seen && seen < NM_NONE);
    if (!ok)
        return false;
    rule->right = (uint32_t)right;
    rule->seen = (uint32_t)seen;
    return rule->right == right && rule->seen == seen;
}

static void keep_unresolved(nm_rule_file *file, const nomina_text cells[COLUMN_COUNT])
{
    file->unresolved++;
    for (int i = 0; i < COLUMN_COUNT; i++) {
        nm_add_cell(&file->unresolved_rows, cells[i], '\t');
        nm_buffer_add_char(&file->unresolved_rows, i + 1 < COLUMN_COUNT ? '\t' : '\n');
    }
}

static bool read_rule(rule_reader *reader, const nomina_text cells[COLUMN_COUNT], uint32_t line,
                      nomina_error *error)
{
    nm_rules *rules = &reader->file->rules;
    if (!cells[MODIFIER].length || !cells[HEAD].length || !cells[RELATION].length)
        return nm_fail(error, NOMINA_BAD_INPUT,
                       "a rule needs a modifier's category, a head's category and a relation");
    nm_rule rule = {find_category(reader, cells[MODIFIER]), find_category(reader, cells[HEAD]),
                    NM_NONE, .line = line};
    if (!read_counts(cells, &rule))
        return nm_fail(error, NOMINA_BAD_INPUT,
                       "\"right\" and \"seen\" must be whole numbers, the first no greater than "
                       "the second, or both be empty");
    if (!nm_text_among(cells[RELATION], NM_NO_RELATION) &&
        (rule.relation = nm_intern(&rules->relations, cells[RELATION])) == NM_NONE)
        return nm_no_memory(error);
    if (rule.modifier == NM_NONE || rule.head == NM_NONE) {
        keep_unresolved(reader->file, cells);
        nm_warn(reader->monitor, "%s:%u: \"%.*s\" is not in %s, so this rule is not used",
                nm_buffer_text(&reader->file->path).data, line,
                NM_SHOW(cells[rule.modifier == NM_NONE ? MODIFIER : HEAD]),
                nm_buffer_text(&reader->file->taxonomy).data);
        return true;
    }
    const nm_rule *same = nm_rules_find(rules, rule.modifier, rule.head);
    if (same)
        return same->relation == rule.relation ||
               nm_fail(error, NOMINA_BAD_INPUT,
                       "line %u gives the same pair another relation; delete one of the two",
                       same->line);
    return nm_rules_add(rules, rule) || nm_no_memory(error);
}

static bool read_rows(rule_reader *reader, nm_table *table, nomina_error *error)
{
    static const char *const names[COLUMN_COUNT] = {"modifier", "head", "relation", "right",
                                                    "seen"};
    int columns[COLUMN_COUNT];
    for (int i = 0; i < COLUMN_COUNT; i++)
        columns[i] = nm_table_column(table, names[i], i);
    for (nm_row row; nm_table_next(table, &row, error);) {
        if (!row.count)
            return true;
        nomina_text cells[COLUMN_COUNT];
        for (int i = 0; i < COLUMN_COUNT; i++)
            cells[i] = nm_row_cell(&row, columns[i]);
        if (!read_rule(reader, cells, (uint32_t)row.line, error)) {
            nm_locate_error(error, "%s:%u", nm_buffer_text(&reader->file->path).data,
                            (unsigned)row.line);
            return false;
        }
    }
    return false;
}

/* A spreadsheet may have quoted the note, or put separators after it. */
static nomina_text noted_taxonomy(nomina_text start)
{
    const char *note = memmem(start.data, start.length, TAXONOMY_NOTE, strlen(TAXONOMY_NOTE));
    if (!note)
        return NM_TEXT("mesh");
    size_t from = (size_t)(note - start.data) + strlen(TAXONOMY_NOTE), to = from;
    while (to < start.length && !strchr("\r\n\t\",;", start.data[to]))
        to++;
    return nm_text_trim(nm_text_slice(start, from, to));
}

static bool read_note(void *taxonomy, nm_stream *stream, nomina_error *error)
{
    if (!nm_stream_fill(stream, 16 << 10, error))
        return false;
    if (!((nm_buffer *)taxonomy)->length)
        nm_buffer_add(taxonomy, noted_taxonomy(nm_stream_window(stream)));
    return true;
}

static void add_path(nm_buffer *path, const char *name)
{
    if (nm_text_among(nm_text_of(name), "mesh")) {
        nm_add_models_folder(path);
        name = "/mesh-rules.tsv";
    }
    nm_buffer_add_string(path, name);
}

bool nm_rule_file_taxonomy(const char *name, nm_buffer *taxonomy, nomina_error *error)
{
    nm_buffer path = {0};
    add_path(&path, name);
    bool ok = nm_files_visit(nm_buffer_text(&path).data, NULL, read_note, taxonomy, error);
    nm_buffer_free(&path);
    return ok;
}

static bool read_stream(void *context, nm_stream *stream, nomina_error *error)
{
    rule_reader *reader = context;
    nm_rule_file *file = reader->file;
    if (!read_note(&file->taxonomy, stream, error) ||
        (!file->rules.thesaurus && !nm_thesaurus_open(&file->thesaurus, reader->shelf,
                                                      nm_buffer_text(&file->taxonomy).data, error)))
        return false;
    file->rules.thesaurus = &file->thesaurus;
    nm_table_layout layout = {"modifier|head|relation|right|seen", .comments = true};
    nm_table *table = nm_table_open(stream, &layout, error);
    bool ok = table && read_rows(reader, table, error);
    nm_table_close(table);
    return ok;
}

bool nm_rule_file_open(nm_rule_file *file, nm_shelf *shelf, const char *name, const char *taxonomy,
                       const nomina_monitor *monitor, nomina_error *error)
{
    *file = (nm_rule_file){0};
    add_path(&file->path, name);
    nm_buffer_add_string(&file->taxonomy, taxonomy);
    rule_reader reader = {file, shelf, monitor, .folded = {0}};
    const char *path = nm_buffer_text(&file->path).data;
    bool ok = nm_files_visit(path, NULL, read_stream, &reader, error) &&
              (file->rules.all.count ||
               nm_fail(error, NOMINA_BAD_INPUT,
                       "%s holds no rule whose categories are in the taxonomy \"%s\"", path,
                       nm_buffer_text(&file->taxonomy).data));
    nm_buffer_free(&reader.folded);
    return ok;
}

void nm_rule_file_close(nm_rule_file *file)
{
    nm_rules_free(&file->rules);
    nm_buffer_free(&file->path);
    nm_buffer_free(&file->taxonomy);
    nm_buffer_free(&file->unresolved_rows);
}

/* ---- Writing --------------------------------------------------------------------------------- */

void nm_buffer_add_category(nm_buffer *buffer, const nm_thesaurus *thesaurus, nm_category category)
{
    if (category == NM_ANY_CATEGORY) {
        nm_buffer_add_string(buffer, ANY);
        return;
    }
    nomina_text heading = nm_heading(thesaurus, nm_category_concept(category));
    nomina_text id = nm_strings_get(&thesaurus->taxonomy.names, nm_category_concept(category));
    nm_buffer_add(buffer, heading);
    if (!nm_text_equal(heading, id)) {
        nm_buffer_add_string(buffer, " [");
        nm_buffer_add(buffer, id);
        nm_buffer_add_char(buffer, ']');
    }
    if (nm_is_alone(category))
        nm_buffer_add_string(buffer, ALONE);
}

static int compare_categories(const nm_thesaurus *thesaurus, nm_category a, nm_category b)
{
    if (a == NM_ANY_CATEGORY || b == NM_ANY_CATEGORY)
        return NM_COMPARE(b, a);
    int order = nm_text_compare(nm_heading(thesaurus, nm_category_concept(a)),
                                nm_heading(thesaurus, nm_category_concept(b)));
    return order ? order : NM_COMPARE(a, b);
}

static int compare_rules(const void *left, const void *right, void *thesaurus)
{
    const nm_rule *a = left, *b = right;
    int order = compare_categories(thesaurus, a->head, b->head);
    return order ? order : compare_categories(thesaurus, a->modifier, b->modifier);
}

void nm_buffer_add_rules(nm_buffer *buffer, const nm_rule_file *file)
{
    const nm_rules *rules = &file->rules;
    nm_rule *sorted = calloc(rules->all.count + 1, sizeof *sorted);
    buffer->failed |= !sorted;
    if (!sorted)
        return;
    for (size_t i = 0; i < rules->all.count; i++)
        sorted[i] = rules->all.items[i];
    qsort_r(sorted, rules->all.count, sizeof *sorted, compare_rules, (void *)rules->thesaurus);
    nm_buffer_format(buffer, TAXONOMY_NOTE " %s\nmodifier\thead\trelation\tright\tseen\n",
                     nm_buffer_text(&file->taxonomy).data);
    nm_buffer cell = {0};
    for (const nm_rule *rule = sorted; rule < sorted + rules->all.count; rule++) {
        for (int side = 0; side < 2; side++) {
            cell.length = 0;
            nm_buffer_add_category(&cell, rules->thesaurus, side ? rule->head : rule->modifier);
            nm_add_cell(buffer, nm_buffer_text(&cell), '\t');
            nm_buffer_add_char(buffer, '\t');
        }
        nm_add_cell(buffer, nm_rule_relation(rules, rule), '\t');
        nm_buffer_format(buffer, rule->seen ? "\t%u\t%u\n" : "\n", rule->right, rule->seen);
    }
    nm_buffer_add(buffer, nm_buffer_text(&file->unresolved_rows));
    buffer->failed |= cell.failed || file->unresolved_rows.failed;
    nm_buffer_free(&cell);
    free(sorted);
}
