/* How often each pair of ids was seen: the table under every kind of count. */
#ifndef NM_CORPUS_PAIRS_H
#define NM_CORPUS_PAIRS_H

#include "base/lists.h"
#include "base/map.h"

/* A read-only view. A zeroed one is empty. Counts stop at UINT32_MAX. */
typedef struct nm_pairs {
    nm_lists seconds;       /* first id -> second ids, rising */
    const uint32_t *counts; /* parallel to seconds.items */
    const uint32_t *first_totals, *second_totals;
    uint32_t second_count;
    uint64_t total;
} nm_pairs;

/* Any id may be NM_NONE, which was never seen. */
uint32_t nm_pairs_count(const nm_pairs *pairs, uint32_t first, uint32_t second);

static inline uint32_t nm_pairs_first_total(const nm_pairs *pairs, uint32_t first)
{
    return first < pairs->seconds.owner_count ? pairs->first_totals[first] : 0;
}

static inline uint32_t nm_pairs_second_total(const nm_pairs *pairs, uint32_t second)
{
    return second < pairs->second_count ? pairs->second_totals[second] : 0;
}

/* The counts that go with nm_lists_get(&pairs->seconds, first). */
static inline const uint32_t *nm_pairs_row_counts(const nm_pairs *pairs, nm_ids row)
{
    return row.count ? pairs->counts + (row.items - pairs->seconds.items) : NULL;
}

bool nm_pairs_load(nm_pairs *pairs, const nm_model *model, const char *prefix, nomina_error *error);

/* Writes `entries`, each a nm_pair_key and its count, and sorts them on the way. No key may repeat.
 * Free slots are passed over, so the slots of a map that is no longer needed will do. */
bool nm_pairs_save(nm_map_slot *entries, size_t count, nm_model_writer *writer, const char *prefix,
                   nomina_error *error);

/* For a table that is not in memory. A walk visits every pair in order, the same each time, and is
 * false when memory runs out. */
typedef void nm_pair_visitor(void *context, uint32_t first, uint32_t second, uint64_t count);
typedef bool nm_pair_walk(void *table, nm_pair_visitor *visit, void *context);
bool nm_pairs_write(nm_pair_walk *walk, void *table, nm_model_writer *writer, const char *prefix,
                    nomina_error *error);

#endif
