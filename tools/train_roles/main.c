/* Trains the default role model, and prints the figures by which its settings were chosen. */
#include <stdio.h>

#include "examples.h"
#include "role/agreement.h"

enum { MODEL_LABELLED = 1, PROPBANK_ROWS, TRATZ_ROWS, OUTPUT, FIRST_EXCLUDED, FOLDS = 5 };

typedef struct tally {
    unsigned all, identified, roles, roles_right, roles_found, prepositions, prepositions_right;
    unsigned of_role[NM_ROLES], found[NM_ROLES], claimed[NM_ROLES_AND_NONE];
} tally;

static void score(tally *sums, const nm_role_weights *weights, const example *example)
{
    double probability[NM_ROLES_AND_NONE];
    nm_role_probabilities(weights, &example->features, probability);
    nm_grammatical_role answer = nm_likeliest_role(probability, NM_EVERY_ROLE);
    probability[NM_AS_NOTHING] = 0;
    nm_grammatical_role forced = nm_likeliest_role(probability, NM_EVERY_ROLE);
    bool has_role = example->roles & NM_EVERY_ROLE;
    float scores[NM_PREPOSITIONS];
    sums->prepositions += example->preposition < NM_PREPOSITIONS;
    sums->prepositions_right +=
        example->preposition ==
        nm_score_prepositions(&weights->prepositions, &example->preposition_features, scores);
    sums->all++;
    sums->identified += has_role == (answer != NM_AS_NOTHING);
    sums->claimed[answer]++;
    sums->roles += has_role;
    sums->roles_right += has_role && example->roles & NM_ROLE_BIT(forced);
    sums->roles_found += has_role && example->roles & NM_ROLE_BIT(answer);
    for (nm_grammatical_role role = 0; role < NM_AS_NOTHING; role++)
        if (example->roles == NM_ROLE_BIT(role)) {
            sums->of_role[role]++;
            sums->found[role] += answer == role;
        }
}

static double percent(unsigned part, unsigned whole) { return whole ? 100.0 * part / whole : 0; }

static void report(const char *name, const tally *sums)
{
    printf("%-9s %4u: identified %.1f, role %.1f (if forced %.1f); recall/precision", name,
           sums->all, percent(sums->identified, sums->all), percent(sums->roles_found, sums->roles),
           percent(sums->roles_right, sums->roles));
    for (size_t role = 0; role < NM_ROLES; role++)
        printf(" %.0f/%.0f", percent(sums->found[role], sums->of_role[role]),
               percent(sums->found[role], sums->claimed[role]));
    printf("; preposition %.1f\n", percent(sums->prepositions_right, sums->prepositions));
}

/* Each fold of the model-labelled pairs is held out of every source. */
static bool cross_validate(nm_role_weights *weights, example *examples, size_t count)
{
    tally sums[ORIGIN_COUNT] = {0};
    for (unsigned fold = 0; fold < FOLDS; fold++) {
        for (size_t i = 0; i < count; i++)
            examples[i].held_out = examples[i].is_dev || examples[i].pair % FOLDS == fold;
        if (!fit(weights, examples, count))
            return false;
        for (size_t i = 0; i < count; i++)
            if (examples[i].pair % FOLDS == fold && !(examples[i].roles & (examples[i].roles - 1)))
                score(&sums[examples[i].origin], weights, &examples[i]);
    }
    static const char *const names[] = {"sampled", "composed", "PropBank", "Tratz"};
    for (size_t origin = 0; origin < ORIGIN_COUNT; origin++)
        report(names[origin], &sums[origin]);
    for (size_t i = 0; i < count; i++)
        examples[i].held_out = examples[i].is_dev;
    return true;
}

static bool train(example_set *set, const char *output, nomina_error *error)
{
    nm_role_weights *weights = malloc(sizeof *weights);
    example *examples = set->examples.items;
    bool ok = (weights && cross_validate(weights, examples, set->examples.count) &&
               fit(weights, examples, set->examples.count)) ||
              nm_no_memory(error);
    nm_model_writer *writer = ok ? nm_model_writer_open(output, NM_ROLE_MODEL_KIND, error) : NULL;
    if (writer)
        nm_model_add(writer, weights, sizeof *weights, "weights");
    free(weights);
    return nm_model_writer_close(writer, writer != NULL, error);
}

int main(int argc, char **argv)
{
    if (argc < FIRST_EXCLUDED) {
        fputs("usage: train_roles MODEL_LABELLED PROPBANK TRATZ MODEL [TEST_SET...]\n", stderr);
        return 2;
    }
    nomina_error error;
    nm_shelf shelf = {0};
    nm_role_sources sources;
    nm_connector connector;
    nm_role_evidence evidence;
    nm_exclusion exclusion = {0};
    example_set set = {.evidence = &evidence, .exclusion = &exclusion};
    bool ok = nm_role_sources_open(&sources, &shelf, NULL, &error) &&
              nm_connector_open(&connector, &sources, &error) &&
              nm_role_evidence_open(&evidence, &connector, &shelf, &error);
    for (int i = FIRST_EXCLUDED; ok && i < argc; i++)
        ok = nm_exclusion_add_file(&exclusion, argv[i], &error);
    ok = ok && read_model_labelled(&set, argv[MODEL_LABELLED], &error) &&
         read_propbank(&set, argv[PROPBANK_ROWS], &error) &&
         read_tratz(&set, argv[TRATZ_ROWS], &error) && train(&set, argv[OUTPUT], &error);
    if (!ok)
        fprintf(stderr, "train_roles: %s\n", error.message);
    example_set_free(&set);
    nm_exclusion_free(&exclusion);
    nm_shelf_free(&shelf);
    return !ok;
}
