/* Tags each letter of an eojeol with its part in a morpheme: a linear chain over hashed features
 * of the syllables and of the lexicon's words among them. */
#ifndef NM_KOREAN_SEGMENTER_H
#define NM_KOREAN_SEGMENTER_H

#include "base/strings.h"
#include "korean/hangul.h"

typedef enum nm_ko_tag {
    NM_KO_OTHER, /* adverbs, determiners, pronouns, punctuation */
    NM_KO_NOUN,
    NM_KO_NOUN_INSIDE,
    NM_KO_NAME,
    NM_KO_NAME_INSIDE,
    NM_KO_SUFFIX,
    NM_KO_SUFFIX_INSIDE,
    NM_KO_PREFIX,
    NM_KO_FOREIGN,
    NM_KO_NUMBER,
    NM_KO_BOUND_NOUN,
    NM_KO_PARTICLE,
    NM_KO_COPULA,     /* 이다 with its endings */
    NM_KO_LIGHT_VERB, /* 하다, 되다 or 시키다 with its endings */
    NM_KO_VERB,
    NM_KO_ENDING,
    NM_KO_TAGS
} nm_ko_tag;

/* What the lexicon knows of a string. */
enum {
    NM_KO_IS_LISTED_NOUN = 1, /* in the dictionary */
    NM_KO_IS_NOUN = 2,        /* mostly a common noun in the training text */
    NM_KO_IS_NAME = 4,
    NM_KO_IS_FREQUENT = 8,
    NM_KO_IS_STEM = 16, /* of a verb or an adjective */
    NM_KO_IS_OTHER = 32
};

enum {
    NM_KO_LONGEST_EOJEOL = 48, /* a longer one is tagged in parts */
    NM_KO_FEATURES = 15,
    NM_KO_FEATURE_ROWS = 1 << 19,
    /* Rows after the hashed ones hold the weight of each tag after each tag. */
    NM_KO_WEIGHT_ROWS = NM_KO_FEATURE_ROWS + NM_KO_TAGS
};

typedef struct nm_ko_segmenter {
    const nm_strings *words;
    const uint8_t *word_classes;
    const int8_t *weights;        /* NM_KO_TAGS to a row */
    const nm_strings *user_nouns; /* kept whole; may be NULL */
} nm_ko_segmenter;

/* An eojeol on its way through the segmenter. */
typedef struct nm_ko_lattice {
    size_t length;
    uint32_t features[NM_KO_LONGEST_EOJEOL][NM_KO_FEATURES];
    int32_t scores[NM_KO_LONGEST_EOJEOL][NM_KO_TAGS];
    int32_t transitions[NM_KO_TAGS][NM_KO_TAGS];
    uint8_t tags[NM_KO_LONGEST_EOJEOL];
} nm_ko_lattice;

/* Tags all the letters. With `nouns_only` they are known to spell a compound. */
void nm_ko_segment(const nm_ko_segmenter *segmenter, nm_ko_letters *letters, bool nouns_only);

/* The two steps that training shares: the length and features of the eojeol at `first`, and the
 * best tags for the scores and transitions. */
void nm_ko_lattice_describe(nm_ko_lattice *lattice, const nm_ko_segmenter *segmenter,
                            const nm_ko_letters *letters, size_t first);
void nm_ko_lattice_decode(nm_ko_lattice *lattice);

#endif
