/* From a head noun to its root verbs (Fokkens 2007, section 3.2.1). */
#ifndef NM_ROLE_ROOTS_H
#define NM_ROLE_ROOTS_H

#include "base/lists.h"
#include "base/shelf.h"
#include "base/strings.h"

#define NM_ROOTS_KIND "root verbs"
enum { NM_MOST_ROOTS = 4, NM_LONGEST_ROOT = 48 };

/* What a noun names, seen from its verb, and how the link is known. */
enum {
    NM_NAMES_EVENT = 1,
    NM_NAMES_AGENT = 2,
    NM_NAMES_MEANS = 4,
    NM_NAMES_RESULT = 8,
    NM_NAMES_STATE = 16,
    NM_NAMES_OTHER = 32,
    NM_VERB_FROM_NOUN = 64, /* "table": the noun came first */
    NM_GUESSED = 128,       /* by spelling alone */
    NM_DERIVATION_BITS = 8
};

typedef struct nm_derivation {
    uint8_t kinds;
    uint8_t share; /* of the noun's uses that are in a sense linked to the verb, out of 255 */
} nm_derivation;

typedef struct nm_root_lexicon {
    nm_strings nouns, verbs;
    nm_lists roots;                   /* noun -> verbs, the likeliest first */
    const nm_derivation *derivations; /* parallel to roots.items */
} nm_root_lexicon;

typedef struct nm_roots {
    const nm_model *model;
    /* The shipped lexicon, whose verbs are all of WordNet's; then NOMLEX and CatVar if installed.
     */
    nm_root_lexicon lexicons[3];
    size_t lexicon_count;
    nm_strings spellings; /* in pairs: an American spelling, then its British one */
} nm_roots;

bool nm_roots_open(nm_roots *roots, nm_shelf *shelf, nomina_error *error);

/* "honor" for "honour" and the reverse; absent for a word that has one spelling. */
nomina_text nm_other_spelling(const nm_roots *roots, nomina_text word);

typedef struct nm_root {
    char verb[NM_LONGEST_ROOT];
    nm_derivation derivation;
} nm_root;

typedef struct nm_root_set {
    nm_root items[NM_MOST_ROOTS];
    size_t count;
} nm_root_set;

/* Says whether a word is a verb. */
typedef bool nm_verb_test(const void *context, nomina_text word);

/* The root verbs of a folded lemma, each once, in the noun's own spelling. A noun that no lexicon
 * lists goes through the suffix rules, which also accept the verbs of `is_verb` (may be NULL). */
void nm_roots_find(const nm_roots *roots, nomina_text noun, nm_verb_test *is_verb,
                   const void *context, nm_root_set *found);

/* The first verb that a suffix rule makes of `noun`. False if there is none. */
bool nm_root_by_suffix(nomina_text noun, nm_verb_test *is_verb, const void *context, nm_root *root);

#endif
