/* Labelled compounds to a relation model, with its cross-validated scores. */
#include "base/pipeline.h"
#include "base/random.h"
#include "learn/calibration.h"
#include "learn/dense.h"
#include "learn/metrics.h"
#include "learn/pair_network.h"
#include "relation/classifier.h"
#include "relation/classifier_words.h"
#include "relation/exclusion.h"

enum { FOLDS = 5, FEWEST_ROWS = 10 };

typedef struct training {
    const nomina_job *job;
    uint64_t seed;
    nm_labelled_set set;
    nm_shelf shelf;
    nm_word_reader reader;
    nm_interner keys;
    nm_buffer key;
    NM_ARRAY(float) vectors; /* by key */
    nm_pair_task task;
    nm_arena arena;
    nm_pair_example *examples;           /* by fold */
    size_t starts[FOLDS + 1];            /* of each fold */
    float *targets, *held_out;           /* a row of labels for each example */
    nm_pair_network networks[FOLDS + 1]; /* each lacks one fold, but the last has all */
    unsigned started, network_of[FOLDS + 1];
    float sharpness;
} training;

static bool check_set(const training *training, nomina_error *error)
{
    size_t rows = training->set.rows.count, labels = training->set.labels.strings.count;
    if (rows < FEWEST_ROWS)
        return nm_fail(error, NOMINA_BAD_INPUT,
                       "too few labelled compounds (%zu); give at least %d, and better a few "
                       "hundred",
                       rows, FEWEST_ROWS);
    if (labels < 2)
        return nm_fail(error, NOMINA_BAD_INPUT, "every row has the same label; give two or more");
    if (labels > NM_MOST_LABELS || (labels > FEWEST_ROWS && 4 * labels > 3 * rows))
        return nm_fail(error, NOMINA_BAD_INPUT,
                       "%zu different labels in %zu rows (the most is %d, and they must recur); "
                       "if they are in another column, head it \"label\"",
                       labels, rows, NM_MOST_LABELS);
    return true;
}

/* NM_NONE when memory runs out. */
static uint32_t add_word(training *training, nomina_text word, nm_side side)
{
    size_t used = training->vectors.count;
    if (!nm_array_reserve(&training->vectors, used + NM_VECTOR_SIZE))
        return NM_NONE;
    nm_read_word(&training->reader, word, side, &training->key, training->vectors.items + used);
    uint32_t id = nm_intern(&training->keys, nm_buffer_text(&training->key));
    training->vectors.count = (size_t)training->keys.strings.count * NM_VECTOR_SIZE;
    return training->key.failed ? NM_NONE : id;
}

/* Repeats of a compound share a fold, or they would flatter the scores. */
static size_t fold_of(const training *training, const nm_pair_example *example)
{
    return nm_mix(nm_pair_key(example->words[0], example->words[1]) + training->seed) % FOLDS;
}

static void deal_into_folds(training *training, const nm_pair_example *by_row)
{
    size_t labels = training->task.label_count, count = 0;
    for (size_t fold = 0; fold < FOLDS; training->starts[++fold] = count)
        for (size_t row = 0; row < training->set.rows.count; row++) {
            if (fold_of(training, &by_row[row]) != fold)
                continue;
            nm_ids right = training->set.rows.items[row].labels;
            float *target = training->targets + count * labels;
            for (uint32_t i = 0; i < right.count; i++)
                target[right.items[i]] += 1 / (float)right.count;
            training->examples[count] = by_row[row];
            training->examples[count++].target = target;
        }
}

static bool make_examples(training *training)
{
    size_t rows = training->set.rows.count, labels = training->set.labels.strings.count;
    nm_pair_example *by_row = nm_arena_new(&training->arena, nm_pair_example, rows);
    training->examples = nm_arena_new(&training->arena, nm_pair_example, rows);
    training->targets = nm_arena_new(&training->arena, float, rows *labels);
    training->held_out = nm_arena_new(&training->arena, float, rows *labels);
    if (training->arena.failed)
        return false;
    for (size_t i = 0; i < rows; i++) {
        const nm_labelled *row = &training->set.rows.items[i];
        if ((by_row[i].words[0] = add_word(training, row->modifier, NM_MODIFIER_SIDE)) == NM_NONE ||
            (by_row[i].words[1] = add_word(training, row->head, NM_HEAD_SIDE)) == NM_NONE)
            return false;
    }
    training->task = (nm_pair_task){training->vectors.items, training->keys.strings.count, labels};
    deal_into_folds(training, by_row);
    return true;
}

static bool take_network(void *context, unsigned worker, bool *last, nomina_error *error)
{
    training *training = context;
    training->network_of[worker] = training->started++;
    *last = training->started > FOLDS;
    return nm_progress(&training->job->monitor, "training", training->started - 1, FOLDS + 1,
                       error);
}

static bool train_network(void *context, unsigned worker, nomina_error *error)
{
    training *training = context;
    size_t fold = training->network_of[worker], rows = training->starts[FOLDS];
    size_t start = training->starts[fold], end = fold < FOLDS ? training->starts[fold + 1] : rows;
    nm_pair_network *network = &training->networks[fold];
    nm_pair_example *others = calloc(rows, sizeof *others);
    if (!others)
        return nm_no_memory(error);
    memcpy(others, training->examples, start * sizeof *others);
    memcpy(others + start, training->examples + end, (rows - end) * sizeof *others);
    bool ok = nm_pair_network_train(network, &training->task, others, rows - (end - start),
                                    training->seed * (FOLDS + 1) + fold) &&
              nm_pair_network_score(network, training->examples + start, end - start,
                                    training->held_out + start * training->task.label_count);
    free(others);
    return ok || nm_no_memory(error);
}

static void name_lone_labels(const training *training, const nm_scorecard *card)
{
    const nm_strings *labels = &training->set.labels.strings;
    for (uint32_t id = 0; id < labels->count; id++) {
        size_t rows = 0;
        for (size_t row = 0; card->labels[id].gold < 2 && row < training->set.rows.count; row++)
            rows += nm_labelled_accepts(&training->set.rows.items[row], id);
        if (rows == 1)
            nm_warn(&training->job->monitor,
                    "only one row has the label \"%.*s\"; is it misspelt, or a column's name?",
                    NM_SHOW(nm_text_prefix(nm_strings_get(labels, id), 60)));
    }
}

static bool cross_validate(training *training, nomina_scores *scores)
{
    size_t rows = training->set.rows.count, labels = training->task.label_count;
    training->sharpness = nm_fit_sharpness(training->held_out, training->targets, rows, labels);
    nm_scorecard card = {0};
    bool ok = nm_array_reserve(&card.outcomes, rows);
    for (size_t row = 0; ok && row < rows; row++) {
        float *shares = training->held_out + row * labels;
        const float *target = training->targets + row * labels;
        nm_softmax(shares, labels, training->sharpness);
        uint32_t answer = (uint32_t)nm_best_of(shares, labels);
        uint32_t gold = target[answer] > 0 ? answer : (uint32_t)nm_best_of(target, labels);
        card.outcomes.items[card.outcomes.count++] = (nm_outcome){gold, answer, shares[answer]};
    }
    ok = ok && nm_scorecard_total(&card, (uint32_t)labels) &&
         nm_labelled_baseline(&training->set, &card.scores.baseline);
    if (ok)
        name_lone_labels(training, &card);
    *scores = card.scores;
    nm_scorecard_free(&card);
    return ok;
}

static void save(const training *training, nm_model_writer *writer)
{
    const nm_pair_network *network = &training->networks[FOLDS];
    size_t labels = training->task.label_count;
    nm_strings_save(&training->set.labels.strings, writer, "", "labels");
    nm_strings_save(&training->keys.strings, writer, "", "keys");
    nm_dense_save(network->hidden, NM_VECTOR_SIZE, NM_PAIR_HIDDEN, writer, "modifier");
    nm_dense_save(network->hidden + NM_PAIR_HALF * NM_PAIR_HIDDEN, NM_VECTOR_SIZE, NM_PAIR_HIDDEN,
                  writer, "head");
    nm_dense_save(network->output, NM_PAIR_HIDDEN, network->outputs, writer, "output");
    nm_model_add(writer, &training->sharpness, sizeof(float), "sharpness");
    nm_model_add(writer, &training->reader.vectors.fingerprint, sizeof(uint64_t), "vectors");
    nm_model_add(writer, NULL, 0, "leans");
    for (size_t key = 0; key < training->task.word_count; key++) {
        int8_t lean[NM_MOST_LABELS];
        for (size_t i = 0; i < labels; i++) {
            float steps = roundf(network->leans[key * labels + i] * NM_LEAN_UNIT);
            lean[i] = (int8_t)fminf(fmaxf(steps, INT8_MIN), INT8_MAX);
        }
        nm_model_extend(writer, lean, labels);
    }
}

/* The file is opened first, so that a bad path is found before the work is done. */
static bool train_and_save(training *training, nomina_scores *scores, nomina_error *error)
{
    nm_model_writer *writer =
        nm_model_writer_open(training->job->output, NM_CLASSIFIER_KIND, error);
    if (!writer)
        return false;
    nm_pipeline pipeline = {take_network, train_network, NULL, training};
    unsigned workers = nm_thread_count(training->job->threads);
    bool ok = (make_examples(training) || nm_no_memory(error)) &&
              nm_pipeline_run(&pipeline, NM_MIN(workers, FOLDS + 1U), error) &&
              (cross_validate(training, scores) || nm_no_memory(error));
    if (ok)
        save(training, writer);
    return nm_model_writer_close(writer, ok, error);
}

bool nomina_train(const nomina_job *job, const nomina_gold_options *options, nomina_scores *scores,
                  nomina_error *error)
{
    static const nomina_gold_options defaults;
    options = options ? options : &defaults;
    *scores = (nomina_scores){0};
    if (!job->output)
        return nm_fail(error, NOMINA_BAD_OPTION, "name the file to write the model to");
    training training = {.job = job, .seed = options->seed};
    nm_labelled_set *set = &training.set;
    uint64_t excluded = 0;
    bool ok =
        nm_labelled_read(set, job->paths, job->path_count, job->encoding, &job->monitor, error) &&
        nm_labelled_exclude(set, options->exclude, options->exclude_count, &excluded, error) &&
        check_set(&training, error) &&
        nm_word_reader_load(&training.reader, &training.shelf, error) &&
        train_and_save(&training, scores, error);
    scores->bad_rows = set->bad_rows;
    scores->excluded_rows = excluded;
    for (size_t i = 0; i <= FOLDS; i++)
        nm_pair_network_free(&training.networks[i]);
    nm_arena_free(&training.arena);
    nm_array_free(&training.vectors);
    nm_buffer_free(&training.key);
    nm_interner_free(&training.keys);
    nm_shelf_free(&training.shelf);
    nm_labelled_free(set);
    return ok;
}
