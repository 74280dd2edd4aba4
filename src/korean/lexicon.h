/* The Korean model: nouns and their senses under a hierarchy of codes, verb patterns, counts and
 * vectors. tools/train_korean writes it. */
#ifndef NM_KOREAN_LEXICON_H
#define NM_KOREAN_LEXICON_H

#include "frames/frames.h"
#include "korean/particles.h"
#include "korean/segmenter.h"
#include "sense/scores.h"

#define NM_KO_MODEL_KIND "korean"

enum {
    NM_KO_DIMENSIONS = 192,
    NM_KO_VECTOR_LENGTH = 40, /* of a stored word vector; so short that it packs into 4 bits */
    NM_KO_DEEPEST_CODE = 8,
    NM_KO_WHOLE = UINT8_MAX /* a share of 1 */
};

/* Counts of pairs, beside those of sense/counts.h. */
typedef enum nm_ko_table {
    NM_KO_SET_PHRASES,  /* a word, and the word after it in a frequent compound */
    NM_KO_WORDS_AFTER,  /* a homograph's entry, and the word after it in an example */
    NM_KO_WORDS_BEFORE, /* the same with the word before it */
    NM_KO_FILLERS,      /* a predicative noun, and the nm_ko_filler_key of a complement */
    NM_KO_TABLES
} nm_ko_table;

const char *nm_ko_table_prefix(nm_ko_table table);

static inline uint32_t nm_ko_filler_key(uint32_t word, nm_ko_case marked)
{
    return word == NM_NONE ? NM_NONE : word * NM_KO_VERB_CASES + marked;
}

typedef struct nm_ko_usage {
    uint8_t with_case[NM_KO_GENITIVE + 1]; /* shares of a word's occurrences */
} nm_ko_usage;

/* A concept below the codes: a dictionary entry, or a noun that only the training text has. */
typedef struct nm_ko_entry {
    uint32_t profile; /* NM_NONE unless it is a homograph */
    uint16_t examples;
    uint8_t verbal; /* the share of its occurrences that have a light verb */
    uint8_t flags;
} nm_ko_entry;

enum { NM_KO_IN_DICTIONARY = 1, NM_KO_PROPER = 2 };

typedef enum nm_ko_side { NM_KO_AS_MODIFIER, NM_KO_AS_HEAD } nm_ko_side;

/* What a homograph's entry expects of the noun next to it: its score, on either side, is
 * bias + scale * (direction . the neighbour's vector). */
typedef struct nm_ko_profile {
    int8_t direction[2][NM_KO_DIMENSIONS];
    float scale[2], bias[2];
    float log_share; /* of its headword's occurrences in running text */
} nm_ko_profile;

typedef struct nm_ko_weights {
    nm_sense_mixture base_cca, base_cca_cpa; /* equation 9 */
} nm_ko_weights;

/* The codes that the rules of recovery speak of. */
typedef struct nm_ko_landmarks {
    uint32_t concrete, agent, group, person, job_title, place, time, organisation;
} nm_ko_landmarks;

typedef struct nm_ko_lexicon {
    nm_taxonomy taxonomy; /* codes first, then entries, each named by its id */
    nm_strings glosses;   /* by concept */
    nm_strings
        origins; /* by profile: a homograph in Hanja, or the word that it was borrowed from */
    uint32_t code_count, noun_count; /* the words that have a usage and a vector come first */
    const nm_ko_entry *entries;      /* by concept */
    const nm_ko_usage *usages;
    const int8_t *vectors;
    const nm_ko_profile *profiles;
    const uint16_t *ending_codes;   /* by syllable: the usual code of nouns that end in it */
    const uint16_t *hanja_readings; /* as nm_ko_final_of takes them */
    nm_ko_weights weights;
    nm_ko_landmarks landmarks;
    nm_ko_segmenter segmenter;
    nm_frames patterns; /* by concept */
    nm_sense_counts counts;
    nm_pairs tables[NM_KO_TABLES];
} nm_ko_lexicon;

/* It points into itself, and so must stay where it is loaded. */
bool nm_ko_lexicon_load(nm_ko_lexicon *lexicon, const nm_model *model, nomina_error *error);

/* Codes and entries have one parent at most. */
static inline uint32_t nm_ko_parent(const nm_ko_lexicon *lexicon, uint32_t concept)
{
    nm_ids parents = nm_lists_get(&lexicon->taxonomy.parents, concept);
    return parents.count ? parents.items[0] : NM_NONE;
}

/* NM_NONE if there is no such code. */
uint32_t nm_ko_code_named(const nm_ko_lexicon *lexicon, nomina_text name);

bool nm_ko_is_surname(nomina_text name);
/* Whether it is a common surname and two more syllables. */
bool nm_ko_is_personal_name(nomina_text name);

#endif
