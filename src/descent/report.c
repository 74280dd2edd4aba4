#include "descent/report.h"

typedef struct tally {
    size_t right, seen;
} tally;

bool nm_score_rules(nm_rule_score *score, const nm_rules *rules, const nm_pair_example *examples,
                    size_t count)
{
    tally *by_rule = calloc(rules->all.count + 1, sizeof *by_rule);
    nm_rule_scratch scratch = {.failed = !by_rule};
    score->compounds += count;
    for (size_t i = 0; by_rule && i < count; i++) {
        nm_ruling ruling = nm_rules_apply(rules, examples[i].modifier, examples[i].head, &scratch);
        if (nm_ruling_relation(ruling) == NM_NONE)
            continue;
        tally *own = &by_rule[ruling.rule - rules->all.items];
        own->seen++;
        own->right += nm_example_has(&examples[i], ruling.rule->relation);
    }
    for (size_t i = 0; by_rule && i < rules->all.count; i++) {
        if (!by_rule[i].seen)
            continue;
        score->covered += by_rule[i].seen;
        score->right += by_rule[i].right;
        score->rules_used++;
        score->sum_of_rule_accuracies += (double)by_rule[i].right / (double)by_rule[i].seen;
    }
    free(by_rule);
    nm_rule_scratch_free(&scratch);
    return !scratch.failed;
}

static void add_ratio(nm_buffer *report, const char *name, double part, size_t whole,
                      const char *unit)
{
    nm_buffer_format(report, "%s\t", name);
    if (whole)
        nm_buffer_add_decimal(report, part / (double)whole, 1);
    nm_buffer_format(report, "%s\n", whole ? unit : "NA");
}

void nm_report_score(nm_buffer *report, const nm_rule_score *score)
{
    nm_buffer_format(report, "tested compounds\t%zu\ncovered compounds\t%zu\n", score->compounds,
                     score->covered);
    add_ratio(report, "coverage", 100.0 * (double)score->covered, score->compounds, "%");
    add_ratio(report, "accuracy over compounds", 100.0 * (double)score->right, score->covered, "%");
    add_ratio(report, "accuracy over rules", 100 * score->sum_of_rule_accuracies, score->rules_used,
              "%");
}

/* Rows of the table of levels: any, a letter, each level, and then a concept alone. */
enum { FIRST_LEVEL = 2, ALONE_ROW = FIRST_LEVEL + NM_DEEPEST_TAXONOMY + 1 };

static int level_row(const nm_thesaurus *thesaurus, nm_category category)
{
    if (category == NM_ANY_CATEGORY)
        return 0;
    int level = nm_level(thesaurus, nm_category_concept(category));
    return nm_is_alone(category) ? ALONE_ROW : FIRST_LEVEL + NM_MAX(level, -1);
}

void nm_report_levels(nm_buffer *report, const nm_rules *rules)
{
    size_t modifiers[ALONE_ROW + 1] = {0}, heads[ALONE_ROW + 1] = {0};
    for (size_t i = 0; i < rules->all.count; i++) {
        modifiers[level_row(rules->thesaurus, rules->all.items[i].modifier)]++;
        heads[level_row(rules->thesaurus, rules->all.items[i].head)]++;
    }
    nm_buffer_format(report, "rules\t%zu\n\nlevel reached\tmodifiers\theads\n", rules->all.count);
    for (int row = 0; row <= ALONE_ROW; row++) {
        if (!modifiers[row] && !heads[row])
            continue;
        if (row >= FIRST_LEVEL && row < ALONE_ROW)
            nm_buffer_format(report, "%d", row - FIRST_LEVEL);
        else
            nm_buffer_add_string(report, row == ALONE_ROW ? "one concept" : row ? "letter" : "any");
        nm_buffer_format(report, "\t%zu\t%zu\n", modifiers[row], heads[row]);
    }
}

static bool find_leaves(const nm_thesaurus *thesaurus, nm_ids senses, nm_id_array *leaves)
{
    leaves->count = 0;
    for (uint32_t i = 0; i < senses.count; i++)
        if (!nm_add_nodes_at_level(thesaurus, senses.items[i], NM_DEEPEST_TAXONOMY, leaves))
            return false;
    return true;
}

/* As in the paper: the category pairs at their most specific that the rules account for. */
void nm_report_generalisation(nm_buffer *report, const nm_rules *rules,
                              const nm_pair_example *examples, size_t count)
{
    nm_map pairs = {0};
    nm_id_array modifiers = {0}, heads = {0};
    nm_rule_scratch scratch = {0};
    bool ok = true;
    for (const nm_pair_example *example = examples; ok && example < examples + count; example++) {
        if (nm_ruling_relation(nm_rules_apply(rules, example->modifier, example->head, &scratch)) ==
            NM_NONE)
            continue;
        ok = find_leaves(rules->thesaurus, example->modifier, &modifiers) &&
             find_leaves(rules->thesaurus, example->head, &heads);
        for (size_t i = 0; ok && i < modifiers.count * heads.count; i++)
            ok = nm_map_put(&pairs, nm_pair_key(modifiers.items[i / heads.count],
                                                heads.items[i % heads.count]));
    }
    nm_buffer_format(report, "most specific pairs covered\t%zu\n", pairs.count);
    add_ratio(report, "pairs covered per rule", (double)pairs.count, rules->all.count, "");
    report->failed |= !ok || scratch.failed;
    nm_map_free(&pairs);
    nm_array_free(&modifiers);
    nm_array_free(&heads);
    nm_rule_scratch_free(&scratch);
}
