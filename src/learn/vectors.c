#include "learn/vectors.h"

#include <math.h>

#include "base/simd.h"

bool nm_vectors_load(nm_vectors *vectors, nm_shelf *shelf, nomina_error *error)
{
    const nm_model *model = nm_shelf_shipped(shelf, "english-vectors", NM_VECTORS_KIND, error);
    const uint64_t *fingerprint;
    if (!model || !nm_strings_load(&vectors->words, model, "", "words", error) ||
        !(vectors->levels =
              nm_model_exact(model, NM_VECTOR_BYTES, vectors->words.count, error, "levels")) ||
        !(fingerprint = nm_model_exact(model, sizeof *fingerprint, 1, error, "fingerprint")))
        return false;
    vectors->fingerprint = *fingerprint;
    return true;
}

/* In half steps from zero. */
static inline int16_t low_level(uint8_t byte) { return (int16_t)(2 * (byte & 15) - 15); }
static inline int16_t high_level(uint8_t byte) { return (int16_t)(2 * (byte >> 4) - 15); }

NM_VECTORISED static void add_levels(const uint8_t *restrict levels, float scale,
                                     float *restrict sum)
{
    for (size_t i = 0; i < NM_VECTOR_BYTES; i++) {
        sum[i] += scale * low_level(levels[i]);
        sum[i + NM_VECTOR_BYTES] += scale * high_level(levels[i]);
    }
}

bool nm_vectors_add(const nm_vectors *vectors, uint32_t word, float weight, float *sum)
{
    if (word == NM_NONE)
        return false;
    add_levels(vectors->levels + (size_t)word * NM_VECTOR_BYTES, weight * NM_VECTOR_STEP / 2, sum);
    return true;
}

NM_VECTORISED static int dot(const uint8_t *a, const uint8_t *b)
{
    int sum = 0;
    for (size_t i = 0; i < NM_VECTOR_BYTES; i++)
        sum += (int16_t)(low_level(a[i]) * low_level(b[i]) + high_level(a[i]) * high_level(b[i]));
    return sum;
}

float nm_vectors_cosine(const nm_vectors *vectors, uint32_t first, uint32_t second)
{
    if (first == NM_NONE || second == NM_NONE)
        return 0;
    const uint8_t *a = vectors->levels + (size_t)first * NM_VECTOR_BYTES;
    const uint8_t *b = vectors->levels + (size_t)second * NM_VECTOR_BYTES;
    return (float)dot(a, b) / sqrtf((float)dot(a, a) * (float)dot(b, b));
}

void nm_vector_normalise(float *vector)
{
    enum { LANES = 16 };
    float sums[LANES] = {0}, squares = 1e-12F;
    for (size_t start = 0; start < NM_VECTOR_SIZE; start += LANES)
        for (size_t i = 0; i < LANES; i++)
            sums[i] += vector[start + i] * vector[start + i];
    for (size_t i = 0; i < LANES; i++)
        squares += sums[i];
    float scale = sqrtf(NM_VECTOR_SIZE / squares);
    for (size_t i = 0; i < NM_VECTOR_SIZE; i++)
        vector[i] *= scale;
}
