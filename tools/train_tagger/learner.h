/* The tagger's network in floating point, and its training by back-propagation. */
#ifndef NM_TOOLS_LEARNER_H
#define NM_TOOLS_LEARNER_H

#include "base/random.h"
#include "english/network.h"
#include "english/tokenizer.h"

enum { TAG, BOND, FUNCTION, LABEL_KINDS };

typedef struct example_token {
    nm_lexeme lexeme;
    uint8_t labels[LABEL_KINDS];
} example_token;

/* Each matrix has a row for each input, and a last one for the bias. */
typedef struct weights {
    float input[NM_INPUT_SIZE + 1][2 * NM_GATES_SIZE];
    float recurrent[2][NM_STATE_SIZE + 1][NM_GATES_SIZE];
    float hidden[2 * NM_STATE_SIZE + 1][NM_HIDDEN_SIZE];
    float output[NM_HIDDEN_SIZE + 1][NM_OUTPUT_SIZE];
} weights;

/* One sentence's values at each layer, or their gradients. */
typedef struct activations {
    float input[NM_LONGEST_SENTENCE + 16][NM_INPUT_SIZE];
    float gates[NM_LONGEST_SENTENCE + 16][2 * NM_GATES_SIZE];
    float recurrent[2][NM_LONGEST_SENTENCE + 16][NM_GATES_SIZE];
    float previous[2][NM_LONGEST_SENTENCE + 16][NM_STATE_SIZE];
    float states[NM_LONGEST_SENTENCE + 16][2 * NM_STATE_SIZE];
    float hidden[NM_LONGEST_SENTENCE + 16][NM_HIDDEN_SIZE];
    float output[NM_LONGEST_SENTENCE + 16][NM_OUTPUT_SIZE];
} activations;

typedef struct learner {
    const int8_t *vectors;
    weights weights, gradients, means, variances;
    float rows[NM_FEATURE_ROWS][NM_ROW_SIZE];
    activations values, errors, masks;
    float masks_pool[1 << 16];
    size_t steps;
    nm_random random;
} learner;

void learner_start(learner *learner, const int8_t *vectors);
/* Gathers a sentence's gradients, and moves its feature rows. */
void learner_learn(learner *learner, const example_token *tokens, size_t count, float rate);
/* Moves the weights by what has been gathered: Kingma and Ba's Adam, with weight decay. */
void learner_step(learner *learner, float rate);
void learner_predict(learner *learner, const example_token *tokens, size_t count,
                     uint8_t (*labels)[LABEL_KINDS]);
void learner_save(learner *learner, nm_model_writer *writer);

#endif
