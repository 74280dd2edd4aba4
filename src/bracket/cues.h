/* What the learned bracketer weighs. Counts are taken as rates, so that the weights serve a corpus
 * of any size. */
#ifndef NM_BRACKET_CUES_H
#define NM_BRACKET_CUES_H

#include "analysis/stage.h"
#include "corpus/counts.h"
#include "learn/vectors.h"
#include "taxonomy/wordnet.h"

#define NM_BRACKETER_KIND "bracketer"

/* Of a modifier and a later word. */
enum {
    NM_CUE_PAIR_RATE,
    NM_CUE_PAIR_SEEN,
    NM_CUE_PAIR_INFORMATION,
    NM_CUE_NEIGHBOUR_RATE,
    NM_CUE_NEIGHBOUR_SHARE,
    NM_CUE_HYPHENATED_RATE,
    NM_CUE_POSSESSIVE_RATE,
    NM_CUE_PREPOSITION_RATE,
    NM_CUE_CLOSED_RATE,
    NM_CUE_LISTED,
    NM_CUE_COSINE,
    NM_CUE_BOTH_NAMES,
    NM_CUE_MODIFIER_IS_NAME,
    NM_CUE_MODIFIER_IS_SYMBOL,
    NM_CUE_MODIFIER_IS_PLURAL,
    NM_CUE_MODIFIER_IS_ING,
    NM_CUE_MODIFIER_IS_TIME,
    NM_CUE_MODIFIER_IS_GROUP,
    NM_CUE_MODIFIER_IS_MATERIAL,
    NM_CUE_MODIFIER_MODIFIES,
    NM_CUE_HEAD_MODIFIES,
    NM_CUE_HEAD_IS_MODIFIED,
    NM_CUE_HEAD_IS_SYMBOL,
    NM_PAIR_CUES
};

/* A link's cues fill the part for any link and, if it joins two single words, the part for such a
 * unit in the modifier or the one for a unit at the head. A unit's part also has the leading
 * dimensions of its words' vectors. The last cue is for a left branch. */
enum {
    NM_CUE_DIMENSIONS = 128,
    NM_UNIT_CUES = NM_PAIR_CUES + 2 * NM_CUE_DIMENSIONS,
    NM_LINK_CUES = NM_PAIR_CUES + 2 * NM_UNIT_CUES + 1
};

typedef struct nm_cue_sources {
    nm_strings words;
    nm_pairs tables[NM_TUPLE_KIND_COUNT];
    nm_wordnet nouns;
    nm_vectors vectors;
} nm_cue_sources;

typedef struct nm_cues {
    float of[NOMINA_MOST_WORDS][NOMINA_MOST_WORDS][NM_PAIR_CUES];
    float vectors[NOMINA_MOST_WORDS][NM_VECTOR_SIZE];
    size_t word_count;
} nm_cues;

bool nm_cue_sources_load(nm_cue_sources *sources, nm_shelf *shelf, const char *counts,
                         nomina_error *error);
/* With `explain`, adds the counts to the compound's evidence. */
void nm_gather_cues(const nm_cue_sources *sources, nm_analysis *analysis, nomina_compound *compound,
                    nm_cues *cues);
/* Adds `times` a link's cues to `totals`. */
void nm_add_link_cues(const nm_cues *cues, size_t first, size_t modifier, size_t head, float times,
                      float totals[NM_LINK_CUES]);

#endif
