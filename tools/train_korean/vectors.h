/* Unit vectors for terms and for homographs' entries, from the company that they keep. */
#ifndef TRAIN_KOREAN_VECTORS_H
#define TRAIN_KOREAN_VECTORS_H

#include "corpus.h"
#include "korean/lexicon.h"

typedef struct vector {
    float at[NM_KO_DIMENSIONS];
} vector;

/* A row for each term, then one for each entry; zero where nothing is known. Hidden passages are
 * left out. To be freed; NULL when memory runs out. */
vector *train_vectors(const corpus *text);

static inline uint32_t entry_row(const corpus *text, uint32_t entry_index)
{
    return text->terms.strings.count + entry_index;
}

float vector_dot(const vector *a, const vector *b);
void vector_add(vector *sum, float weight, const vector *term);
/* Divides by the length plus `damping`, which keeps a sum of little evidence short. */
void vector_normalise(vector *v, float damping);
/* Rounds a unit vector, stretched to a `length` of at most 127. */
void vector_store(int8_t *stored, const vector *unit, float length);

#endif
