#include "corpus/counter.h"

#include "corpus/triples.h"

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

size_t nm_counter_bytes(const nm_counter *counter)
{
    const nm_strings *words = &counter->words.strings;
    size_t bytes =
        2 * (words->byte_count + sizeof(uint32_t) * (2 * words->count + words->slot_count));
    size_t largest = 0;
    for (nm_tuple_kind kind = 0; kind < NM_TUPLE_KIND_COUNT; kind++) {
        bytes += counter->tables[kind].capacity * sizeof(nm_map_slot);
        largest = NM_MAX(largest, counter->tables[kind].capacity);
    }
    return bytes + 2 * largest * sizeof(nm_map_slot); /* a table that doubles */
}

static int by_spelling(const void *a, const void *b, void *words)
{
    return nm_compare_vocabulary(nm_strings_get(words, *(const uint32_t *)a),
                                 nm_strings_get(words, *(const uint32_t *)b));
}

/* Sets `ids` to the words' ids in `sorted`. */
static bool sort_words(nm_strings *words, uint32_t *ids, nm_interner *sorted)
{
    uint32_t *order = calloc((size_t)words->count + 1, sizeof *order);
    bool ok = order != NULL;
    for (uint32_t id = 0; ok && id < words->count; id++)
        order[id] = id;
    if (ok)
        qsort_r(order, words->count, sizeof *order, by_spelling, words);
    for (size_t i = 0; ok && i < words->count; i++)
        ok = (ids[order[i]] = nm_intern(sorted, nm_strings_get(words, order[i]))) != NM_NONE;
    free(order);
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

bool nm_counter_save(nm_counter *counter, const char *path, nomina_error *error)
{
    uint32_t *ids = calloc((size_t)counter->words.strings.count + 1, sizeof *ids);
    nm_interner sorted = {0};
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
    *counter = (nm_counter){0};
}
