#include "similarity/information.h"

#include <math.h>

#include "corpus/counts.h"
#include "io/files.h"

/* Both are by concept, the spare one included. */
typedef struct tally {
    const nm_concepts *concepts;
    uint32_t part;
    double *own;   /* counts that have yet to be passed upward */
    double *total; /* of a concept and all below it */
    bool fits;
} tally;

static void count_semcor(tally *tally)
{
    const nm_wordnet *wordnet = &tally->concepts->parts[tally->part];
    for (uint32_t i = 0; i < wordnet->taxonomy.senses.item_count; i++)
        tally->own[wordnet->taxonomy.senses.items[i]] += wordnet->tag_counts[i];
}

typedef struct corpus {
    nm_strings words;
    nm_pairs tags, nouns;
} corpus;

static double occurrences(const corpus *corpus, nomina_text term, uint32_t tag)
{
    nomina_text rest = term, first = nm_text_next_word(&rest);
    uint32_t word = nm_strings_find(&corpus->words, first);
    if (rest.length == 0)
        return nm_pairs_count(&corpus->tags, word, tag);
    return nm_pairs_count(&corpus->nouns, word,
                          nm_strings_find(&corpus->words, nm_text_trim(rest)));
}

/* The senses of a word share its count equally, as in Resnik (1995). */
static bool count_corpus(tally *tally, const char *path, nomina_error *error)
{
    const nm_taxonomy *taxonomy = &tally->concepts->parts[tally->part].taxonomy;
    bool verbs = tally->part == NM_WORDNET_VERB;
    corpus corpus = {0};
    nm_model *model = nm_model_open(path, NM_COUNTS_KIND, error);
    bool ok = model && nm_counts_load_words(&corpus.words, model, error) &&
              nm_counts_load(&corpus.tags, model, NM_WORD_TAG, error) &&
              (verbs || nm_counts_load(&corpus.nouns, model, NM_NOUN_NOUN, error));
    uint32_t tag = ok ? nm_strings_find(&corpus.words, nm_text_of(verbs ? "verb" : "noun")) : 0;
    for (uint32_t word = 0; ok && word < taxonomy->words.count; word++) {
        nm_ids senses = nm_lists_get(&taxonomy->senses, word);
        double count = occurrences(&corpus, nm_strings_get(&taxonomy->words, word), tag);
        for (uint32_t i = 0; i < senses.count; i++)
            tally->own[senses.items[i]] += count / senses.count;
    }
    nm_model_close(model);
    return ok;
}

typedef struct ic_entry {
    uint64_t offset;
    double count;
} ic_entry;

typedef struct ic_file {
    char part_of_speech;
    NM_ARRAY(ic_entry) entries;
} ic_file;

/* "wnver::...", then lines such as "1740n 128767 ROOT". */
static bool read_ic_lines(void *context, nm_stream *stream, nomina_error *error)
{
    ic_file *file = context;
    for (nomina_text line; nm_stream_line(stream, &line, error);) {
        if (!line.data)
            return true;
        nomina_text synset = nm_text_next_word(&line);
        if (synset.length == 0 || nm_text_starts_with(synset, "wnver"))
            continue;
        ic_entry entry;
        if (!nm_text_to_unsigned(nm_text_slice(synset, 0, synset.length - 1), 10, &entry.offset) ||
            !nm_is_letter(synset.data[synset.length - 1]) ||
            !nm_text_to_double(nm_text_next_word(&line), &entry.count) || entry.count < 0 ||
            entry.count > 1e18)
            return nm_stream_fail(stream, error,
                                  "not a synset and its count, such as \"1740n 128767\"; give an "
                                  "ic-*.dat file or one from `nomina count`");
        if (nm_to_lower(synset.data[synset.length - 1]) == file->part_of_speech &&
            !nm_array_push(&file->entries, entry))
            return nm_no_memory(error);
    }
    return false;
}

/* Debian's WordNet 3.0 mends one pointer, which moves most verbs on by that many bytes. */
static uint32_t synset_of(const nm_wordnet *wordnet, uint64_t offset)
{
    enum { POINTER_BYTES = 18 };
    if (offset >= NM_NONE - POINTER_BYTES)
        return NM_NONE;
    uint32_t id = nm_wordnet_synset_at(wordnet, (uint32_t)offset);
    return id != NM_NONE ? id : nm_wordnet_synset_at(wordnet, (uint32_t)offset + POINTER_BYTES);
}

static bool read_ic_file(tally *tally, const char *path, nomina_error *error)
{
    if (!tally->concepts->is_wordnet)
        return nm_fail(error, NOMINA_BAD_OPTION,
                       "%s: an ic-*.dat file goes with WordNet alone; for this taxonomy give a "
                       "file from `nomina count`",
                       path);
    const nm_wordnet *wordnet = &tally->concepts->parts[tally->part];
    ic_file file = {.part_of_speech = "nv"[tally->part]};
    bool ok = nm_files_visit(path, NULL, read_ic_lines, &file, error);
    tally->fits = file.entries.count > 0;
    for (size_t i = 0; ok && tally->fits && i < file.entries.count; i++) {
        ic_entry entry = file.entries.items[i];
        uint32_t id = synset_of(wordnet, entry.offset);
        if ((tally->fits = id != NM_NONE))
            tally->total[id] = entry.count;
    }
    nm_array_free(&file.entries);
    return ok;
}

/* Adds each concept's own count to it and, once each, to all above it. A total that was read from
 * a file is first raised to the greatest below it, so that information never falls downward. */
static bool pass_upward(const tally *tally, const nm_taxonomy *taxonomy, bool added_root)
{
    double *given = calloc(taxonomy->size + 1UL, sizeof *given), *total = tally->total;
    nm_id_array ancestors = {0};
    bool ok = given;
    for (uint32_t id = 0; ok && id < taxonomy->size; id++) {
        if (total[id] == 0 && tally->own[id] == 0)
            continue;
        ok = nm_taxonomy_ancestors(taxonomy, id, &ancestors);
        for (size_t i = 0; i < ancestors.count; i++) {
            total[ancestors.items[i]] = NM_MAX(total[ancestors.items[i]], total[id]);
            given[ancestors.items[i]] += tally->own[id];
        }
    }
    for (uint32_t id = 0; ok && id < taxonomy->size; id++) {
        if (taxonomy->max_depth[id] == 1)
            total[taxonomy->size] += total[id] + (added_root ? 0 : given[id]);
        total[taxonomy->size] += added_root ? tally->own[id] : 0;
        total[id] += given[id];
    }
    free(given);
    nm_array_free(&ancestors);
    return ok;
}

static bool count(tally *tally, const char *source, nomina_error *error)
{
    if (source)
        return (nm_is_model_file(source) ? count_corpus : read_ic_file)(tally, source, error);
    if (tally->concepts->is_wordnet)
        count_semcor(tally);
    return true;
}

bool nm_information_load(nm_hierarchy *hierarchy, const nm_concepts *concepts, uint32_t part,
                         const char *source, bool smoothed, nomina_error *error)
{
    uint32_t size = hierarchy->taxonomy->size;
    tally tally = {concepts, part, calloc(size + 1UL, sizeof(double)),
                   calloc(size + 1UL, sizeof(double)), true};
    bool ok = tally.own && tally.total ? count(&tally, source, error) : nm_no_memory(error);
    for (uint32_t id = 0; ok && id < size; id++)
        tally.own[id] += smoothed;
    ok = ok &&
         (pass_upward(&tally, hierarchy->taxonomy, hierarchy->added_root) || nm_no_memory(error));
    free(tally.own);
    if (!ok || !tally.fits || tally.total[size] == 0) {
        free(tally.total);
        return ok;
    }
    double all = tally.total[size];
    for (uint32_t id = 0; id <= size; id++)
        tally.total[id] = tally.total[id] > 0 ? fmax(log(all / tally.total[id]), 0) : INFINITY;
    hierarchy->information = tally.total;
    hierarchy->smoothed = smoothed;
    /* WordNet::Similarity's rule: a distance of zero counts as a hundredth of an observation. */
    hierarchy->least_distance = -log1p(-0.01 / fmax(all, 1));
    return true;
}
