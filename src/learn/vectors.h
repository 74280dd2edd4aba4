/* English word vectors, four bits to a dimension. docs/training.md says how they are made. */
#ifndef NM_LEARN_VECTORS_H
#define NM_LEARN_VECTORS_H

#include "base/shelf.h"
#include "base/strings.h"

#define NM_VECTORS_KIND "word vectors"
enum { NM_VECTOR_SIZE = 256, NM_VECTOR_BYTES = NM_VECTOR_SIZE / 2 };
/* Max's (1960) best step for 16 even levels over a normal distribution. */
#define NM_VECTOR_STEP 0.3352F

/* The means of kinds of word are listed too: these, and endings such as "-itis". */
#define NM_ANY_NAME "<name>"
#define NM_ANY_SYMBOL "<symbol>"
#define NM_ANY_WORD "<word>"
enum { NM_SHORTEST_ENDING = 2, NM_LONGEST_ENDING = 6 };

/* A read-only view of a model. */
typedef struct nm_vectors {
    nm_strings words;      /* folded, the commonest first */
    const uint8_t *levels; /* byte i of a word holds dimensions i and i + NM_VECTOR_BYTES */
    uint64_t fingerprint;
} nm_vectors;

bool nm_vectors_load(nm_vectors *vectors, nm_shelf *shelf, nomina_error *error);

/* NM_NONE for a word without a vector. Rare inflected forms have none, so give lemmas. */
static inline uint32_t nm_vectors_find(const nm_vectors *vectors, nomina_text folded)
{
    return nm_strings_find(&vectors->words, folded);
}

/* Adds a multiple of the word's vector, whose dimensions have a mean square near 1, to `sum`. False
 * for NM_NONE. */
bool nm_vectors_add(const nm_vectors *vectors, uint32_t word, float weight, float *sum);
/* 0 if either word is NM_NONE. */
float nm_vectors_cosine(const nm_vectors *vectors, uint32_t first, uint32_t second);
/* Scales a vector to a mean square of 1. */
void nm_vector_normalise(float *vector);

#endif
