/* Growable arrays of any type. A zeroed one is empty. */
#ifndef NM_BASE_ARRAY_H
#define NM_BASE_ARRAY_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#define NM_COUNT(fixed_array) (sizeof(fixed_array) / sizeof *(fixed_array))
#define NM_MIN(a, b) ((a) < (b) ? (a) : (b))
#define NM_MAX(a, b) ((a) > (b) ? (a) : (b))
/* The order of two numbers, as qsort wants it. */
#define NM_COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* The id of nothing: an unknown word, a missing concept. */
#define NM_NONE UINT32_MAX

#define NM_ARRAY(type)                                                                             \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses) */                                      \
        size_t count, capacity;                                                                    \
    }

typedef NM_ARRAY(uint32_t) nm_id_array;

/* The grown block, or the same one with `capacity` unchanged when memory runs out. */
void *nm_array_grow(void *items, size_t *capacity, size_t wanted, size_t item_size);

/* Both are false when memory runs out, and evaluate their arguments more than once. */
#define nm_array_reserve(array, wanted)                                                            \
    ((wanted) <= (array)->capacity ||                                                              \
     ((array)->items =                                                                             \
          nm_array_grow((array)->items, &(array)->capacity, (wanted), sizeof *(array)->items),     \
      (wanted) <= (array)->capacity))
#define nm_array_push(array, ...)                                                                  \
    (nm_array_reserve(array, (array)->count + 1) &&                                                \
     ((array)->items[(array)->count] = (__VA_ARGS__), ++(array)->count))

#define nm_array_free(array)                                                                       \
    (free((array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0)

#endif
