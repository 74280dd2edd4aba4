#include "role/profile.h"

#include "base/random.h"

enum { FIRST_NOUN_FILE = 3 };

unsigned nm_synset_class(const nm_wordnet *nouns, uint32_t synset)
{
    return NM_MIN((unsigned)nouns->lexicographer_files[synset] - FIRST_NOUN_FILE,
                  NM_NOUN_CLASSES - 1U);
}

unsigned nm_noun_class(const nm_wordnet *nouns, uint32_t word)
{
    nm_ids senses = nm_lists_get(&nouns->taxonomy.senses, word);
    return senses.count ? nm_synset_class(nouns, senses.items[0]) : NM_NOUN_CLASSES - 1;
}

static void add_typical(nm_verb_profile *profile, const nm_arguments *arguments, size_t role)
{
    const nm_argument *best[NM_TYPICAL_PER_ROLE + 1];
    size_t count = 0;
    for (size_t i = 0; i < arguments->count; i++) {
        const nm_argument *next = &arguments->items[i];
        if (next->word == NM_NONE || next->counts[role] <= 0)
            continue;
        size_t place = count;
        for (; place && best[place - 1]->counts[role] < next->counts[role]; place--)
            best[place] = best[place - 1];
        best[place] = next;
        count += count < NM_TYPICAL_PER_ROLE;
    }
    for (size_t i = 0; i < count; i++) {
        size_t at = 0;
        while (at < profile->typical_count && profile->typical[at].id != best[i]->id)
            at++;
        profile->typical[at] = *best[i];
        profile->typical_count += at == profile->typical_count;
    }
}

static void summarise(nm_verb_profile *profile, const nm_role_sources *sources,
                      const nm_arguments *arguments)
{
    for (size_t i = 0; i < arguments->count; i++) {
        const nm_argument *argument = &arguments->items[i];
        float *of_class = profile->by_class[nm_noun_class(&sources->nouns, argument->word)];
        for (size_t role = 0; role < NM_ROLES; role++) {
            profile->totals[role] += argument->counts[role];
            of_class[role] += argument->counts[role];
        }
    }
    for (size_t role = 0; role < NM_ROLES; role++)
        add_typical(profile, arguments, role);
}

const nm_verb_profile *nm_verb_profile_of(nm_verb_profiles *profiles,
                                          const nm_role_sources *sources, nm_role_scratch *scratch,
                                          const nm_candidate *candidate)
{
    uint64_t key = 0;
    for (size_t i = 0; i < candidate->roots.count; i++)
        key = nm_mix(key + nm_pair_key(candidate->verbs[i].ids[0], candidate->verbs[i].ids[1]) + 1);
    uint64_t *address = nm_map_put(&profiles->of_verbs, key >> 1);
    if (address && !*address) {
        nm_verb_profile *profile = nm_arena_new(&profiles->arena, nm_verb_profile, 1);
        nm_collect_arguments(sources, scratch, candidate);
        if (profile) {
            summarise(profile, sources, &scratch->arguments);
            memcpy(profile->prepositions, scratch->prepositions, sizeof profile->prepositions);
        }
        *address = (uintptr_t)profile;
    }
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    return address ? (const nm_verb_profile *)(uintptr_t)*address : NULL;
}

void nm_verb_profiles_free(nm_verb_profiles *profiles)
{
    nm_map_free(&profiles->of_verbs);
    nm_arena_free(&profiles->arena);
}
