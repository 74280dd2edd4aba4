#include "role/preposition.h"

static void tally(void *seen, nomina_text preposition, double count)
{
    ((double *)seen)[nm_preposition_number(preposition)] += count;
}

/* How often the noun follows the preposition, whatever the verb. */
static double uses_after(const nm_role_sources *sources, nomina_text noun, const char *preposition)
{
    char second[80];
    size_t length = noun.length + 1 + strlen(preposition);
    if (length >= sizeof second)
        return 0;
    memcpy(second, noun.data, noun.length);
    second[noun.length] = NM_LINK_SEPARATOR;
    memcpy(second + noun.length + 1, preposition, strlen(preposition) + 1);
    return nm_pairs_second_total(&sources->by_role[NM_AS_PREP_OBJECT],
                                 nm_strings_find(&sources->words, (nomina_text){second, length}));
}

nomina_text nm_choose_preposition(const nm_role_evidence *evidence, const nm_candidate *candidate,
                                  const nm_verb_profile *profile)
{
    const nm_role_sources *sources = evidence->sources;
    double seen[NM_PREPOSITIONS + 1] = {0}, prior[NM_PREPOSITIONS], total = 0;
    for (size_t root = 0; root < candidate->roots.count; root++)
        nm_visit_links(sources, &sources->by_role[NM_AS_PREP_OBJECT], &candidate->verbs[root],
                       &candidate->modifier, tally, seen);
    nm_visit_links(sources, &evidence->noun_prepositions, &candidate->head, &candidate->modifier,
                   tally, seen);
    for (size_t i = 0; i < NM_PREPOSITIONS; i++)
        total += prior[i] =
            (profile->prepositions[i] + 0.5) *
            sqrt(uses_after(sources, candidate->modifier.texts[0], nm_prepositions[i]) + 0.5);
    /* "Serve as" and "succeed by" are common with a verb, but seldom what a compound means. */
    size_t best = 0;
    double highest = 0;
    for (size_t i = 0; i < NM_PREPOSITIONS; i++) {
        bool rare = nm_text_among(nm_text_of(nm_prepositions[i]), "as|by");
        double score = (seen[i] + 2 * prior[i] / total) * (rare ? 0.4 : 1);
        best = score > highest ? i : best;
        highest = fmax(highest, score);
    }
    return nm_text_of(nm_prepositions[best]);
}
