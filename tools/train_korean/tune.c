/* The weights of equation 9, by a grid search on development compounds. */
#include <math.h>
#include <stdio.h>

#include "korean/senses.h"
#include "korean/split.h"
#include "rows.h"
#include "training.h"

enum { STEPS = 20 };

typedef struct trial {
    nm_ko_knowledge known;
    nm_ko_method method;
    nm_ko_letters letters;
    nm_ko_words words;
    nm_ko_noun nouns[NOMINA_MOST_WORDS];
    double right, log_likelihood, total;
} trial;

static bool try_compound(void *context, const nomina_text *cells, nomina_error *error)
{
    trial *run = context;
    const nm_ko_lexicon *lexicon = &run->known.lexicon;
    uint64_t target;
    if (!nm_ko_letters_read(&run->letters, cells[0]) ||
        !nm_ko_split_compound(&run->words, &lexicon->segmenter, &run->letters))
        return nm_no_memory(error);
    if (!nm_text_to_unsigned(cells[1], 10, &target) || target >= run->words.count ||
        run->words.count > NOMINA_MOST_WORDS)
        return nm_fail(error, NOMINA_BAD_INPUT, "the compound has no such word");
    nm_ko_sentence sentence = {
        .known = &run->known, .nouns = run->nouns, .count = (int)run->words.count};
    for (size_t i = 0; i < run->words.count; i++) {
        const nm_ko_word *word = &run->words.items[i];
        nm_ko_noun_look_up(&run->nouns[i], &run->known,
                           nm_ko_word_lemma(word, &lexicon->segmenter, &run->letters),
                           nm_ko_letters_text(&run->letters, word->first, word->end),
                           nm_ko_word_is_name(word, &run->letters));
    }
    nm_ko_choose_senses(&sentence, run->nouns, run->method, false);
    const nm_ko_noun *noun = &run->nouns[target];
    for (uint32_t s = 0; s < noun->reading_count; s++) {
        if (nm_text_equal(nm_strings_get(&lexicon->taxonomy.names, noun->readings[s].concept),
                          cells[2])) {
            run->right += s == noun->chosen;
            run->log_likelihood += log(noun->readings[s].score + 1e-9);
        }
    }
    run->total++;
    return true;
}

typedef struct search {
    trial run;
    const char *gold_path;
    nm_ko_weights best;
    double best_merit, best_accuracy;
} search;

/* Likelihood settles ties in accuracy. */
static bool try_weights(search *grid, nm_ko_weights weights, nm_ko_method method,
                        nomina_error *error)
{
    trial *run = &grid->run;
    run->known.lexicon.weights = weights;
    run->method = method;
    run->right = run->log_likelihood = run->total = 0;
    if (!visit_rows(grid->gold_path, "compound|word|entry id", try_compound, run, error))
        return false;
    double merit = run->right + run->log_likelihood / 1e6;
    if (merit > grid->best_merit) {
        grid->best = weights;
        grid->best_merit = merit;
        grid->best_accuracy = 100 * run->right / run->total;
    }
    return true;
}

/* Every component of a mixture gets some weight. */
static bool tune(search *grid, nm_ko_method method, const char *name, nomina_error *error)
{
    nm_ko_weights weights = grid->best;
    grid->best_merit = -INFINITY;
    for (int first = 1; first < STEPS; first++) {
        for (int second = 1; second < (method == NM_KO_BASE_CCA_CPA ? STEPS - first : 2);
             second++) {
            float a = (float)first / STEPS, b = (float)second / STEPS;
            if (method == NM_KO_BASE_CCA)
                weights.base_cca = (nm_sense_mixture){a, 1 - a, 0};
            else
                weights.base_cca_cpa = (nm_sense_mixture){a, 1 - a - b, b};
            if (!try_weights(grid, weights, method, error))
                return false;
        }
    }
    printf("%s: %.1f%% of the development set\n", name, grid->best_accuracy);
    return true;
}

bool tune_weights(nm_ko_weights *weights, const char *model_path, const char *gold_path,
                  nomina_error *error)
{
    search *grid = calloc(1, sizeof *grid);
    if (!grid)
        return nm_no_memory(error);
    grid->gold_path = gold_path;
    nm_model *model = nm_model_open(model_path, NM_KO_MODEL_KIND, error);
    bool ok = model && nm_ko_lexicon_load(&grid->run.known.lexicon, model, error) &&
              tune(grid, NM_KO_BASE_CCA, "base+cca", error) &&
              tune(grid, NM_KO_BASE_CCA_CPA, "base+cca+cpa", error);
    *weights = grid->best;
    nm_model_close(model);
    nm_ko_letters_free(&grid->run.letters);
    nm_array_free(&grid->run.words);
    free(grid);
    return ok;
}
