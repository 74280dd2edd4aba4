#include "role/preposition.h"

#include "base/random.h"
#include "learn/dense.h"

/* How often a preposition was seen: the measures are its shares of these. */
enum { VERB_AND_MODIFIER, HEAD_AND_MODIFIER, VERB, MODIFIER_AFTER_VERBS, MODIFIER_AFTER_NOUNS };

static void tally(void *seen, nomina_text preposition, double count)
{
    ((double *)seen)[nm_preposition_number(preposition)] += count;
}

/* The id of the second member that a noun makes with a preposition. */
static uint32_t id_after(const nm_strings *words, nomina_text noun, const char *preposition)
{
    char second[80];
    size_t length = noun.length + 1 + strlen(preposition);
    if (length >= sizeof second)
        return NM_NONE;
    memcpy(second, noun.data, noun.length);
    second[noun.length] = NM_LINK_SEPARATOR;
    memcpy(second + noun.length + 1, preposition, strlen(preposition) + 1);
    return nm_strings_find(words, (nomina_text){second, length});
}

static void set_cues(const nm_wordnet *nouns, const nm_candidate *candidate, uint32_t *cues)
{
    uint64_t values[NM_PREPOSITION_CUES] = {0, nm_spelled_hash(candidate->verbs),
                                            nm_spelled_hash(&candidate->modifier),
                                            nm_noun_class(nouns, candidate->modifier_word)};
    values[4] = values[1] + values[3];
    for (size_t i = 0; i < NM_PREPOSITION_CUES; i++)
        cues[i] = nm_mix(values[i] + nm_mix(i + 1)) % NM_PREPOSITION_BUCKETS;
}

void nm_describe_prepositions(const nm_role_evidence *evidence, const nm_candidate *candidate,
                              const nm_verb_profile *profile, nm_preposition_features *features)
{
    const nm_role_sources *sources = evidence->sources;
    const nm_pairs *of_verbs = &sources->by_role[NM_AS_PREP_OBJECT],
                   *of_nouns = &evidence->noun_prepositions;
    const nm_spelled *modifier = &candidate->modifier;
    double seen[NM_PREPOSITION_MEASURES][NM_PREPOSITIONS + 1] = {0};
    for (size_t root = 0; root < candidate->roots.count; root++)
        nm_visit_links(sources, of_verbs, &candidate->verbs[root], modifier, tally,
                       seen[VERB_AND_MODIFIER]);
    nm_visit_links(sources, of_nouns, &candidate->head, modifier, tally, seen[HEAD_AND_MODIFIER]);
    for (size_t i = 0; i < NM_PREPOSITIONS; i++) {
        uint32_t phrase = id_after(&sources->words, modifier->texts[0], nm_prepositions[i]);
        seen[VERB][i] = profile->prepositions[i];
        seen[MODIFIER_AFTER_VERBS][i] = nm_pairs_second_total(of_verbs, phrase);
        seen[MODIFIER_AFTER_NOUNS][i] = nm_pairs_second_total(of_nouns, phrase);
    }
    for (size_t measure = 0; measure < NM_PREPOSITION_MEASURES; measure++) {
        double total = 1;
        for (size_t i = 0; i < NM_PREPOSITIONS; i++)
            total += seen[measure][i];
        for (size_t i = 0; i < NM_PREPOSITIONS; i++)
            features->measures[i][measure] = 3 * (float)sqrt(seen[measure][i] / total);
    }
    set_cues(&sources->nouns, candidate, features->cues);
}

size_t nm_score_prepositions(const nm_preposition_weights *weights,
                             const nm_preposition_features *features, float scores[NM_PREPOSITIONS])
{
    for (size_t i = 0; i < NM_PREPOSITIONS; i++) {
        scores[i] = 0;
        for (size_t measure = 0; measure < NM_PREPOSITION_MEASURES; measure++)
            scores[i] += weights->measures[measure] * features->measures[i][measure];
        for (size_t cue = 0; cue < NM_PREPOSITION_CUES; cue++)
            scores[i] += weights->cues[features->cues[cue]][i];
    }
    return nm_best_of(scores, NM_PREPOSITIONS);
}
