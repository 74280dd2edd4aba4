/* A network with one hidden layer that labels a pair of words from their vectors. Each word of the
 * training data also has a lean of its own towards each label. */
#ifndef NM_LEARN_PAIR_NETWORK_H
#define NM_LEARN_PAIR_NETWORK_H

#include "learn/dense.h"
#include "learn/vectors.h"

enum {
    NM_PAIR_HIDDEN = 288,
    /* A unit gives max(sum + this, 0)^2 / 4, so the network starts out nearly linear. */
    NM_PAIR_RESTING_LEVEL = 1,
    /* Each word's inputs, and the hidden units, end with a constant 1 and padding. */
    NM_PAIR_HALF = NM_VECTOR_SIZE + 8,
    NM_PAIR_UNITS = NM_PAIR_HIDDEN + 16
};

/* The labels, padded to whole blocks. */
static inline size_t nm_pair_outputs(size_t labels)
{
    return (labels + NM_DENSE_BLOCK - 1) / NM_DENSE_BLOCK * NM_DENSE_BLOCK;
}

_Static_assert(NM_PAIR_HIDDEN % NM_DENSE_BLOCK == 0 && NM_DENSE_BLOCK % 16 == 0,
               "layers are whole blocks, and blocks whole tiles of a product");

typedef struct nm_pair_example {
    uint32_t words[2];
    const float *target; /* a share for each label */
} nm_pair_example;

typedef struct nm_pair_task {
    const float *vectors; /* by word */
    size_t word_count, label_count;
} nm_pair_task;

typedef struct nm_pair_network {
    const nm_pair_task *task;
    size_t outputs;
    float *hidden; /* 2 * NM_PAIR_HALF by NM_PAIR_HIDDEN */
    float *output; /* NM_PAIR_UNITS by outputs */
    float *leans;  /* by word, then label */
} nm_pair_network;

/* Fills a zeroed network. This and the next are false when memory runs out. */
bool nm_pair_network_train(nm_pair_network *network, const nm_pair_task *task,
                           const nm_pair_example *examples, size_t count, uint64_t seed);
/* Sets a row of `scores` for each example, with one for each label. */
bool nm_pair_network_score(const nm_pair_network *network, const nm_pair_example *examples,
                           size_t count, float *scores);
void nm_pair_network_free(nm_pair_network *network);

#endif
