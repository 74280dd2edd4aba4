#include "bracket/lauer.h"

#include "analysis/naming.h"
#include "bracket/tree.h"
#include "corpus/counts.h"

typedef struct lauer {
    nm_strings words;
    nm_pairs nouns;
} lauer;

/* log P(modifier | head) for each pair of a compound's words. */
typedef struct affinities {
    double of[NOMINA_MOST_WORDS][NOMINA_MOST_WORDS];
} affinities;

static bool open_lauer(void *self, const nm_setup *setup, nomina_error *error)
{
    lauer *lauer = self;
    const nm_model *model = nm_counts_model(setup->shelf, setup->options->counts, error);
    return model && nm_counts_load_words(&lauer->words, model, error) &&
           nm_counts_load(&lauer->nouns, model, NM_NOUN_NOUN, error);
}

static void measure(const lauer *lauer, nm_analysis *analysis, nomina_compound *compound,
                    affinities *affinities)
{
    static const double UNSEEN = 1e-9;
    uint32_t ids[NOMINA_MOST_WORDS];
    for (size_t head = 0; head < compound->word_count; head++) {
        nm_add_key(nm_begin_text(analysis), compound, head, head);
        ids[head] = nm_strings_find(&lauer->words, nm_buffer_text(&analysis->text));
        for (size_t modifier = 0; modifier < head; modifier++) {
            uint32_t count = nm_pairs_count(&lauer->nouns, ids[modifier], ids[head]);
            affinities->of[modifier][head] = log(
                count ? (double)count / nm_pairs_second_total(&lauer->nouns, ids[head]) : UNSEEN);
            if (analysis->explain)
                nm_add_note(analysis, &compound->evidence, "pair count",
                            nm_arena_format(&analysis->arena, "%.*s %.*s",
                                            NM_SHOW(compound->words[modifier].lemma),
                                            NM_SHOW(compound->words[head].lemma)),
                            count);
        }
    }
}

static double dependency_score(const void *context, size_t first, size_t modifier, size_t head)
{
    (void)first;
    return ((const affinities *)context)->of[modifier][head];
}

/* The pair at the join counts for more the lower it is in the tree, so the strongest joins first.
 */
static double adjacency_score(const void *context, size_t first, size_t modifier, size_t head)
{
    return ((const affinities *)context)->of[modifier][modifier + 1] / (double)(head - first);
}

static void bracket(const lauer *lauer, nm_analysis *analysis, nomina_compound *compound,
                    nm_link_score *score)
{
    affinities affinities;
    if (compound->links)
        return;
    if (compound->word_count > 2)
        measure(lauer, analysis, compound, &affinities);
    nm_set_best_tree(analysis, compound, score, &affinities);
}

static void by_dependency(const void *self, void *scratch, nm_analysis *analysis,
                          nomina_compound *compound)
{
    (void)scratch;
    bracket(self, analysis, compound, dependency_score);
}

static void by_adjacency(const void *self, void *scratch, nm_analysis *analysis,
                         nomina_compound *compound)
{
    (void)scratch;
    bracket(self, analysis, compound, adjacency_score);
}

const nm_stage nm_dependency_bracketer = {
    .name = "dependency", .size = sizeof(lauer), .open = open_lauer, .run = by_dependency};
const nm_stage nm_adjacency_bracketer = {
    .name = "adjacency", .size = sizeof(lauer), .open = open_lauer, .run = by_adjacency};
