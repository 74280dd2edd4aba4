#include "relation/classifier.h"

#include "base/simd.h"
#include "learn/calibration.h"
#include "learn/dense.h"
#include "learn/pair_network.h"
#include "relation/classifier_words.h"

enum { CACHED_WORDS = 1 << 13, RUNNERS_UP = 2 };

typedef struct classifier {
    nm_word_reader reader;
    nm_strings labels, keys;
    nm_dense halves[2], output;
    const int8_t *leans; /* by key, then label */
    const float *sharpness;
} classifier;

/* One word's share of the hidden layer. */
typedef struct half {
    int16_t units[NM_PAIR_HIDDEN];
    const int8_t *lean; /* NULL for a word that training did not see */
    const char *source;
} half;

typedef struct half_cache {
    uint64_t hashes[2][CACHED_WORDS]; /* of the words as written; 0 for a free place */
    uint32_t places[2][CACHED_WORDS]; /* in `halves`, which fills from the start */
    half *halves;
    uint32_t used;
    nm_buffer key;
} half_cache;

static bool load_weights(classifier *classifier, const nm_model *model, nomina_error *error)
{
    if (!nm_strings_load(&classifier->labels, model, "", "labels", error) ||
        !nm_strings_load(&classifier->keys, model, "", "keys", error))
        return false;
    size_t labels = classifier->labels.count;
    if (labels < 2 || labels > NM_MOST_LABELS)
        return nm_model_damaged(model, "its labels", error);
    size_t outputs = nm_pair_outputs(labels);
    return nm_dense_load(&classifier->halves[NM_MODIFIER_SIDE], NM_VECTOR_SIZE, NM_PAIR_HIDDEN,
                         model, "modifier", error) &&
           nm_dense_load(&classifier->halves[NM_HEAD_SIDE], NM_VECTOR_SIZE, NM_PAIR_HIDDEN, model,
                         "head", error) &&
           nm_dense_load(&classifier->output, NM_PAIR_HIDDEN, outputs, model, "output", error) &&
           (classifier->leans =
                nm_model_exact(model, labels, classifier->keys.count, error, "leans")) &&
           (classifier->sharpness = nm_model_exact(model, sizeof(float), 1, error, "sharpness"));
}

static bool open_classifier(void *self, const nm_setup *setup, nomina_error *error)
{
    classifier *classifier = self;
    const char *name = setup->options->relations ? setup->options->relations : "tratz";
    const nm_model *model = nm_shelf_named(setup->shelf, name, NM_CLASSIFIER_KIND, error);
    const uint64_t *fingerprint;
    return model && load_weights(classifier, model, error) &&
           (fingerprint = nm_model_exact(model, sizeof *fingerprint, 1, error, "vectors")) &&
           nm_word_reader_load(&classifier->reader, setup->shelf, error) &&
           (*fingerprint == classifier->reader.vectors.fingerprint ||
            nm_fail(error, NOMINA_BAD_MODEL,
                    "%s was trained with other word vectors; run `nomina train` again", name));
}

static void free_cache(void *scratch)
{
    half_cache *cache = scratch;
    free(cache->halves);
    nm_buffer_free(&cache->key);
}

NM_VECTORISED static void to_fixed_point(const float *values, size_t count, int16_t *fixed)
{
    for (size_t i = 0; i < count; i++)
        fixed[i] = nm_fixed_point(values[i], NM_DENSE_UNIT);
}

static bool compute_half(const classifier *classifier, nomina_text word, nm_side side,
                         nm_buffer *key, half *half)
{
    float vector[NM_VECTOR_SIZE], units[NM_PAIR_HIDDEN];
    int16_t inputs[NM_VECTOR_SIZE];
    half->source = nm_read_word(&classifier->reader, word, side, key, vector);
    to_fixed_point(vector, NM_VECTOR_SIZE, inputs);
    nm_dense_apply(&classifier->halves[side], inputs, units);
    to_fixed_point(units, NM_PAIR_HIDDEN, half->units);
    size_t seen = nm_strings_find(&classifier->keys, nm_buffer_text(key));
    half->lean = seen == NM_NONE ? NULL : classifier->leans + seen * classifier->labels.count;
    return !key->failed;
}

/* NULL when memory runs out. */
static const half *half_of(const classifier *classifier, half_cache *cache, nomina_text word,
                           nm_side side)
{
    if (!cache->halves && !(cache->halves = malloc(sizeof(half) * 2 * CACHED_WORDS)))
        return NULL;
    uint64_t hash = nm_text_hash(word) | 1;
    size_t slot = (hash >> 1) % CACHED_WORDS;
    uint64_t *held = &cache->hashes[side][slot];
    if (!*held)
        cache->places[side][slot] = cache->used++;
    half *half = &cache->halves[cache->places[side][slot]];
    if (*held != hash) /* no word hashes to 2 */
        *held = compute_half(classifier, word, side, &cache->key, half) ? hash : 2;
    return *held == hash ? half : NULL;
}

NM_VECTORISED static void score(const classifier *classifier, const half *const halves[2],
                                float *restrict scores)
{
    int16_t units[NM_PAIR_HIDDEN];
    for (size_t i = 0; i < NM_PAIR_HIDDEN; i++) {
        int sum = halves[0]->units[i] + halves[1]->units[i] + NM_PAIR_RESTING_LEVEL * NM_DENSE_UNIT;
        unsigned active = (unsigned)NM_MIN(NM_MAX(sum, 0), INT16_MAX);
        units[i] = (int16_t)NM_MIN(active * active / (4 * NM_DENSE_UNIT), (unsigned)INT16_MAX);
    }
    nm_dense_apply(&classifier->output, units, scores);
    for (size_t side = 0; side < 2; side++)
        for (size_t i = 0; halves[side]->lean && i < classifier->labels.count; i++)
            scores[i] += (float)halves[side]->lean[i] / NM_LEAN_UNIT;
}

static nomina_label take_best(const classifier *classifier, float *shares)
{
    size_t best = nm_best_of(shares, classifier->labels.count);
    nomina_label label = {nm_strings_get(&classifier->labels, (uint32_t)best), shares[best]};
    shares[best] = -1;
    return label;
}

static void label_link(const classifier *classifier, const half *const halves[2],
                       nm_analysis *analysis, nomina_link *link)
{
    float scores[NM_MOST_LABELS];
    score(classifier, halves, scores);
    nm_softmax(scores, classifier->labels.count, *classifier->sharpness);
    nomina_label best = take_best(classifier, scores);
    link->relation = best.relation;
    link->confidence = best.confidence;
    link->runners_up = nm_arena_new(&analysis->arena, nomina_label, RUNNERS_UP);
    link->runner_up_count =
        link->runners_up ? NM_MIN(classifier->labels.count - 1, (uint32_t)RUNNERS_UP) : 0;
    for (size_t i = 0; i < link->runner_up_count; i++)
        link->runners_up[i] = take_best(classifier, scores);
    for (size_t side = 0; analysis->explain && side < 2; side++)
        nm_add_note(analysis, &link->evidence, side ? "head_judged_by" : "modifier_judged_by",
                    nm_arena_format(&analysis->arena, "%s%s", halves[side]->source,
                                    halves[side]->lean ? ", and its training rows" : ""),
                    NAN);
}

static void classify(const void *self, void *scratch, nm_analysis *analysis,
                     nomina_compound *compound)
{
    for (size_t i = 0; i < compound->link_count; i++) {
        nomina_link *link = &compound->links[i];
        const half *halves[] = {
            half_of(self, scratch, compound->words[link->modifier].text, NM_MODIFIER_SIDE),
            half_of(self, scratch, compound->words[link->head].text, NM_HEAD_SIDE)};
        if (halves[0] && halves[1])
            label_link(self, halves, analysis, link);
        else
            analysis->arena.failed = true;
    }
}

const nm_stage nm_classifier_stage = {.name = "classifier",
                                      .size = sizeof(classifier),
                                      .scratch_size = sizeof(half_cache),
                                      .open = open_classifier,
                                      .free_scratch = free_cache,
                                      .run = classify};
