#include "descent/hints.h"

#include <math.h>

enum { MOST_HEADS = 24, FEWEST_DESCENTS = 3 };
static const double UNLIKE = 0.8;

static bool count_descents(nm_hinter *hinter, const nm_rules *rules)
{
    nm_id_array above = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < rules->all.count; i++) {
        const nm_rule *rule = &rules->all.items[i];
        uint32_t head = nm_category_concept(rule->head);
        /* A rule for a single compound is an exception, and says little about its subtree. */
        if (rule->head == NM_ANY_CATEGORY || rule->seen == 1)
            continue;
        above.count = 0;
        ok = nm_add_categories(rules->thesaurus, head, &above);
        for (size_t j = 0; j < above.count; j++) {
            bool here = above.items[j] == head && !nm_is_alone(rule->head);
            (here ? hinter->stopped : hinter->descended)[above.items[j]] += NM_MAX(rule->seen, 1U);
        }
    }
    nm_array_free(&above);
    return ok;
}

bool nm_hinter_open(nm_hinter *hinter, const nm_survey *survey, const nm_rules *rules,
                    nomina_error *error)
{
    size_t size = survey->thesaurus->taxonomy.size;
    *hinter = (nm_hinter){survey, .stopped = calloc(size + 1, sizeof(uint32_t)),
                          .descended = calloc(size + 1, sizeof(uint32_t))};
    if (!hinter->stopped || !hinter->descended || (rules && !count_descents(hinter, rules)))
        return nm_no_memory(error);
    /* In WordNet, since words that share a subtree are alike in their own taxonomy by definition.
     */
    nomina_measure_options wu_palmer = {.measure = "wup", .part_of_speech = "noun"};
    return (hinter->measure = nomina_measure_new(&wu_palmer, error)) &&
           (hinter->scorer = nomina_scorer_new(hinter->measure, error));
}

void nm_hinter_close(nm_hinter *hinter)
{
    nomina_scorer_destroy(hinter->scorer);
    nomina_measure_destroy(hinter->measure);
    free(hinter->stopped);
    free(hinter->descended);
    nm_buffer_free(&hinter->advice);
}

/* The mean similarity between the heads of the pair's most frequent compounds. */
static bool measure_likeness(nm_hinter *hinter, const nm_category_pair *pair, double *likeness,
                             nomina_error *error)
{
    const nm_survey *survey = hinter->survey;
    nm_ids members = nm_lists_get(&survey->members, pair->id);
    size_t count = NM_MIN(members.count, (uint32_t)MOST_HEADS);
    nomina_text heads[MOST_HEADS] = {{0}};
    float scores[MOST_HEADS * MOST_HEADS];
    for (size_t i = 0; i < count; i++)
        heads[i] = nm_strings_get(&survey->thesaurus->taxonomy.words,
                                  survey->compounds.items[members.items[i]].terms[NM_HEAD]);
    if (count > 1 &&
        !nomina_score_matrix(hinter->scorer, heads, count, heads, count, scores, error))
        return false;
    double sum = 0, scored = 0;
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < i; j++)
            if (!isnan(scores[i * count + j])) {
                sum += scores[i * count + j];
                scored++;
            }
    *likeness = scored ? sum / scored : NAN;
    return true;
}

bool nm_hint_at(nm_hinter *hinter, const nm_category_pair *pair, nm_hint *hint, nomina_error *error)
{
    if (!measure_likeness(hinter, pair, &hint->likeness, error))
        return false;
    uint32_t head = nm_node_concept(hinter->survey->thesaurus, pair->nodes[NM_HEAD]);
    bool unlike = hint->likeness < UNLIKE;
    bool descended = hinter->descended[head] >= FEWEST_DESCENTS &&
                     hinter->descended[head] > hinter->stopped[head];
    nm_buffer *advice = &hinter->advice;
    nm_buffer_clear(advice);
    nm_buffer_format(advice, "%s%s%s%s", unlike || descended ? "looks mixed: " : "",
                     unlike ? "its heads are unlike" : "", unlike && descended ? "; " : "",
                     descended ? "other pairs went below this head" : "");
    hint->advice = nm_buffer_text(advice);
    return !advice->failed || nm_no_memory(error);
}
