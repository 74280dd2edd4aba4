/* A hash table from 64-bit keys (any but UINT64_MAX) to 64-bit values. A zeroed one is empty. */
#ifndef NM_BASE_MAP_H
#define NM_BASE_MAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define NM_MAP_FREE_SLOT UINT64_MAX

typedef struct nm_map_slot {
    uint64_t key, value;
} nm_map_slot;

typedef struct nm_map {
    nm_map_slot *slots; /* to visit every entry, skip those whose key is NM_MAP_FREE_SLOT */
    size_t count, capacity;
} nm_map;

static inline uint64_t nm_pair_key(uint32_t first, uint32_t second)
{
    return (uint64_t)first << 32 | second;
}

/* The value of `key`, added as 0 if new; NULL when memory runs out. Valid until the next put. */
uint64_t *nm_map_put(nm_map *map, uint64_t key);
/* NULL if `key` is not there. */
const uint64_t *nm_map_find(const nm_map *map, uint64_t key);
void nm_map_free(nm_map *map);

#endif
