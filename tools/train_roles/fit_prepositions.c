/* Stochastic gradient descent for the preposition model. */
#include "examples.h"

enum { EPOCHS = 12 };
#define RATE 0.08F

static void learn(nm_preposition_weights *weights, const example *example, float rate)
{
    const nm_preposition_features *features = &example->preposition_features;
    float shares[NM_PREPOSITIONS], total = 0;
    size_t best = nm_score_prepositions(weights, features, shares);
    float highest = shares[best];
    for (size_t i = 0; i < NM_PREPOSITIONS; i++)
        total += shares[i] = expf(shares[i] - highest);
    for (size_t i = 0; i < NM_PREPOSITIONS; i++) {
        float step = rate * (shares[i] / total - (float)(i == example->preposition));
        for (size_t measure = 0; measure < NM_PREPOSITION_MEASURES; measure++)
            weights->measures[measure] -= step * features->measures[i][measure] / 4;
        for (size_t cue = 0; cue < NM_PREPOSITION_CUES; cue++)
            weights->cues[features->cues[cue]][i] -= cue ? step : step / 4;
    }
}

void fit_prepositions(nm_preposition_weights *weights, const example *examples,
                      const nm_id_array *order)
{
    memset(weights, 0, sizeof *weights);
    for (int epoch = 0; epoch < EPOCHS; epoch++)
        for (size_t i = 0; i < order->count; i++)
            if (examples[order->items[i]].preposition < NM_PREPOSITIONS)
                learn(weights, &examples[order->items[i]], RATE * (float)(EPOCHS - epoch) / EPOCHS);
}
