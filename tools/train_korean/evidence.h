/* What the corpus says about each homograph's entry, as directions among the word vectors. */
#ifndef TRAIN_KOREAN_EVIDENCE_H
#define TRAIN_KOREAN_EVIDENCE_H

#include "vectors.h"

typedef enum view {
    OWN_VECTOR,
    IN_DEFINITIONS,
    IN_PHRASES,
    IN_SENTENCES,
    IN_UNTAGGED_TEXT,
    NEXT_TO_IT, /* on the side in question */
    VIEWS
} view;

typedef enum trait { LEVEL, MEANINGS, COMPOUNDS_ON_SIDE, TRAITS } trait;

typedef struct evidence {
    vector views[VIEWS];
    float traits[TRAITS];
} evidence;

typedef struct untagged_use {
    vector contexts;
    float share;
} untagged_use;

/* A zeroed one with its `text` set is ready for indexing. */
typedef struct witness {
    corpus *text;
    const vector *vectors;
    nm_lists passages;      /* noun entry -> its passages and those of the words made from it */
    nm_lists occurrences;   /* term -> passages in which it is a homograph of unknown sense */
    untagged_use *untagged; /* by entry */
    float *term_counts;     /* scratch, zero between uses */
} witness;

/* False when memory runs out, in both. */
bool witness_index(witness *source);
/* Shares the untagged occurrences of each homograph out among its entries, and notes the guesses
 * in the tokens. Hidden passages are left out. */
bool witness_study(witness *source, const vector *vectors);
void witness_free(witness *source);

/* Examples in which `left_out`, a term or NM_NONE, stands on that side of the entry are skipped. */
void gather_evidence(evidence *found, const witness *source, uint32_t noun, nm_ko_side side,
                     uint32_t left_out);

#endif
