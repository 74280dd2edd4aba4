#include "learn/calibration.h"

#include <math.h>

#include "learn/dense.h"

void nm_softmax(float *scores, size_t count, float sharpness)
{
    float best = scores[nm_best_of(scores, count)], total = 0;
    for (size_t i = 0; i < count; i++)
        total += scores[i] = expf(sharpness * (scores[i] - best));
    for (size_t i = 0; i < count; i++)
        scores[i] /= total;
}

static double surprise(const float *scores, const float *targets, size_t rows, size_t labels,
                       float sharpness)
{
    /* The prior keeps a few rows that all came out right from making the model certain. */
    double sum = pow(logf(sharpness), 2);
    for (size_t row = 0; row < rows; row++, scores += labels, targets += labels) {
        size_t best = nm_best_of(scores, labels);
        double odds_against = 1e-9;
        for (size_t i = 0; i < labels; i++)
            odds_against += i == best ? 0 : expf(sharpness * (scores[i] - scores[best]));
        sum += log1p(targets[best] > 0 ? odds_against : 1 / odds_against);
    }
    return sum;
}

float nm_fit_sharpness(const float *scores, const float *targets, size_t rows, size_t labels)
{
    float low = 0.02F, high = 4;
    while (high - low > 0.005F) {
        float lower = low + (high - low) / 3, higher = high - (high - low) / 3;
        if (surprise(scores, targets, rows, labels, lower) <
            surprise(scores, targets, rows, labels, higher))
            high = higher;
        else
            low = lower;
    }
    return (low + high) / 2;
}
