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

static void add_capped(uint32_t *total, uint64_t count)
{
    *total = (uint32_t)NM_MIN(*total + count, UINT32_MAX);
}

/* A table on its way to disk: the seconds in one walk, the counts in another. */
typedef struct table_writer {
    nm_model_writer *writer;
    nm_id_array starts, first_totals, second_totals;
    uint64_t size, total;
    uint32_t waiting[4096];
    size_t waiting_count;
    bool failed;
} table_writer;

static void flush(table_writer *out)
{
    nm_model_extend(out->writer, out->waiting, out->waiting_count * sizeof *out->waiting);
    out->waiting_count = 0;
}

static void put(table_writer *out, uint32_t value)
{
    out->waiting[out->waiting_count++] = value;
    if (out->waiting_count == NM_COUNT(out->waiting))
        flush(out);
}

/* Makes `index` an item of `values`, filling the gap before it. */
static bool reach(nm_id_array *values, size_t index, uint32_t filling)
{
    while (values->count <= index)
        if (!nm_array_push(values, filling))
            return false;
    return true;
}

static void write_second(void *context, uint32_t first, uint32_t second, uint64_t count)
{
    table_writer *out = context;
    out->failed |= out->size + 1 >= NM_NONE || !reach(&out->starts, first, (uint32_t)out->size) ||
                   !reach(&out->first_totals, first, 0) || !reach(&out->second_totals, second, 0);
    if (out->failed)
        return;
    add_capped(&out->first_totals.items[first], count);
    add_capped(&out->second_totals.items[second], count);
    out->total += NM_MIN(count, UINT32_MAX);
    out->size++;
    put(out, second);
}

static void write_count(void *context, uint32_t first, uint32_t second, uint64_t count)
{
    (void)first, (void)second;
    put(context, (uint32_t)NM_MIN(count, UINT32_MAX));
}

bool nm_pairs_write(nm_pair_walk *walk, void *table, nm_model_writer *writer, const char *prefix,
                    nomina_error *error)
{
    table_writer out = {.writer = writer};
    nm_model_add(writer, "", 0, "%sseconds.items", prefix);
    bool ok = walk(table, write_second, &out) && !out.failed &&
              nm_array_push(&out.starts, (uint32_t)out.size);
    flush(&out);
    nm_model_add(writer, "", 0, "%scounts", prefix);
    ok = ok && walk(table, write_count, &out);
    flush(&out);
    nm_model_add(writer, out.starts.items, 4 * out.starts.count, "%sseconds.starts", prefix);
    nm_model_add(writer, out.first_totals.items, 4 * out.first_totals.count, "%sfirst_totals",
                 prefix);
    nm_model_add(writer, out.second_totals.items, 4 * out.second_totals.count, "%ssecond_totals",
                 prefix);
    nm_model_add(writer, &out.total, sizeof out.total, "%stotal", prefix);
    nm_array_free(&out.starts);
    nm_array_free(&out.first_totals);
    nm_array_free(&out.second_totals);
    return ok || nm_no_memory(error);
}

typedef struct sorted_entries {
    const nm_map_slot *items;
    size_t count;
} sorted_entries;

static bool walk_entries(void *table, nm_pair_visitor *visit, void *context)
{
    const sorted_entries *entries = table;
    for (size_t i = 0; i < entries->count; i++)
        visit(context, (uint32_t)(entries->items[i].key >> 32), (uint32_t)entries->items[i].key,
              entries->items[i].value);
    return true;
}

static int by_key(const void *a, const void *b)
{
    return NM_COMPARE(((const nm_map_slot *)a)->key, ((const nm_map_slot *)b)->key);
}

bool nm_pairs_save(nm_map_slot *entries, size_t count, nm_model_writer *writer, const char *prefix,
                   nomina_error *error)
{
    size_t used = 0;
    for (size_t i = 0; i < count; i++)
        if (entries[i].key != NM_MAP_FREE_SLOT)
            entries[used++] = entries[i];
    if (used)
        qsort(entries, used, sizeof *entries, by_key);
    return nm_pairs_write(walk_entries, &(sorted_entries){entries, used}, writer, prefix, error);
}
