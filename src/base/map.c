#include "base/map.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"

static nm_map_slot *slot_of(const nm_map *map, uint64_t key)
{
    size_t mask = map->capacity - 1, at = nm_mix(key) & mask;
    while (map->slots[at].key != key && map->slots[at].key != NM_MAP_FREE_SLOT)
        at = (at + 1) & mask;
    return &map->slots[at];
}

static bool grow(nm_map *map)
{
    nm_map grown = {.count = map->count, .capacity = map->capacity ? 2 * map->capacity : 64};
    grown.slots = reallocarray(NULL, grown.capacity, sizeof *grown.slots);
    if (!grown.slots)
        return false;
    memset(grown.slots, 0xFF, grown.capacity * sizeof *grown.slots);
    for (size_t i = 0; i < map->capacity; i++)
        if (map->slots[i].key != NM_MAP_FREE_SLOT)
            *slot_of(&grown, map->slots[i].key) = map->slots[i];
    free(map->slots);
    *map = grown;
    return true;
}

uint64_t *nm_map_put(nm_map *map, uint64_t key)
{
    if (map->count >= map->capacity / 4 * 3 && !grow(map))
        return NULL;
    nm_map_slot *slot = slot_of(map, key);
    if (slot->key == NM_MAP_FREE_SLOT) {
        *slot = (nm_map_slot){key, 0};
        map->count++;
    }
    return &slot->value;
}

const uint64_t *nm_map_find(const nm_map *map, uint64_t key)
{
    const nm_map_slot *slot = map->capacity ? slot_of(map, key) : NULL;
    return slot && slot->key != NM_MAP_FREE_SLOT ? &slot->value : NULL;
}

void nm_map_free(nm_map *map)
{
    free(map->slots);
    *map = (nm_map){0};
}
