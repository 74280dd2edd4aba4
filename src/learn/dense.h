/* A layer of a network in 16-bit fixed point, whose sums are the same on every processor. */
#ifndef NM_LEARN_DENSE_H
#define NM_LEARN_DENSE_H

#include "base/model.h"

enum { NM_DENSE_UNIT = 2048, NM_DENSE_BLOCK = 48 };

/* Inputs come in pairs, and outputs in blocks. */
typedef struct nm_dense {
    const int16_t *weights; /* by block, then pair of inputs, then output */
    const float *biases;
    size_t inputs, outputs;
    bool avx2;
} nm_dense;

/* `matrix` has a row for each input, and a last one for the bias. */
void nm_dense_save(const float *matrix, size_t inputs, size_t outputs, nm_model_writer *writer,
                   const char *name);
bool nm_dense_load(nm_dense *layer, size_t inputs, size_t outputs, const nm_model *model,
                   const char *name, nomina_error *error);
/* `input` counts in parts of NM_DENSE_UNIT. */
void nm_dense_apply(const nm_dense *layer, const int16_t *input, float *output);

static inline int16_t nm_fixed_point(float value, float unit)
{
    value *= unit;
    value = value < -32767 ? -32767 : value;
    return (int16_t)(value < 32767 ? value : 32767);
}

/* The place of the first of the highest scores. */
static inline size_t nm_best_of(const float *scores, size_t count)
{
    size_t best = 0;
    for (size_t i = 1; i < count; i++)
        best = scores[i] > scores[best] ? i : best;
    return best;
}

#endif
