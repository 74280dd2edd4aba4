/* Matrix products for training. */
#ifndef NM_LEARN_MATRIX_H
#define NM_LEARN_MATRIX_H

#include <stddef.h>

/* Item (r, c) is at items[r * row_step + c * column_step], so swapping the steps transposes. */
typedef struct nm_matrix {
    const float *items;
    size_t row_step, column_step;
} nm_matrix;

/* Sets `product`, whose rows are `product_step` apart, to a (rows by inner) times b (inner by
 * columns). `rows` is a multiple of 4, and `columns` of 16. */
void nm_multiply(nm_matrix a, nm_matrix b, size_t rows, size_t inner, size_t columns,
                 float *product, size_t product_step);

#endif
