#include "corpus/counter.h"

void nm_counter_add(nm_counter *counter, nm_tuple_kind kind, nomina_text first, nomina_text second,
                    uint64_t count)
{
    uint32_t a = nm_intern(&counter->words, first), b = nm_intern(&counter->words, second);
    uint64_t *total =
        a != NM_NONE && b != NM_NONE ? nm_map_put(&counter->tables[kind], nm_pair_key(a, b)) : NULL;
    if (total)
        *total += count;
    counter->failed |= !total;
}

bool nm_counter_merge(nm_counter *counter, const nm_counter *other, nomina_error *error)
{
    const nm_strings *words = &other->words.strings;
    for (nm_tuple_kind kind = 0; kind < NM_TUPLE_KIND_COUNT; kind++)
        for (size_t i = 0; i < other->tables[kind].capacity; i++) {
            nm_map_slot slot = other->tables[kind].slots[i];
            if (slot.key != NM_MAP_FREE_SLOT)
                nm_counter_add(counter, kind, nm_strings_get(words, (uint32_t)(slot.key >> 32)),
                               nm_strings_get(words, (uint32_t)slot.key), slot.value);
        }
    return !(counter->failed || other->failed) || nm_no_memory(error);
}

static void merge_table(nm_counter *counter, nm_tuple_kind kind, const nm_pairs *pairs,
                        const nm_strings *words)
{
    for (uint32_t first = 0; first < pairs->seconds.owner_count; first++) {
        nm_ids row = nm_lists_get(&pairs->seconds, first);
        for (uint32_t i = 0; i < row.count; i++)
            nm_counter_add(counter, kind, nm_strings_get(words, first),
                           nm_strings_get(words, row.items[i]), nm_pairs_row_counts(pairs, row)[i]);
    }
}

bool nm_counter_merge_file(nm_counter *counter, const char *path, nomina_error *error)
{
    nm_strings words;
    nm_pairs pairs;
    nm_model *model = nm_model_open(path, NM_COUNTS_KIND, error);
    bool ok = model && nm_counts_load_words(&words, model, error);
    for (nm_tuple_kind kind = 0; ok && kind < NM_TUPLE_KIND_COUNT; kind++)
        if ((ok = nm_counts_load(&pairs, model, kind, error)))
            merge_table(counter, kind, &pairs, &words);
    nm_model_close(model);
    return ok && (!counter->failed || nm_no_memory(error));
}

static void prune(nm_map *table, unsigned min_count, uint32_t *used)
{
    for (size_t i = 0; i < table->capacity; i++) {
        nm_map_slot *slot = &table->slots[i];
        if (slot->key != NM_MAP_FREE_SLOT && slot->value < min_count)
            slot->key = NM_MAP_FREE_SLOT;
        if (slot->key != NM_MAP_FREE_SLOT)
            used[slot->key >> 32] = used[(uint32_t)slot->key] = true;
    }
}

static int by_spelling(const void *a, const void *b, void *words)
{
    return nm_text_compare(nm_strings_get(words, *(const uint32_t *)a),
                           nm_strings_get(words, *(const uint32_t *)b));
}

/* Turns the flags in `ids` into the words' ids in `sorted`. */
static bool sort_words(nm_strings *words, uint32_t *ids, nm_interner *sorted)
{
    nm_id_array order = {0};
    bool ok = true;
    for (uint32_t id = 0; ok && id < words->count; id++)
        ok = !ids[id] || nm_array_push(&order, id);
    if (order.count)
        qsort_r(order.items, order.count, sizeof *order.items, by_spelling, words);
    for (size_t i = 0; ok && i < order.count; i++)
        ok = (ids[order.items[i]] = nm_intern(sorted, nm_strings_get(words, order.items[i]))) !=
             NM_NONE;
    nm_array_free(&order);
    return ok;
}

static void renumber(nm_map *table, const uint32_t *ids)
{
    for (size_t i = 0; i < table->capacity; i++) {
        uint64_t *key = &table->slots[i].key;
        if (*key != NM_MAP_FREE_SLOT)
            *key = nm_pair_key(ids[*key >> 32], ids[(uint32_t)*key]);
    }
}

bool nm_counter_save(nm_counter *counter, unsigned min_count, const char *path, nomina_error *error)
{
    uint32_t *ids = calloc((size_t)counter->words.strings.count + 1, sizeof *ids);
    nm_interner sorted = {0};
    for (nm_tuple_kind kind = 0; ids && kind < NM_TUPLE_KIND_COUNT; kind++)
        prune(&counter->tables[kind], min_count, ids);
    bool ok = (ids && !counter->failed && sort_words(&counter->words.strings, ids, &sorted)) ||
              nm_no_memory(error);
    nm_model_writer *writer = ok ? nm_model_writer_open(path, NM_COUNTS_KIND, error) : NULL;
    if ((ok = writer != NULL))
        nm_strings_save(&sorted.strings, writer, "", "words");
    for (nm_tuple_kind kind = 0; ok && kind < NM_TUPLE_KIND_COUNT; kind++) {
        nm_map *table = &counter->tables[kind];
        renumber(table, ids);
        ok = nm_pairs_save(table->slots, table->capacity, writer, nm_tuple_prefix(kind), error);
    }
    nm_interner_free(&sorted);
    free(ids);
    return nm_model_writer_close(writer, ok, error);
}

void nm_counter_free(nm_counter *counter)
{
    nm_interner_free(&counter->words);
    for (nm_tuple_kind kind = 0; kind < NM_TUPLE_KIND_COUNT; kind++)
        nm_map_free(&counter->tables[kind]);
}
