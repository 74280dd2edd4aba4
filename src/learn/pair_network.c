#include "learn/pair_network.h"

#include <math.h>

#include "base/random.h"
#include "base/simd.h"
#include "learn/calibration.h"
#include "learn/dense.h"
#include "learn/matrix.h"

enum {
    INPUTS = 2 * NM_PAIR_HALF,
    BATCH = 128,
    NOISE_POOL = 1 << 13,
};

/* Chosen by cross-validation on the training parts of Tratz's and Kim & Baldwin's data. */
enum { EPOCHS = 50, FEWEST_STEPS = 200, MANY_STEPS = 6000, FEWEST_EPOCHS = 10 };
static const float RATE = 0.003F, DECAY_OVER_RUN = 1600, SMOOTHING = 0.08F, HIDDEN_NOISE = 0.5F;
static const float LEAN_DROPOUT = 0.3F, LEAN_DECAY = 0.03F;

/* Few rows call for more noise in the vectors, and less trust in what is seen of single words. */
static float input_noise_for(size_t rows) { return fminf(8.5F * powf(rows, -0.25F), 1.5F); }
static float lean_rate_for(size_t rows) { return fminf((float)rows / 50000, 0.2F); }

static size_t steps_for(size_t rows)
{
    size_t most = NM_MAX(FEWEST_EPOCHS * rows / BATCH, (size_t)MANY_STEPS);
    size_t fewest = NM_MIN(BATCH / 4 + rows, (size_t)FEWEST_STEPS);
    return NM_MAX(NM_MIN(EPOCHS * rows / BATCH, most), fewest);
}

/* One batch on its way through the network, and back. */
typedef struct batch {
    float inputs[BATCH][INPUTS];
    float units[BATCH][NM_PAIR_UNITS];
    float gains[BATCH][NM_PAIR_HIDDEN]; /* of each unit: 0 where it is off */
    float unit_errors[BATCH][NM_PAIR_HIDDEN];
    float *leans[BATCH][2]; /* NULL where dropped */
    float noise[NOISE_POOL + NM_VECTOR_SIZE + NM_PAIR_HIDDEN];
    nm_random random;
    float scores[];
} batch;

static const float *draw_noise(batch *batch)
{
    return batch->noise + nm_random_below(&batch->random, NOISE_POOL);
}

/* Near enough to a standard normal. */
static float draw_normal(nm_random *random)
{
    float sum = 0;
    for (int i = 0; i < 3; i++)
        sum += nm_random_unit(random);
    return 2 * sum - 3;
}

static batch *new_batch(const nm_pair_network *network)
{
    return calloc(1, sizeof(batch) + BATCH * network->outputs * sizeof(float));
}

NM_VECTORISED static void load_inputs(const nm_pair_network *network, batch *batch,
                                      const nm_pair_example *examples, size_t count,
                                      float noisiness)
{
    const nm_pair_task *task = network->task;
    for (size_t row = 0; row < count; row++)
        for (size_t side = 0; side < 2; side++) {
            size_t word = examples[row].words[side];
            const float *vector = task->vectors + word * NM_VECTOR_SIZE, *noise = draw_noise(batch);
            float *inputs = batch->inputs[row] + side * NM_PAIR_HALF;
            for (size_t i = 0; i < NM_VECTOR_SIZE; i++)
                inputs[i] = vector[i] + noisiness * noise[i];
            inputs[NM_VECTOR_SIZE] = 1;
            bool dropped = noisiness > 0 && nm_random_unit(&batch->random) < LEAN_DROPOUT;
            batch->leans[row][side] = dropped ? NULL : network->leans + word * task->label_count;
        }
}

/* Outside training the pool of noise is all zeros. */
NM_VECTORISED static void forward(const nm_pair_network *network, batch *batch)
{
    size_t outputs = network->outputs;
    nm_multiply((nm_matrix){*batch->inputs, INPUTS, 1},
                (nm_matrix){network->hidden, NM_PAIR_HIDDEN, 1}, BATCH, INPUTS, NM_PAIR_HIDDEN,
                *batch->units, NM_PAIR_UNITS);
    for (size_t row = 0; row < BATCH; row++) {
        const float *noise = draw_noise(batch);
        for (size_t i = 0; i < NM_PAIR_HIDDEN; i++) {
            float gain = 1 + HIDDEN_NOISE * noise[i];
            float sum = NM_MAX(batch->units[row][i] + NM_PAIR_RESTING_LEVEL, 0);
            batch->gains[row][i] = gain * sum / 2;
            batch->units[row][i] = gain * sum * sum / 4;
        }
        batch->units[row][NM_PAIR_HIDDEN] = 1;
    }
    nm_multiply((nm_matrix){*batch->units, NM_PAIR_UNITS, 1},
                (nm_matrix){network->output, outputs, 1}, BATCH, NM_PAIR_UNITS, outputs,
                batch->scores, outputs);
    for (size_t row = 0; row < BATCH; row++)
        for (size_t side = 0; side < 2; side++)
            for (size_t i = 0; batch->leans[row][side] && i < network->task->label_count; i++)
                batch->scores[row * outputs + i] += batch->leans[row][side][i];
}

/* Turns the scores into the gradient of the cross-entropy, and moves the leans against it. */
static void measure_errors(const nm_pair_network *network, batch *batch,
                           const nm_pair_example *examples, float lean_rate)
{
    size_t labels = network->task->label_count;
    for (size_t row = 0; row < BATCH; row++) {
        float *errors = batch->scores + row * network->outputs;
        nm_softmax(errors, labels, 1);
        for (size_t i = 0; i < labels; i++)
            errors[i] -= (1 - SMOOTHING) * examples[row].target[i] + SMOOTHING / (float)labels;
        for (size_t side = 0; side < 2; side++) {
            float *lean = batch->leans[row][side];
            for (size_t i = 0; lean && i < labels; i++)
                lean[i] -= lean_rate * (errors[i] + LEAN_DECAY * lean[i]);
        }
    }
}

/* The gradient has the layout of the weights: the hidden layer's, then the output's. */
NM_VECTORISED static void backward(const nm_pair_network *network, batch *batch, float *gradient)
{
    size_t outputs = network->outputs;
    nm_matrix errors = {batch->scores, outputs, 1};
    nm_multiply((nm_matrix){*batch->units, 1, NM_PAIR_UNITS}, errors, NM_PAIR_UNITS, BATCH, outputs,
                gradient + INPUTS * NM_PAIR_HIDDEN, outputs);
    nm_multiply(errors, (nm_matrix){network->output, 1, outputs}, BATCH, network->task->label_count,
                NM_PAIR_HIDDEN, *batch->unit_errors, NM_PAIR_HIDDEN);
    for (size_t row = 0; row < BATCH; row++)
        for (size_t i = 0; i < NM_PAIR_HIDDEN; i++)
            batch->unit_errors[row][i] *= batch->gains[row][i];
    nm_multiply((nm_matrix){*batch->inputs, 1, INPUTS},
                (nm_matrix){*batch->unit_errors, NM_PAIR_HIDDEN, 1}, INPUTS, BATCH, NM_PAIR_HIDDEN,
                gradient, NM_PAIR_HIDDEN);
}

/* AdamW (Loshchilov & Hutter 2019). `state` holds the gradient, its mean and its mean square. The
 * tiny terms keep an idle weight's state from the slow subnormal numbers. */
NM_VECTORISED static void descend(float *restrict weights, float *restrict state, size_t count,
                                  float rate, float decay)
{
    float *mean = state + count, *square = mean + count;
    for (size_t i = 0; i < count; i++) {
        mean[i] += 0.1F * (state[i] + 1e-15F - mean[i]);
        square[i] += 0.01F * (state[i] * state[i] + 1e-12F - square[i]);
        weights[i] -= rate * (mean[i] / sqrtf(square[i]) + decay * weights[i]);
    }
}

static size_t weight_count(const nm_pair_network *network)
{
    return INPUTS * NM_PAIR_HIDDEN + NM_PAIR_UNITS * network->outputs;
}

static void run_steps(nm_pair_network *network, batch *batch, const nm_pair_example *examples,
                      uint32_t *order, size_t count, float *state)
{
    size_t steps = steps_for(count), next = count;
    float decay = DECAY_OVER_RUN / (float)steps;
    for (size_t step = 0; step < steps; step++) {
        nm_pair_example drawn[BATCH];
        for (size_t row = 0; row < BATCH; row++) {
            if (next == count) {
                nm_shuffle(&batch->random, order, count);
                next = 0;
            }
            drawn[row] = examples[order[next++]];
        }
        float pace = 1 - (float)step / (float)steps;
        load_inputs(network, batch, drawn, BATCH, input_noise_for(count));
        forward(network, batch);
        measure_errors(network, batch, drawn, pace * lean_rate_for(count));
        backward(network, batch, state);
        descend(network->hidden, state, weight_count(network), RATE * pace, decay);
    }
}

bool nm_pair_network_train(nm_pair_network *network, const nm_pair_task *task,
                           const nm_pair_example *examples, size_t count, uint64_t seed)
{
    network->task = task;
    network->outputs = nm_pair_outputs(task->label_count);
    size_t weights = weight_count(network);
    network->hidden = calloc(weights + task->word_count * task->label_count, sizeof(float));
    batch *batch = new_batch(network);
    float *state = calloc(3 * weights, sizeof *state);
    uint32_t *order = calloc(count + 1, sizeof *order);
    bool ok = network->hidden && batch && state && order;
    if (ok) {
        network->output = network->hidden + INPUTS * NM_PAIR_HIDDEN;
        network->leans = network->hidden + weights;
        batch->random.state = nm_mix(seed);
        for (size_t i = 0; i < NM_COUNT(batch->noise); i++)
            batch->noise[i] = draw_normal(&batch->random);
        for (size_t i = 0; i < INPUTS * NM_PAIR_HIDDEN; i++)
            network->hidden[i] = 0.02F * draw_normal(&batch->random);
        for (uint32_t i = 0; i < count; i++)
            order[i] = i;
        if (count)
            run_steps(network, batch, examples, order, count, state);
    }
    free(batch);
    free(state);
    free(order);
    return ok;
}

bool nm_pair_network_score(const nm_pair_network *network, const nm_pair_example *examples,
                           size_t count, float *scores)
{
    size_t labels = network->task->label_count;
    batch *batch = new_batch(network);
    if (!batch)
        return false;
    for (size_t start = 0; start < count; start += BATCH) {
        size_t rows = NM_MIN(count - start, (size_t)BATCH);
        load_inputs(network, batch, examples + start, rows, 0);
        forward(network, batch);
        for (size_t row = 0; row < rows; row++)
            memcpy(scores + (start + row) * labels, batch->scores + row * network->outputs,
                   labels * sizeof *scores);
    }
    free(batch);
    return true;
}

void nm_pair_network_free(nm_pair_network *network)
{
    free(network->hidden);
    *network = (nm_pair_network){0};
}
