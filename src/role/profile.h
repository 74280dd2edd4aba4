/* A summary of the arguments of a head's root verbs, so that a link costs the same however common
 * they are. */
#ifndef NM_ROLE_PROFILE_H
#define NM_ROLE_PROFILE_H

#include "base/arena.h"
#include "role/arguments.h"

/* WordNet's 26 lexicographer files of nouns, and one for a noun that it lacks. */
enum { NM_NOUN_CLASSES = 27, NM_TYPICAL_PER_ROLE = 12 };

unsigned nm_synset_class(const nm_wordnet *nouns, uint32_t synset);
/* The class of a word's first sense. */
unsigned nm_noun_class(const nm_wordnet *nouns, uint32_t word);

typedef struct nm_verb_profile {
    float totals[NM_ROLES];
    float prepositions[NM_PREPOSITIONS + 1];
    float by_class[NM_NOUN_CLASSES][NM_ROLES];
    /* The commonest nouns of each role that WordNet has, once each. */
    nm_argument typical[NM_ROLES * NM_TYPICAL_PER_ROLE];
    size_t typical_count;
} nm_verb_profile;

/* One thread's profiles, at most one for each set of verbs in the counts. Starts zeroed. */
typedef struct nm_verb_profiles {
    nm_map of_verbs; /* to the profile's address */
    nm_arena arena;
} nm_verb_profiles;

/* NULL when memory runs out. */
const nm_verb_profile *nm_verb_profile_of(nm_verb_profiles *profiles,
                                          const nm_role_sources *sources, nm_role_scratch *scratch,
                                          const nm_candidate *candidate);
void nm_verb_profiles_free(nm_verb_profiles *profiles);

#endif
