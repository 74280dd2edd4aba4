#include "base/array.h"

void *nm_array_grow(void *items, size_t *capacity, size_t wanted, size_t item_size)
{
    size_t grown = NM_MAX(wanted, *capacity + *capacity / 2 + 16);
    void *moved = reallocarray(items, grown, item_size);
    if (!moved)
        return items;
    *capacity = grown;
    return moved;
}
