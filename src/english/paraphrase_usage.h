/* How the corpus uses a noun: in which number, and with which articles and prepositions. */
#ifndef NM_ENGLISH_PARAPHRASE_USAGE_H
#define NM_ENGLISH_PARAPHRASE_USAGE_H

#include "analysis/stage.h"
#include "corpus/counts.h"
#include "taxonomy/wordnet.h"

enum { NM_LINKING_PREPOSITIONS = 12, NM_USAGE_FORMS = 4 };

typedef struct nm_usage_sources {
    nm_wordnet nouns;
    nm_strings words;
    nm_pairs forms, voices, subjects, objects, noun_prepositions, verb_prepositions, clauses;
    uint32_t form_words[NM_USAGE_FORMS];
} nm_usage_sources;

bool nm_usage_sources_open(nm_usage_sources *sources, const nm_setup *setup, nomina_error *error);

typedef enum nm_noun_kind {
    NM_OTHER_KIND = 1 << 0,
    NM_PERSON_KIND = 1 << 1,
    NM_GROUP_KIND = 1 << 2,
    NM_ACT_KIND = 1 << 3,
    NM_THING_KIND = 1 << 4,
    NM_PLACE_KIND = 1 << 5,
    NM_BODY_KIND = 1 << 6,
    NM_TIME_KIND = 1 << 7,
    NM_PHRASE_KIND = 1 << 8 /* of no noun, but of a modifier of several words */
} nm_noun_kind;

typedef enum nm_countability {
    NM_MASS_NOUN,  /* "steel", and any word of which nothing is known */
    NM_COUNT_NOUN, /* "a bridge" */
    NM_UNIQUE_NOUN /* "the sky" */
} nm_countability;

typedef enum nm_side { NM_BEFORE_PREPOSITION, NM_AFTER_PREPOSITION } nm_side;

typedef struct nm_usage {
    uint32_t word; /* in the counts, or NM_NONE */
    nm_noun_kind kind;
    nm_countability countability;
    bool is_name;       /* by WordNet, however it is written */
    bool is_number;     /* "two" */
    bool is_adverb;     /* "home" and "tomorrow" take no article */
    bool often_plural;  /* "assets" */
    bool often_bare;    /* "stone" */
    float definiteness; /* of a body part, group or place: how many "the" there are for each "a" */
    bool has_lifts[2];
    float lifts[2][NM_LINKING_PREPOSITIONS];
} nm_usage;

/* One thread's memory of the nouns that it has met. A zeroed one is empty. */
typedef struct nm_usages {
    nm_interner lemmas;
    NM_ARRAY(nm_usage) of_lemma;
    nm_buffer text;
} nm_usages;

/* Sets one for each word, valid until the next call. False when memory runs out. */
bool nm_usages_find(nm_usages *usages, const nm_usage_sources *sources,
                    const nomina_compound *compound, nm_usage **found);
void nm_usages_free(nm_usages *usages);

/* NM_NONE for a word that is not among the commonest prepositions. */
uint32_t nm_linking_preposition(nomina_text word);
/* How much likelier the preposition is on that side of this noun than of any. */
double nm_preposition_lift(nm_usages *usages, const nm_usage_sources *sources, nm_usage *noun,
                           nm_side side, uint32_t preposition);

#endif
