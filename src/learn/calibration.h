/* From scores to probabilities that mean what they say. */
#ifndef NM_LEARN_CALIBRATION_H
#define NM_LEARN_CALIBRATION_H

#include <stddef.h>

/* Turns scores, each multiplied by `sharpness`, into probabilities. */
void nm_softmax(float *scores, size_t count, float sharpness);

/* Temperature scaling (Guo et al. 2017): the sharpness at which the best label's probability best
 * foretells whether it is right. Both tables have a row of `labels` for each held-out example; a
 * label is right if its target is above 0. */
float nm_fit_sharpness(const float *scores, const float *targets, size_t rows, size_t labels);

#endif
