#include "corpus/pairs.h"

uint32_t nm_pairs_count(const nm_pairs *pairs, uint32_t first, uint32_t second)
{
    nm_ids row = nm_lists_get(&pairs->seconds, first);
    if (row.count == 0)
        return 0;
    const uint32_t *at = row.items;
    for (uint32_t left = row.count; left > 1; left -= left / 2)
        at += at[left / 2] <= second ? left / 2 : 0;
    return *at == second ? pairs->counts[at - pairs->seconds.items] : 0;
}

bool nm_pairs_load(nm_pairs *pairs, const nm_model *model, const char *prefix, nomina_error *error)
{
    size_t second_count;
    const uint64_t *total = nm_model_exact(model, 8, 1, error, "%stotal", prefix);
    if (!total ||
        !(pairs->second_totals =
              nm_model_array(model, 4, &second_count, error, "%ssecond_totals", prefix)) ||
        !nm_lists_load(&pairs->seconds, model, prefix, "seconds", NM_NONE, error))
        return false;
    pairs->total = *total;
    pairs->second_count = (uint32_t)second_count;
    return (pairs->counts =
                nm_model_exact(model, 4, pairs->seconds.item_count, error, "%scounts", prefix)) &&
           (pairs->first_totals = nm_model_exact(model, 4, pairs->seconds.owner_count, error,
                                                 "%sfirst_totals", prefix));
}

static int by_key(const void *a, const void *b)
{
    return NM_COMPARE(((const nm_map_slot *)a)->key, ((const nm_map_slot *)b)->key);
}

static void add_capped(uint32_t *total, uint64_t count)
{
    *total = (uint32_t)NM_MIN(*total + count, UINT32_MAX);
}

bool nm_pairs_save(nm_map_slot *entries, size_t count, nm_model_writer *writer, const char *prefix,
                   nomina_error *error)
{
    size_t used = 0, firsts = 0, seconds = 0;
    for (size_t i = 0; i < count; i++) {
        if (entries[i].key == NM_MAP_FREE_SLOT)
            continue;
        firsts = NM_MAX(firsts, (entries[i].key >> 32) + 1);
        seconds = NM_MAX(seconds, (entries[i].key & UINT32_MAX) + 1);
        entries[used++] = entries[i];
    }
    if (used)
        qsort(entries, used, sizeof *entries, by_key);
    uint32_t *starts = used < NM_NONE ? calloc(2 * firsts + 1 + 2 * used + seconds, 4) : NULL;
    if (!starts)
        return nm_no_memory(error);
    uint32_t *items = starts + firsts + 1, *counts = items + used, *first_totals = counts + used,
             *second_totals = first_totals + firsts;
    uint64_t total = 0;
    for (size_t i = 0; i < used; i++) {
        size_t first = entries[i].key >> 32;
        items[i] = (uint32_t)entries[i].key;
        starts[first + 1]++;
        add_capped(&counts[i], entries[i].value);
        add_capped(&first_totals[first], counts[i]);
        add_capped(&second_totals[items[i]], counts[i]);
        total += counts[i];
    }
    for (size_t first = 0; first < firsts; first++)
        starts[first + 1] += starts[first];
    nm_lists_save(&(nm_lists){starts, items, (uint32_t)firsts, (uint32_t)used}, writer, prefix,
                  "seconds");
    nm_model_add(writer, counts, 4 * used, "%scounts", prefix);
    nm_model_add(writer, first_totals, 4 * firsts, "%sfirst_totals", prefix);
    nm_model_add(writer, second_totals, 4 * seconds, "%ssecond_totals", prefix);
    nm_model_add(writer, &total, sizeof total, "%stotal", prefix);
    free(starts);
    return true;
}
