/* Stochastic gradient descent with dropout, on the probability of the roles that a label allows. */
#include "base/random.h"
#include "base/simd.h"
#include "examples.h"

enum { EPOCHS = 25 };
static const float RATE = 0.02F, CUE_RATE = 1.5F, DECAY = 3;
static const float DROP_IN = 0.3F, DROP_HIDDEN = 0.3F, DROP_CUE = 0.3F;
static const float origin_weights[ORIGIN_COUNT] = {1, 0.7F, 0.3F, 0.2F};
/* Factors on the trained odds. They trade a point of identification for the recall of roles, above
 * all of the two rarer ones. */
static const float role_weights[NM_ROLES_AND_NONE] = {1.7F, 1, 1.3F, 0.5F};

typedef struct trainer {
    nm_role_weights *weights;
    /* Each source has its own mix of roles, which its own bias absorbs. */
    float origin_bias[ORIGIN_COUNT][NM_ROLES_AND_NONE];
    nm_random random;
    float rate;
} trainer;

static bool drops(trainer *in, float share) { return nm_random_unit(&in->random) < share; }

static void thin_out(trainer *in, const nm_role_features *whole, nm_role_features *thinned)
{
    thinned->measure_count = whole->measure_count;
    thinned->cue_count = 0;
    for (size_t i = 0; i < whole->measure_count; i++)
        thinned->measures[i] = drops(in, DROP_IN) ? 0 : whole->measures[i] / (1 - DROP_IN);
    for (size_t i = 0; i < whole->cue_count; i++)
        if (!drops(in, DROP_CUE))
            thinned->cues[thinned->cue_count++] = whole->cues[i];
}

NM_VECTORISED static void descend(float *weights, const float *gradient, float step)
{
    for (size_t unit = 0; unit < NM_ROLE_HIDDEN; unit++)
        weights[unit] -= step * gradient[unit];
}

static void learn(trainer *in, const example *example)
{
    nm_role_weights *weights = in->weights;
    nm_role_features features;
    float hidden[NM_ROLE_HIDDEN], gradient[NM_ROLE_HIDDEN] = {0};
    double probability[NM_ROLES_AND_NONE], allowed = 1e-12;
    thin_out(in, &example->features, &features);
    nm_role_hidden(weights, &features, hidden);
    for (size_t unit = 0; unit < NM_ROLE_HIDDEN; unit++)
        hidden[unit] *= drops(in, DROP_HIDDEN) ? 0 : 1 / (1 - DROP_HIDDEN);
    float *bias = in->origin_bias[example->origin];
    memcpy(weights->bias, bias, sizeof weights->bias);
    nm_role_output(weights, &features, hidden, probability);
    for (size_t role = 0; role < NM_ROLES_AND_NONE; role++)
        allowed += example->roles & NM_ROLE_BIT(role) ? probability[role] : 0;
    float step = in->rate * origin_weights[example->origin];
    for (size_t role = 0; role < NM_ROLES_AND_NONE; role++) {
        double target = example->roles & NM_ROLE_BIT(role) ? probability[role] / allowed : 0;
        float excess = (float)(probability[role] - target);
        descend(gradient, weights->output[role], -excess);
        descend(weights->output[role], hidden, step * excess);
        bias[role] -= step * excess;
        for (size_t i = 0; i < features.cue_count; i++)
            weights->cues[features.cues[i] % NM_CUE_BUCKETS][role] -= CUE_RATE * step * excess;
    }
    for (size_t unit = 0; unit < NM_ROLE_HIDDEN; unit++)
        gradient[unit] *= hidden[unit] > 0 ? 1 / (1 - DROP_HIDDEN) : 0;
    descend(weights->hidden_bias, gradient, step);
    for (size_t i = 0; i < features.measure_count; i++)
        if (features.measures[i] != 0)
            descend(weights->input[i], gradient, step * features.measures[i]);
}

static void randomise(trainer *in)
{
    memset(in->weights, 0, sizeof *in->weights);
    for (size_t unit = 0; unit < NM_ROLE_HIDDEN; unit++) {
        for (size_t i = 0; i < NM_MOST_MEASURES; i++)
            in->weights->input[i][unit] = (nm_random_unit(&in->random) - 0.5F) / 8;
        for (size_t role = 0; role < NM_ROLES_AND_NONE; role++)
            in->weights->output[role][unit] = (nm_random_unit(&in->random) - 0.5F) / 4;
    }
}

static void decay(nm_role_weights *weights, float share)
{
    for (size_t i = 0; i < NM_MOST_MEASURES; i++)
        descend(weights->input[i], weights->input[i], share);
    for (size_t role = 0; role < NM_ROLES_AND_NONE; role++)
        descend(weights->output[role], weights->output[role], share);
}

static void finish(trainer *in)
{
    for (size_t role = 0; role < NM_ROLES_AND_NONE; role++) {
        in->weights->bias[role] = in->origin_bias[SAMPLED][role] + logf(role_weights[role]);
        /* Rounded, so that the model packs well. */
        for (size_t i = 0; i < NM_CUE_BUCKETS; i++)
            in->weights->cues[i][role] =
                roundf(in->weights->cues[i][role] * (1 - DROP_CUE) * 128) / 128;
    }
}

bool fit(nm_role_weights *weights, const example *examples, size_t count)
{
    trainer in = {.weights = weights, .random = {1}};
    nm_id_array order = {0};
    for (uint32_t i = 0; i < count; i++)
        if (!examples[i].held_out && !nm_array_push(&order, i)) {
            nm_array_free(&order);
            return false;
        }
    randomise(&in);
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
        in.rate = RATE * (float)(EPOCHS - epoch) / EPOCHS;
        decay(weights, DECAY * in.rate);
        nm_shuffle(&in.random, order.items, order.count);
        for (size_t i = 0; i < order.count; i++)
            learn(&in, &examples[order.items[i]]);
    }
    finish(&in);
    fit_prepositions(&weights->prepositions, examples, &order);
    nm_array_free(&order);
    return true;
}
