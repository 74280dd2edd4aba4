#include "corpus/merge.h"

#include "corpus/triples.h"

typedef struct source {
    const nm_model *model;
    nm_strings words;
    nm_pairs tables[NM_TUPLE_KIND_COUNT];
    uint32_t *merged_ids; /* by its own ids */
    uint32_t next;        /* the word or row that it is at */
} source;

typedef NM_ARRAY(nm_map_slot) row; /* second ids, rising, with their counts */

typedef struct merger {
    source *sources;
    size_t count;
    uint32_t word_count;
    uint32_t *kept_ids; /* by merged id: first whether a kept tuple has it, then its final id */
    row sum, spare;
} merger;

static bool is_sorted(const source *file)
{
    bool sorted = true;
    for (uint32_t id = 1; id < file->words.count; id++)
        sorted &= nm_compare_vocabulary(nm_strings_get(&file->words, id - 1),
                                        nm_strings_get(&file->words, id)) < 0;
    for (const nm_pairs *table = file->tables; table < file->tables + NM_TUPLE_KIND_COUNT;
         table++) {
        sorted &= table->seconds.owner_count <= file->words.count;
        for (uint32_t first = 0; first < table->seconds.owner_count; first++) {
            nm_ids seconds = nm_lists_get(&table->seconds, first);
            for (uint32_t i = 0; i < seconds.count; i++)
                sorted &= seconds.items[i] <
                          (i + 1 < seconds.count ? seconds.items[i + 1] : file->words.count);
        }
    }
    return sorted;
}

static bool open_source(source *file, const nm_model *model, nomina_error *error)
{
    bool ok = nm_counts_load_words(&file->words, file->model = model, error);
    for (nm_tuple_kind kind = 0; ok && kind < NM_TUPLE_KIND_COUNT; kind++)
        ok = nm_counts_load(&file->tables[kind], model, kind, error);
    return ok && (is_sorted(file) || nm_model_damaged(model, "its order", error)) &&
           ((file->merged_ids = calloc((size_t)file->words.count + 1, sizeof(uint32_t))) ||
            nm_no_memory(error));
}

static void rewind_sources(merger *all)
{
    for (size_t i = 0; i < all->count; i++)
        all->sources[i].next = 0;
}

static void merge_words(merger *all)
{
    for (;; all->word_count++) {
        nomina_text least = NM_NO_TEXT;
        for (source *file = all->sources; file < all->sources + all->count; file++) {
            nomina_text word = nm_strings_get(&file->words, file->next);
            if (file->next < file->words.count &&
                (!least.data || nm_compare_vocabulary(word, least) < 0))
                least = word;
        }
        if (!least.data)
            return;
        for (source *file = all->sources; file < all->sources + all->count; file++)
            if (file->next < file->words.count &&
                nm_text_equal(nm_strings_get(&file->words, file->next), least))
                file->merged_ids[file->next++] = all->word_count;
    }
}

/* Whether `file` has the word `merged_id`; words must be asked for in order. */
static bool take_word(source *file, uint32_t merged_id, uint32_t *own_id)
{
    bool has = file->next < file->words.count && file->merged_ids[file->next] == merged_id;
    *own_id = file->next;
    file->next += has;
    return has;
}

static bool add_row(merger *all, const source *file, const nm_pairs *table, uint32_t first)
{
    nm_ids seconds = nm_lists_get(&table->seconds, first);
    const uint32_t *counts = nm_pairs_row_counts(table, seconds);
    row old = all->sum, *sum = &all->spare;
    if (!seconds.count)
        return true;
    if (!nm_array_reserve(sum, old.count + seconds.count))
        return false;
    size_t at = sum->count = 0;
    for (uint32_t i = 0; i < seconds.count; i++) {
        nm_map_slot entry = {file->merged_ids[seconds.items[i]], counts[i]};
        while (at < old.count && old.items[at].key < entry.key)
            sum->items[sum->count++] = old.items[at++];
        if (at < old.count && old.items[at].key == entry.key)
            entry.value += old.items[at++].value;
        sum->items[sum->count++] = entry;
    }
    while (at < old.count)
        sum->items[sum->count++] = old.items[at++];
    all->sum = *sum;
    all->spare = old;
    return true;
}

/* One table of all the sources, as a nm_pair_walk. */
typedef struct merged_table {
    merger *all;
    nm_tuple_kind kind;
    unsigned least;
    bool renumbered;
} merged_table;

static bool walk_merged(void *table, nm_pair_visitor *visit, void *context)
{
    const merged_table *merged = table;
    merger *all = merged->all;
    rewind_sources(all);
    uint32_t end = 0;
    for (const source *file = all->sources; file < all->sources + all->count; file++) {
        uint32_t rows = file->tables[merged->kind].seconds.owner_count;
        end = NM_MAX(end, rows ? file->merged_ids[rows - 1] + 1 : 0);
    }
    for (uint32_t first = 0, own; first < end; first++) {
        all->sum.count = 0;
        for (source *file = all->sources; file < all->sources + all->count; file++)
            if (take_word(file, first, &own) &&
                !add_row(all, file, &file->tables[merged->kind], own))
                return false;
        for (size_t i = 0; i < all->sum.count; i++) {
            nm_map_slot entry = all->sum.items[i];
            if (entry.value < merged->least)
                continue;
            if (merged->renumbered)
                visit(context, all->kept_ids[first], all->kept_ids[entry.key], entry.value);
            else
                visit(context, first, (uint32_t)entry.key, entry.value);
        }
    }
    return true;
}

static void keep_words(void *kept, uint32_t first, uint32_t second, uint64_t count)
{
    (void)count;
    ((uint32_t *)kept)[first] = ((uint32_t *)kept)[second] = true;
}

static bool save_words(merger *all, nm_model_writer *writer)
{
    nm_interner kept = {0};
    bool ok = true;
    rewind_sources(all);
    for (uint32_t id = 0, own; ok && id < all->word_count; id++) {
        nomina_text word = NM_TEXT("");
        for (source *file = all->sources; file < all->sources + all->count; file++)
            if (take_word(file, id, &own))
                word = nm_strings_get(&file->words, own);
        ok = !all->kept_ids[id] || (all->kept_ids[id] = nm_intern(&kept, word)) != NM_NONE;
    }
    nm_strings_save(&kept.strings, writer, "", "words");
    nm_interner_free(&kept);
    return ok;
}

static bool save(merger *all, const nm_cutoffs *cutoffs, nm_model_writer *writer,
                 nomina_error *error)
{
    merge_words(all);
    bool ok = (all->kept_ids = calloc((size_t)all->word_count + 1, sizeof(uint32_t)));
    for (nm_tuple_kind kind = 0; ok && kind < NM_TUPLE_KIND_COUNT; kind++)
        ok = walk_merged(&(merged_table){all, kind, cutoffs->least[kind], false}, keep_words,
                         all->kept_ids);
    ok = (ok && save_words(all, writer)) || nm_no_memory(error);
    for (nm_tuple_kind kind = 0; ok && kind < NM_TUPLE_KIND_COUNT; kind++)
        ok = nm_pairs_write(walk_merged, &(merged_table){all, kind, cutoffs->least[kind], true},
                            writer, nm_tuple_prefix(kind), error);
    return ok;
}

bool nm_counts_merge(const nm_counts_file *files, size_t count, const nm_cutoffs *cutoffs,
                     const char *path, nomina_error *error)
{
    merger all = {.sources = calloc(count + 1, sizeof(source)), .count = count};
    if (!all.sources)
        return nm_no_memory(error);
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++)
        ok = open_source(&all.sources[i], files[i].model, error);
    nm_model_writer *writer = ok ? nm_model_writer_open(path, NM_COUNTS_KIND, error) : NULL;
    ok = nm_model_writer_close(writer, writer && save(&all, cutoffs, writer, error), error);
    for (size_t i = 0; i < count; i++)
        free(all.sources[i].merged_ids);
    free(all.sources);
    free(all.kept_ids);
    nm_array_free(&all.sum);
    nm_array_free(&all.spare);
    return ok;
}
