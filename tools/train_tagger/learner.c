#include "learner.h"

#include <cblas.h>
#include <math.h>

#include "base/simd.h"
#include "learn/dense.h"
#include "treebank.h"

enum { STATE = NM_STATE_SIZE, WEIGHT_COUNT = sizeof(weights) / sizeof(float) };

static const size_t first_outputs[LABEL_KINDS + 1] = {0, NM_FIRST_BOND, NM_FIRST_FUNCTION,
                                                      NM_FIRST_FUNCTION + NM_FUNCTION_COUNT};
static const float loss_weights[LABEL_KINDS] = {1, 2, 0.7F};
static const float DROPOUT = 0.18F, WORD_DROPOUT = 0.04F, ROW_RATE = 5, ROW_DECAY = 0.1F;

static void randomise(learner *learner, float *values, size_t count, float bound)
{
    for (size_t i = 0; i < count; i++)
        values[i] = (2 * nm_random_unit(&learner->random) - 1) * bound;
}

void learner_start(learner *learner, const int8_t *vectors)
{
    learner->vectors = vectors;
    randomise(learner, (float *)&learner->weights, WEIGHT_COUNT, 0.14F);
    randomise(learner, (float *)learner->rows, sizeof learner->rows / sizeof(float), 0.01F);
    for (size_t i = 0; i < NM_COUNT(learner->masks_pool); i++)
        learner->masks_pool[i] = nm_random_unit(&learner->random) < DROPOUT ? 0 : 1 / (1 - DROPOUT);
}

static void apply(const float *matrix, int inputs, int outputs, int count, const float *in,
                  float *out)
{
    for (int t = 0; t < count; t++)
        memcpy(out + t * outputs, matrix + inputs * outputs, outputs * sizeof *out);
    cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, count, outputs, inputs, 1, in, inputs,
                matrix, outputs, 1, out, outputs);
}

/* Adds to the matrix's gradient and, if `in_errors` is not NULL, sets those. */
static void apply_back(const float *matrix, float *gradient, int inputs, int outputs, int count,
                       const float *in, const float *out_errors, float *in_errors)
{
    cblas_sgemm(CblasRowMajor, CblasTrans, CblasNoTrans, inputs, outputs, count, 1, in, inputs,
                out_errors, outputs, 1, gradient, outputs);
    for (int t = 0; t < count; t++)
        cblas_saxpy(outputs, 1, out_errors + t * outputs, 1, gradient + inputs * outputs, 1);
    if (in_errors)
        cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasTrans, count, inputs, outputs, 1, out_errors,
                    outputs, matrix, outputs, 0, in_errors, inputs);
}

NM_VECTORISED static void multiply(float *restrict values, const float *restrict by, size_t count)
{
    for (size_t i = 0; i < count; i++)
        values[i] *= by[i];
}

static void drop_out(learner *learner, float *values, float *mask, size_t count)
{
    for (size_t done = 0; done < count; done += 32) {
        uint32_t start = nm_random_below(&learner->random, NM_COUNT(learner->masks_pool) - 32);
        memcpy(mask + done, learner->masks_pool + start, 32 * sizeof *mask);
    }
    multiply(values, mask, count);
}

NM_VECTORISED static void embed(const learner *learner, nm_lexeme lexeme, float *restrict input)
{
    memset(input, 0, NM_INPUT_SIZE * sizeof *input);
    for (size_t i = 0; lexeme.word != NM_NONE && i < NM_CONTEXT_SIZE; i++)
        input[i] =
            (float)learner->vectors[(size_t)lexeme.word * NM_CONTEXT_SIZE + i] / NM_BYTE_UNIT;
    for (size_t feature = 0; feature < NM_LEXEME_FEATURES; feature++)
        for (size_t i = 0; i < NM_ROW_SIZE; i++)
            input[NM_CONTEXT_SIZE + i] += learner->rows[lexeme.rows[feature]][i];
}

/* Leaves the gates' values in place of their inputs. */
NM_VECTORISED static void recur(learner *learner, size_t side, size_t count)
{
    activations *values = &learner->values;
    const float *matrix = learner->weights.recurrent[side][0];
    float state[STATE] = {0};
    for (size_t step = 0; step < count; step++) {
        size_t t = side ? count - 1 - step : step;
        float *restrict gates = values->gates[t] + side * NM_GATES_SIZE;
        float *restrict own = values->recurrent[side][t];
        memcpy(values->previous[side][t], state, sizeof state);
        memcpy(own, matrix + STATE * NM_GATES_SIZE, NM_GATES_SIZE * sizeof *own);
        cblas_sgemv(CblasRowMajor, CblasTrans, STATE, NM_GATES_SIZE, 1, matrix, NM_GATES_SIZE,
                    state, 1, 1, own, 1);
        for (size_t i = 0; i < STATE; i++) {
            float reset = gates[i] = nm_sigmoid(gates[i] + own[i]);
            float update = gates[STATE + i] = nm_sigmoid(gates[STATE + i] + own[STATE + i]);
            float fresh = gates[2 * STATE + i] =
                nm_tanh(gates[2 * STATE + i] + reset * own[2 * STATE + i]);
            state[i] = fresh + update * (state[i] - fresh);
        }
        memcpy(values->states[t] + side * STATE, state, sizeof state);
    }
}

NM_VECTORISED static void recur_back(learner *learner, size_t side, size_t count)
{
    activations *values = &learner->values, *errors = &learner->errors;
    const float *matrix = learner->weights.recurrent[side][0];
    float carried[STATE] = {0};
    for (size_t step = count; step-- > 0;) {
        size_t t = side ? count - 1 - step : step;
        const float *gates = values->gates[t] + side * NM_GATES_SIZE;
        float *restrict in = errors->gates[t] + side * NM_GATES_SIZE;
        float *restrict own = errors->recurrent[side][t];
        for (size_t i = 0; i < STATE; i++) {
            float reset = gates[i], update = gates[STATE + i], fresh = gates[2 * STATE + i];
            float error = carried[i] + errors->states[t][side * STATE + i];
            float fresh_error = in[2 * STATE + i] = error * (1 - update) * (1 - fresh * fresh);
            own[2 * STATE + i] = fresh_error * reset;
            own[STATE + i] = in[STATE + i] =
                error * (values->previous[side][t][i] - fresh) * update * (1 - update);
            own[i] = in[i] =
                fresh_error * values->recurrent[side][t][2 * STATE + i] * reset * (1 - reset);
            carried[i] = error * update;
        }
        cblas_sgemv(CblasRowMajor, CblasNoTrans, STATE, NM_GATES_SIZE, 1, matrix, NM_GATES_SIZE,
                    own, 1, 1, carried, 1);
    }
    apply_back(matrix, learner->gradients.recurrent[side][0], STATE, NM_GATES_SIZE, (int)count,
               values->previous[side][0], errors->recurrent[side][0], NULL);
}

static void run_forward(learner *learner, const example_token *tokens, int count, bool training)
{
    activations *values = &learner->values;
    const weights *weights = &learner->weights;
    for (int t = 0; t < count; t++) {
        nm_lexeme lexeme = tokens[t].lexeme;
        if (training && lexeme.word > 1000 && nm_random_unit(&learner->random) < WORD_DROPOUT)
            lexeme.word = NM_NONE;
        embed(learner, lexeme, values->input[t]);
    }
    if (training)
        drop_out(learner, values->input[0], learner->masks.input[0], count * NM_INPUT_SIZE);
    apply(weights->input[0], NM_INPUT_SIZE, 2 * NM_GATES_SIZE, count, values->input[0],
          values->gates[0]);
    recur(learner, 0, count);
    recur(learner, 1, count);
    if (training)
        drop_out(learner, values->states[0], learner->masks.states[0], count * 2 * STATE);
    apply(weights->hidden[0], 2 * STATE, NM_HIDDEN_SIZE, count, values->states[0],
          values->hidden[0]);
    for (int t = 0; t < count; t++)
        for (size_t i = 0; i < NM_HIDDEN_SIZE; i++)
            values->hidden[t][i] = NM_MAX(values->hidden[t][i], 0);
    apply(weights->output[0], NM_HIDDEN_SIZE, NM_OUTPUT_SIZE, count, values->hidden[0],
          values->output[0]);
}

static void set_output_errors(const float *scores, const uint8_t *labels, float *errors)
{
    memset(errors, 0, NM_OUTPUT_SIZE * sizeof *errors);
    for (size_t kind = 0; kind < LABEL_KINDS; kind++) {
        size_t first = first_outputs[kind], count = first_outputs[kind + 1] - first;
        if (labels[kind] == UNLABELLED)
            continue;
        float best = scores[first + nm_best_of(scores + first, count)], total = 0;
        for (size_t i = first; i < first + count; i++)
            total += errors[i] = expf(NM_MAX(scores[i] - best, -20));
        for (size_t i = first; i < first + count; i++)
            errors[i] =
                loss_weights[kind] * (errors[i] / total - (float)(i == first + labels[kind]));
    }
}

NM_VECTORISED static void move_rows(learner *learner, nm_lexeme lexeme, const float *errors,
                                    float rate)
{
    for (size_t feature = 0; feature < NM_LEXEME_FEATURES; feature++) {
        float *row = learner->rows[lexeme.rows[feature]];
        for (size_t i = 0; i < NM_ROW_SIZE; i++)
            row[i] -= rate * (ROW_RATE * errors[i] + ROW_DECAY * row[i]);
    }
}

void learner_learn(learner *learner, const example_token *tokens, size_t count, float rate)
{
    activations *values = &learner->values, *errors = &learner->errors;
    const weights *weights = &learner->weights;
    struct weights *gradients = &learner->gradients;
    int length = (int)count;
    run_forward(learner, tokens, length, true);
    for (size_t t = 0; t < count; t++)
        set_output_errors(values->output[t], tokens[t].labels, errors->output[t]);
    apply_back(weights->output[0], gradients->output[0], NM_HIDDEN_SIZE, NM_OUTPUT_SIZE, length,
               values->hidden[0], errors->output[0], errors->hidden[0]);
    for (size_t t = 0; t < count; t++)
        for (size_t i = 0; i < NM_HIDDEN_SIZE; i++)
            errors->hidden[t][i] *= (float)(values->hidden[t][i] > 0);
    apply_back(weights->hidden[0], gradients->hidden[0], 2 * STATE, NM_HIDDEN_SIZE, length,
               values->states[0], errors->hidden[0], errors->states[0]);
    multiply(errors->states[0], learner->masks.states[0], count * 2 * STATE);
    recur_back(learner, 0, count);
    recur_back(learner, 1, count);
    apply_back(weights->input[0], gradients->input[0], NM_INPUT_SIZE, 2 * NM_GATES_SIZE, length,
               values->input[0], errors->gates[0], errors->input[0]);
    multiply(errors->input[0], learner->masks.input[0], count * NM_INPUT_SIZE);
    for (size_t t = 0; t < count; t++)
        move_rows(learner, tokens[t].lexeme, errors->input[t] + NM_CONTEXT_SIZE, rate);
}

NM_VECTORISED void learner_step(learner *learner, float rate)
{
    float *restrict weights = (float *)&learner->weights, *restrict gradients =
                                                              (float *)&learner->gradients;
    float *restrict means = (float *)&learner->means, *restrict variances =
                                                          (float *)&learner->variances;
    float corrected = rate * sqrtf(1 - powf(0.99F, (float)++learner->steps));
    for (size_t i = 0; i < WEIGHT_COUNT; i++) {
        means[i] += 0.1F * (gradients[i] + 1e-20F - means[i]);
        variances[i] += 0.01F * (gradients[i] * gradients[i] + 1e-12F - variances[i]);
        weights[i] -= corrected * means[i] / sqrtf(variances[i]) + rate * 0.04F * weights[i];
        gradients[i] = 0;
    }
}

void learner_predict(learner *learner, const example_token *tokens, size_t count,
                     uint8_t (*labels)[LABEL_KINDS])
{
    run_forward(learner, tokens, (int)count, false);
    for (size_t t = 0; t < count; t++)
        for (size_t kind = 0; kind < LABEL_KINDS; kind++)
            labels[t][kind] = (uint8_t)nm_best_of(learner->values.output[t] + first_outputs[kind],
                                                  first_outputs[kind + 1] - first_outputs[kind]);
}

void learner_save(learner *learner, nm_model_writer *writer)
{
    /* The rewritten sentences are rich in compounds and short of names; this evens that out, by
     * amounts chosen on dev. */
    learner->weights.output[NM_HIDDEN_SIZE][NM_FIRST_BOND + NM_BOND_NONE] += 0.9F;
    learner->weights.output[NM_HIDDEN_SIZE][NM_TAG_PROPER_NOUN] += 1.5F;
    static int8_t rows[NM_FEATURE_ROWS][NM_ROW_SIZE];
    for (size_t row = 0; row < NM_FEATURE_ROWS; row++)
        for (size_t i = 0; i < NM_ROW_SIZE; i++)
            rows[row][i] =
                (int8_t)lroundf(fmaxf(-127, fminf(127, learner->rows[row][i] * NM_BYTE_UNIT)));
    nm_model_add(writer, rows, sizeof rows, "rows");
    const weights *weights = &learner->weights;
    nm_dense_save(weights->input[0], NM_INPUT_SIZE, 2 * NM_GATES_SIZE, writer, "input");
    nm_dense_save(weights->recurrent[0][0], STATE, NM_GATES_SIZE, writer, "forward");
    nm_dense_save(weights->recurrent[1][0], STATE, NM_GATES_SIZE, writer, "backward");
    nm_dense_save(weights->hidden[0], 2 * STATE, NM_HIDDEN_SIZE, writer, "hidden");
    nm_dense_save(weights->output[0], NM_HIDDEN_SIZE, NM_OUTPUT_SIZE, writer, "output");
}
