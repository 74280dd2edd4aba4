#include "bracket/agreement.h"

#include "analysis/naming.h"
#include "bracket/lauer.h"
#include "bracket/tree.h"
#include "corpus/counts.h"
#include "relation/analogy.h"

/* The paper's threshold: a relation from a less similar neighbour is ignored. */
static const double LEAST_SIMILARITY = 0.5;

/* RIGHT and LEFT are also the index of the outer link's modifier. */
typedef enum branching { RIGHT, LEFT, UNDECIDED } branching;

/* The pair of words whose frequency speaks for each branching. */
typedef struct count_model {
    uint8_t left[2], right[2];
} count_model;

static const count_model adjacency = {{0, 1}, {1, 2}}, left_dependency = {{0, 1}, {0, 2}},
                         right_dependency = {{0, 2}, {1, 2}};

typedef struct agreement {
    const count_model *model; /* NULL for agreement alone */
    nm_strings words;
    nm_pairs nouns;
    nm_analogy analogy;
    void *fallback;
} agreement;

static branching by_counts(const agreement *agreement, nm_analysis *analysis,
                           const nomina_compound *compound)
{
    const count_model *model = agreement->model;
    uint32_t ids[3];
    for (size_t i = 0; i < 3; i++) {
        nm_add_key(nm_begin_text(analysis), compound, i, i);
        ids[i] = nm_strings_find(&agreement->words, nm_buffer_text(&analysis->text));
    }
    uint32_t left = nm_pairs_count(&agreement->nouns, ids[model->left[0]], ids[model->left[1]]);
    uint32_t right = nm_pairs_count(&agreement->nouns, ids[model->right[0]], ids[model->right[1]]);
    return left == right ? UNDECIDED : left > right ? LEFT : RIGHT;
}

/* The relation of the words from `first` on, or of that one and the last; absent if it is unsure.
 */
static nomina_text relation_of(const agreement *agreement, nm_analogy_scratch *scratch,
                               nm_analysis *analysis, nomina_compound *compound, size_t first,
                               size_t count)
{
    const nm_analogy *analogy = &agreement->analogy;
    const nomina_word *all = compound->words;
    nomina_text words[] = {all[first].text, all[count == 3 ? 1 : 2].text, all[2].text};
    const nm_ballot *ballot = nm_analogy_vote(analogy, scratch, words, count);
    analysis->arena.failed |= !ballot;
    if (!ballot || !ballot->voters.count)
        return NM_NO_TEXT;
    nomina_text label = nm_ballot_winner(ballot, count == 3 ? &analogy->triples : &analogy->pairs);
    /* A product of three is brought to the scale of a mean of two. */
    double score = ballot->voters.items[0].score, similarity = count == 3 ? cbrt(score) : score;
    if (analysis->explain) {
        nm_buffer *text = nm_begin_text(analysis);
        for (size_t i = 0; i < count; i++)
            nm_buffer_format(text, "%.*s%s", NM_SHOW(words[i]), i + 1 < count ? " " : ": ");
        nm_buffer_add(text, label);
        nm_add_note(analysis, &compound->evidence, "relation", nm_keep_text(analysis), similarity);
    }
    return similarity >= LEAST_SIMILARITY - NM_TIE ? label : NM_NO_TEXT;
}

static branching by_agreement(const agreement *agreement, nm_analogy_scratch *scratch,
                              nm_analysis *analysis, nomina_compound *compound)
{
    nomina_text whole = relation_of(agreement, scratch, analysis, compound, 0, 3);
    if (!whole.data)
        return UNDECIDED;
    bool left = nm_text_equal(whole, relation_of(agreement, scratch, analysis, compound, 1, 2));
    bool right = nm_text_equal(whole, relation_of(agreement, scratch, analysis, compound, 0, 2));
    return left == right ? UNDECIDED : left ? LEFT : RIGHT;
}

static double prefer(const void *context, size_t first, size_t modifier, size_t head)
{
    return head - first == 2 && modifier == *(const branching *)context;
}

static void run(const void *self, void *scratch, nm_analysis *analysis, nomina_compound *compound)
{
    const agreement *agreement = self;
    bool open = compound->word_count == 3 && !compound->links;
    branching counted =
        open && agreement->model ? by_counts(agreement, analysis, compound) : UNDECIDED;
    branching chosen = open && counted == UNDECIDED
                           ? by_agreement(agreement, scratch, analysis, compound)
                           : counted;
    if (chosen == UNDECIDED) {
        nm_dependency_bracketer.run(agreement->fallback, NULL, analysis, compound);
        return;
    }
    nm_set_best_tree(analysis, compound, prefer, &chosen);
    nm_add_note(analysis, &compound->details, "bracketed_by",
                nm_text_of(counted == UNDECIDED ? "agreement" : "counts"), NAN);
}

static bool open_with(agreement *agreement, const count_model *model, const nm_setup *setup,
                      nomina_error *error)
{
    agreement->model = model;
    if (!(agreement->fallback = nm_stage_state(nm_dependency_bracketer.size)))
        return nm_no_memory(error);
    const nm_model *counts = nm_counts_model(setup->shelf, setup->options->counts, error);
    return counts && nm_counts_load_words(&agreement->words, counts, error) &&
           nm_counts_load(&agreement->nouns, counts, NM_NOUN_NOUN, error) &&
           nm_dependency_bracketer.open(agreement->fallback, setup, error) &&
           nm_analogy_open(&agreement->analogy, setup->options, "barker", true, error);
}

static void close_agreement(void *self)
{
    agreement *agreement = self;
    nm_analogy_close(&agreement->analogy);
    free(agreement->fallback);
}

#define BRACKETER(variable, stage_name, model)                                                     \
    static bool open_##variable(void *self, const nm_setup *setup, nomina_error *error)            \
    {                                                                                              \
        return open_with(self, model, setup, error);                                               \
    }                                                                                              \
    const nm_stage variable = {.name = (stage_name),                                               \
                               .size = sizeof(agreement),                                          \
                               .scratch_size = sizeof(nm_analogy_scratch),                         \
                               .open = open_##variable,                                            \
                               .close = close_agreement,                                           \
                               .free_scratch = nm_analogy_free_scratch,                            \
                               .run = run}

BRACKETER(nm_agreement_bracketer, "agreement", NULL);
BRACKETER(nm_adjacency_agreement_bracketer, "adjacency+agreement", &adjacency);
BRACKETER(nm_dependency_agreement_bracketer, "dependency+agreement", &left_dependency);
BRACKETER(nm_right_dependency_agreement_bracketer, "right-dependency+agreement", &right_dependency);
