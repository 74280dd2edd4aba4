#include "learn/matrix.h"

#include <string.h>

#include "base/array.h"
#include "base/simd.h"

enum { LANES = 8, TILE_ROWS = 4, TILE_COLUMNS = 2 * LANES, PANEL_ROWS = 272 };
typedef float lanes __attribute__((vector_size(LANES * sizeof(float)), aligned(sizeof(float))));

/* A tile of the product stays in registers while a strip of b stays in the first cache. */
NM_VECTORISED static void add_strip(nm_matrix a, const float *strip, size_t rows, size_t inner,
                                    float *product, size_t product_step)
{
    for (size_t row = 0; row < rows; row += TILE_ROWS) {
        const float *from = a.items + row * a.row_step;
        lanes left[TILE_ROWS] = {0}, right[TILE_ROWS] = {0};
        for (size_t k = 0; k < inner; k++, from += a.column_step) {
            const lanes *b = (const lanes *)(strip + k * TILE_COLUMNS);
            for (size_t r = 0; r < TILE_ROWS; r++) {
                left[r] += from[r * a.row_step] * b[0];
                right[r] += from[r * a.row_step] * b[1];
            }
        }
        for (size_t r = 0; r < TILE_ROWS; r++) {
            lanes *to = (lanes *)(product + (row + r) * product_step);
            to[0] += left[r];
            to[1] += right[r];
        }
    }
}

static void copy_strip(nm_matrix b, size_t count, float *strip)
{
    for (size_t k = 0; k < count; k++, strip += TILE_COLUMNS) {
        const float *from = b.items + k * b.row_step;
        if (b.column_step == 1)
            memcpy(strip, from, TILE_COLUMNS * sizeof *strip);
        else
            for (size_t c = 0; c < TILE_COLUMNS; c++)
                strip[c] = from[c * b.column_step];
    }
}

static nm_matrix from_item(nm_matrix matrix, size_t row, size_t column)
{
    matrix.items += row * matrix.row_step + column * matrix.column_step;
    return matrix;
}

void nm_multiply(nm_matrix a, nm_matrix b, size_t rows, size_t inner, size_t columns,
                 float *product, size_t product_step)
{
    _Alignas(64) float strip[PANEL_ROWS * TILE_COLUMNS];
    for (size_t row = 0; row < rows; row++)
        memset(product + row * product_step, 0, columns * sizeof *product);
    for (size_t k = 0; k < inner; k += PANEL_ROWS)
        for (size_t column = 0; column < columns; column += TILE_COLUMNS) {
            size_t count = NM_MIN(inner - k, (size_t)PANEL_ROWS);
            copy_strip(from_item(b, k, column), count, strip);
            add_strip(from_item(a, 0, k), strip, rows, count, product + column, product_step);
        }
}
