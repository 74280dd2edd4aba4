#include "learn/dense.h"

#include <math.h>
#include <string.h>
#ifdef __x86_64__
#include <immintrin.h>
#endif

static const float SUM_UNIT = 1.0F / NM_DENSE_UNIT / NM_DENSE_UNIT;

void nm_dense_save(const float *matrix, size_t inputs, size_t outputs, nm_model_writer *writer,
                   const char *name)
{
    nm_model_add(writer, matrix + inputs * outputs, outputs * sizeof *matrix, "%s.biases", name);
    nm_model_add(writer, NULL, 0, "%s.weights", name);
    for (size_t block = 0; block < outputs; block += NM_DENSE_BLOCK)
        for (size_t input = 0; input < inputs; input += 2) {
            int16_t pairs[2 * NM_DENSE_BLOCK];
            for (size_t i = 0; i < 2 * NM_DENSE_BLOCK; i++)
                pairs[i] = nm_fixed_point(
                    roundf(matrix[(input + i % 2) * outputs + block + i / 2] * NM_DENSE_UNIT), 1);
            nm_model_extend(writer, pairs, sizeof pairs);
        }
}

bool nm_dense_load(nm_dense *layer, size_t inputs, size_t outputs, const nm_model *model,
                   const char *name, nomina_error *error)
{
    *layer = (nm_dense){.inputs = inputs, .outputs = outputs};
#ifdef __x86_64__
    layer->avx2 = __builtin_cpu_supports("avx2");
#endif
    return (layer->biases =
                nm_model_exact(model, sizeof(float), outputs, error, "%s.biases", name)) &&
           (layer->weights = nm_model_exact(model, sizeof(int16_t), inputs * outputs, error,
                                            "%s.weights", name));
}

#ifdef __x86_64__
__attribute__((target("avx2"))) static void apply_with_avx2(const nm_dense *layer,
                                                            const int16_t *input, float *output)
{
    enum { LANES = 8, REGISTERS = NM_DENSE_BLOCK / LANES };
    const __m256i *weights = (const __m256i *)layer->weights;
    for (size_t block = 0; block < layer->outputs; block += NM_DENSE_BLOCK) {
        /* In this type the compiler keeps each sum in one register. */
        __v8su sums[REGISTERS] = {0};
#pragma GCC unroll 4
        for (size_t i = 0; i < layer->inputs; i += 2, weights += REGISTERS) {
            int32_t pair;
            memcpy(&pair, input + i, sizeof pair);
            __m256i pairs = _mm256_set1_epi32(pair);
            for (size_t r = 0; r < REGISTERS; r++)
                sums[r] += (__v8su)_mm256_madd_epi16(pairs, weights[r]);
        }
        for (size_t r = 0; r < REGISTERS; r++) {
            __m256 sum =
                _mm256_mul_ps(_mm256_cvtepi32_ps((__m256i)sums[r]), _mm256_set1_ps(SUM_UNIT));
            size_t at = block + r * LANES;
            _mm256_storeu_ps(output + at, _mm256_add_ps(sum, _mm256_loadu_ps(layer->biases + at)));
        }
    }
}
#endif

void nm_dense_apply(const nm_dense *layer, const int16_t *input, float *output)
{
#ifdef __x86_64__
    if (layer->avx2) {
        apply_with_avx2(layer, input, output);
        return;
    }
#endif
    const int16_t *weights = layer->weights;
    for (size_t block = 0; block < layer->outputs; block += NM_DENSE_BLOCK) {
        uint32_t sums[NM_DENSE_BLOCK] = {0};
        for (size_t i = 0; i < layer->inputs; i += 2, weights += 2 * NM_DENSE_BLOCK)
            for (size_t j = 0; j < NM_DENSE_BLOCK; j++)
                sums[j] += (uint32_t)(weights[2 * j] * input[i]) +
                           (uint32_t)(weights[2 * j + 1] * input[i + 1]);
        for (size_t j = 0; j < NM_DENSE_BLOCK; j++)
            output[block + j] = (float)(int32_t)sums[j] * SUM_UNIT + layer->biases[block + j];
    }
}
