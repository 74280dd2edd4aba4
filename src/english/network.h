/* The shape of the tagger's network, which its trainer shares. A word's context vector and the sum
 * of its feature rows feed a GRU (Cho et al. 2014) in each direction; their two states feed a ReLU
 * layer, and that a softmax each for the tag, the bond and the function. */
#ifndef NM_ENGLISH_NETWORK_H
#define NM_ENGLISH_NETWORK_H

#include "english/lexeme.h"

#define NM_TAGGER_KIND "tagger"

enum {
    NM_CONTEXT_SIZE = 64,
    NM_ROW_SIZE = 32,
    NM_INPUT_SIZE = NM_CONTEXT_SIZE + NM_ROW_SIZE,
    NM_STATE_SIZE = 48,
    NM_GATES_SIZE = 3 * NM_STATE_SIZE, /* reset, update, candidate */
    NM_HIDDEN_SIZE = 48,
    NM_OUTPUT_SIZE = 96,
    NM_FIRST_BOND = NM_TAG_COUNT,
    NM_FIRST_FUNCTION = NM_FIRST_BOND + NM_BOND_COUNT,
    NM_BYTE_UNIT = 32 /* vectors and rows are stored as bytes, in these parts of 1 */
};

_Static_assert(NM_FIRST_FUNCTION + NM_FUNCTION_COUNT <= NM_OUTPUT_SIZE, "too many labels");

/* A Pade approximant, which vectorises. */
static inline float nm_tanh(float x)
{
    x = x < -3 ? -3 : x;
    x = x > 3 ? 3 : x;
    return x * (27 + x * x) / (27 + 9 * x * x);
}

static inline float nm_sigmoid(float x) { return 0.5F + 0.5F * nm_tanh(0.5F * x); }

#endif
