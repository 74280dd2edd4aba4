#include "descent/survey.h"

#include "descent/rule_file.h"
#include "io/files.h"

typedef struct grouping {
    nm_survey *survey;
    int levels[2];
    nomina_text under[2]; /* absent for the whole taxonomy */
    nm_id_array nodes[2], above;
    nm_map pair_ids; /* nodes -> id + 1 */
    nm_memberships members;
} grouping;

static bool is_under(grouping *work, uint32_t node, nomina_text code, bool *ok)
{
    const nm_thesaurus *thesaurus = work->survey->thesaurus;
    if (!code.length)
        return true;
    if (thesaurus->places)
        return nm_text_starts_with(nm_node_code(thesaurus, node), code.data);
    work->above.count = 0;
    *ok &= nm_add_categories(thesaurus, node, &work->above);
    return nm_holds(&work->above, nm_strings_find(&thesaurus->taxonomy.names, code));
}

static bool find_nodes(grouping *work, uint32_t term, int side)
{
    const nm_thesaurus *thesaurus = work->survey->thesaurus;
    nm_ids senses = nm_lists_get(&thesaurus->taxonomy.senses, term);
    nm_id_array *nodes = &work->nodes[side];
    bool ok = true;
    nodes->count = 0;
    for (uint32_t i = 0; ok && i < senses.count; i++)
        ok = nm_add_nodes_at_level(thesaurus, senses.items[i], work->levels[side], nodes);
    size_t kept = 0;
    for (size_t i = 0; i < nodes->count; i++)
        if (is_under(work, nodes->items[i], work->under[side], &ok))
            nodes->items[kept++] = nodes->items[i];
    nodes->count = kept;
    return ok;
}

static bool add_to_pair(grouping *work, uint32_t modifier, uint32_t head, uint32_t compound)
{
    nm_survey *survey = work->survey;
    uint64_t *id = nm_map_put(&work->pair_ids, nm_pair_key(modifier, head));
    if (!id)
        return false;
    if (!*id) {
        nm_category_pair added = {{modifier, head}, .id = (uint32_t)survey->pairs.count};
        if (!nm_array_push(&survey->pairs, added))
            return false;
        *id = survey->pairs.count;
    }
    nm_category_pair *pair = &survey->pairs.items[*id - 1];
    pair->compounds++;
    pair->tokens += survey->compounds.items[compound].tokens;
    return nm_array_push(&work->members, (nm_membership){pair->id, compound});
}

/* A compound falls under one pair for each sense of its modifier with each sense of its head. */
static bool group(grouping *work)
{
    nm_survey *survey = work->survey;
    bool ok = true;
    for (uint32_t i = 0; ok && i < survey->compounds.count; i++) {
        const uint32_t *terms = survey->compounds.items[i].terms;
        ok = find_nodes(work, terms[NM_MODIFIER], NM_MODIFIER) &&
             find_nodes(work, terms[NM_HEAD], NM_HEAD);
        for (size_t m = 0; ok && m < work->nodes[NM_MODIFIER].count; m++)
            for (size_t h = 0; ok && h < work->nodes[NM_HEAD].count; h++)
                ok = add_to_pair(work, work->nodes[NM_MODIFIER].items[m],
                                 work->nodes[NM_HEAD].items[h], i);
    }
    return ok && nm_lists_build(&survey->members, &work->members, (uint32_t)survey->pairs.count);
}

static int by_size(const void *left, const void *right)
{
    const nm_category_pair *a = left, *b = right;
    int order = NM_COMPARE(b->compounds, a->compounds);
    return order ? order : NM_COMPARE(a->id, b->id);
}

static bool find_pairs(nm_survey *survey, const nomina_survey_options *options, nomina_error *error)
{
    grouping work = {.survey = survey};
    for (int side = 0; side < 2; side++) {
        work.levels[side] = options->levels ? (int)NM_MIN(options->levels[side], 1000U)
                                            : nm_broad_level(survey->thesaurus);
        work.under[side] = nm_text_of(options->under[side]);
    }
    bool ok = group(&work) || nm_no_memory(error);
    if (survey->pairs.count)
        qsort(survey->pairs.items, survey->pairs.count, sizeof *survey->pairs.items, by_size);
    while (survey->pairs.count &&
           survey->pairs.items[survey->pairs.count - 1].compounds < options->min_compounds)
        survey->pairs.count--;
    nm_array_free(&work.nodes[0]);
    nm_array_free(&work.nodes[1]);
    nm_array_free(&work.above);
    nm_array_free(&work.members);
    nm_map_free(&work.pair_ids);
    return ok && (survey->pairs.count ||
                  nm_fail(error, NOMINA_BAD_INPUT,
                          "no category pair to show: the input has %zu distinct two-word "
                          "compound(s) whose words are both in the taxonomy",
                          survey->compounds.count));
}

void nm_add_compound_text(nm_buffer *text, const nm_survey *survey, uint32_t compound)
{
    const nm_strings *words = &survey->thesaurus->taxonomy.words;
    const uint32_t *terms = survey->compounds.items[compound].terms;
    nm_buffer_add(text, nm_strings_get(words, terms[NM_MODIFIER]));
    nm_buffer_add_char(text, ' ');
    nm_buffer_add(text, nm_strings_get(words, terms[NM_HEAD]));
}

static bool check_options(const nm_thesaurus *thesaurus, const nomina_job *job,
                          const nomina_survey_options *options, nomina_error *error)
{
    if (!(options->share >= 0 && options->share <= 1))
        return nm_fail(error, NOMINA_BAD_OPTION, "the share to sample must be from 0 to 1");
    for (int side = 0; side < 2; side++) {
        nomina_text code = nm_text_of(options->under[side]);
        if (code.length && nm_strings_find(&thesaurus->numbers, code) == NM_NONE &&
            (nm_strings_find(&thesaurus->taxonomy.names, code) == NM_NONE ||
             (thesaurus->places && code.length > 1)))
            return nm_fail(error, NOMINA_BAD_OPTION, "\"%s\" is no %s of this taxonomy", code.data,
                           thesaurus->places ? "tree number" : "concept id");
    }
    nm_files *files = nm_files_open(job->paths, job->path_count, NULL, error);
    bool ok = files && nm_files_spare(files, options->sheet, error) &&
              nm_files_spare(files, options->pairs, error) &&
              nm_files_spare(files, options->map, error);
    nm_files_close(files);
    return ok;
}

static bool write_files(const nm_survey *survey, const nm_rules *rules,
                        const nomina_survey_options *options, nomina_error *error)
{
    static const double PAPERS_SHARE = 0.2;
    return (!options->pairs || nm_write_pairs(survey, rules, options->pairs, error)) &&
           (!options->map || nm_write_map(survey, options->map, error)) &&
           (!options->sheet ||
            nm_write_sheet(survey, rules, options->share ? options->share : PAPERS_SHARE,
                           options->sheet, error));
}

bool nomina_survey_pairs(const nomina_job *job, const nomina_survey_options *options,
                         nomina_totals *totals, nomina_error *error)
{
    nm_shelf shelf = {0};
    nm_rule_file file = {0};
    nm_survey survey = {.thesaurus = &file.thesaurus};
    nomina_engine *engine = NULL;
    *totals = (nomina_totals){0};
    bool ok = options->rules
                  ? nm_rule_file_open(&file, &shelf, options->rules, options->taxonomy, NULL, error)
                  : nm_thesaurus_open(&file.thesaurus, &shelf,
                                      options->taxonomy ? options->taxonomy : "mesh", error);
    nomina_options finding = {.finder = options->finder,
                              .taxonomy = options->rules ? nm_buffer_text(&file.taxonomy).data
                                                         : options->taxonomy,
                              .fields = "words"};
    ok = ok && check_options(&file.thesaurus, job, options, error) &&
         (engine = nomina_engine_new(&finding, error)) &&
         nm_collect_compounds(&survey, engine, job, options->given, totals, error) &&
         find_pairs(&survey, options, error) &&
         write_files(&survey, options->rules ? &file.rules : NULL, options, error);
    nomina_engine_destroy(engine);
    nm_array_free(&survey.compounds);
    nm_array_free(&survey.pairs);
    nm_lists_free(&survey.members);
    nm_rule_file_close(&file);
    nm_shelf_free(&shelf);
    return ok;
}
