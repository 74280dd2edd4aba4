#include "relation/classifier.h"

#include "base/simd.h"
#include "learn/calibration.h"
#include "learn/dense.h"
#include "learn/pair_network.h"
#include "relation/classifier_words.h"

enum {
    CACHED_WORDS = 1 << 13,
    CACHE_SLOTS = 1 << 16,
    RUNNERS_UP = 2,
    DESCRIPTIVE_ADJECTIVES = 0 /* WordNet's adj.all */
};

typedef struct classifier {
    nm_word_reader reader;
    nm_strings labels, keys;
    nm_dense halves[2], output;
    const int8_t *leans; /* by key, then label */
    const float *sharpness;
    /* The shipped inventories' data has only nouns, so adjectives and numbers go by rule. */
    nm_wordnet adjectives;
    nomina_text label_of_quality, label_of_number;
} classifier;

/* One word's share of the hidden layer. */
typedef struct half {
    uint64_t hash; /* of the word as written; 0 for none */
    int16_t units[NM_PAIR_HIDDEN];
    const int8_t *lean; /* NULL for a word that training did not see */
    const char *source;
} half;

/* For each side, a ring of the halves that were worked out last. */
typedef struct half_cache {
    half (*rings)[CACHED_WORDS];
    uint16_t places[2][CACHE_SLOTS]; /* by hash: where to look in the ring */
    size_t next[2];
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

static bool load_rules(classifier *classifier, const char *name, nm_shelf *shelf,
                       nomina_error *error)
{
    bool tratz = nm_text_among(nm_text_of(name), "tratz");
    if (!tratz && !nm_text_among(nm_text_of(name), "barker"))
        return true;
    classifier->label_of_quality = tratz ? NM_TEXT("ADJ-LIKE_NOUN") : NM_TEXT("PROPERTY");
    classifier->label_of_number = tratz ? NM_TEXT("MEASURE") : NM_TEXT("PROPERTY");
    const nm_model *wordnet = nm_wordnet_model(shelf, error);
    return wordnet &&
           nm_wordnet_load(&classifier->adjectives, wordnet, NM_WORDNET_ADJECTIVE, error);
}

static bool open_classifier(void *self, const nm_setup *setup, nomina_error *error)
{
    classifier *classifier = self;
    const char *name = setup->options->relations ? setup->options->relations : "tratz";
    const nm_model *model = nm_shelf_named(setup->shelf, name, NM_CLASSIFIER_KIND, error);
    const uint64_t *fingerprint;
    return model && load_weights(classifier, model, error) &&
           (fingerprint = nm_model_exact(model, sizeof *fingerprint, 1, error, "vectors")) &&
           load_rules(classifier, name, setup->shelf, error) &&
           nm_word_reader_load(&classifier->reader, setup->shelf, error) &&
           (*fingerprint == classifier->reader.vectors.fingerprint ||
            nm_fail(error, NOMINA_BAD_MODEL,
                    "%s was trained with other word vectors; run `nomina train` again", name));
}

static void free_cache(void *scratch)
{
    half_cache *cache = scratch;
    free(cache->rings);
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
    if (!cache->rings && !(cache->rings = calloc(2, sizeof *cache->rings)))
        return NULL;
    uint64_t hash = nm_text_hash(word) | 1;
    uint16_t *place = &cache->places[side][(hash >> 1) % CACHE_SLOTS];
    half *ring = cache->rings[side];
    if (ring[*place].hash != hash) {
        *place = (uint16_t)(cache->next[side]++ % CACHED_WORDS);
        ring[*place].hash =
            compute_half(classifier, word, side, &cache->key, &ring[*place]) ? hash : 0;
    }
    return ring[*place].hash ? &ring[*place] : NULL;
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

/* A relational adjective ("medical school") stands for a noun, and is left to the network. */
static nomina_text label_by_rule(const classifier *classifier, const nomina_word *modifier)
{
    nomina_text tag = nm_text_of(modifier->pos);
    if (nm_text_is(tag, "NUM") && !nm_is_year(modifier->text))
        return classifier->label_of_number;
    if (!nm_text_is(tag, "ADJ") || !classifier->label_of_quality.data)
        return NM_NO_TEXT;
    nm_ids senses = nm_taxonomy_senses(&classifier->adjectives.taxonomy, modifier->lemma);
    return senses.count && classifier->adjectives.lexicographer_files[senses.items[0]] ==
                               DESCRIPTIVE_ADJECTIVES
               ? classifier->label_of_quality
               : NM_NO_TEXT;
}

static void classify(const void *self, void *scratch, nm_analysis *analysis,
                     nomina_compound *compound)
{
    for (size_t i = 0; i < compound->link_count; i++) {
        nomina_link *link = &compound->links[i];
        const half *halves[] = {
            half_of(self, scratch, compound->words[link->modifier].text, NM_MODIFIER_SIDE),
            half_of(self, scratch, compound->words[link->head].text, NM_HEAD_SIDE)};
        if (!halves[0] || !halves[1]) {
            analysis->arena.failed = true;
            return;
        }
        /* Without a sentence the tag is a guess, which the training rows outweigh. */
        if (!analysis->given || !halves[0]->lean)
            link->relation = label_by_rule(self, &compound->words[link->modifier]);
        if (!link->relation.data)
            label_link(self, halves, analysis, link);
        else if (analysis->explain)
            nm_add_note(analysis, &link->evidence, "modifier_judged_by",
                        NM_TEXT("its part of speech"), NAN);
    }
}

const nm_stage nm_classifier_stage = {.name = "classifier",
                                      .size = sizeof(classifier),
                                      .scratch_size = sizeof(half_cache),
                                      .open = open_classifier,
                                      .free_scratch = free_cache,
                                      .run = classify};
