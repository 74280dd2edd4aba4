/* Learns the bracketer's weights from three-noun compounds marked "left" or "right", and reports
 * each file's accuracy under ten-fold cross-validation. */
#include <stdio.h>

#include "base/simd.h"
#include "bracket/cues.h"
#include "engine/engine.h"
#include "io/files.h"
#include "io/table.h"

enum { FOLDS = 10, STEPS = 200, MOST_FILES = 8 };
static const float PENALTY = 0.01F;

typedef struct example {
    float left_less_right[NM_LINK_CUES];
    bool left;
    size_t file, fold;
} example;

typedef struct trainer {
    nm_shelf shelf;
    nm_cue_sources sources;
    nm_cues cues;
    nomina_workspace *workspace;
    NM_ARRAY(example) examples;
    size_t file_count, file_sizes[MOST_FILES];
} trainer;

static bool add_example(trainer *trainer, const nm_row *row, nomina_error *error)
{
    nm_analysis *analysis = &trainer->workspace->analysis;
    nm_buffer words = {0};
    for (nomina_text rest = row->cells[0], word; (word = nm_text_next_word(&rest)).length;)
        nm_buffer_format(&words, "%.*s\t", NM_SHOW(word));
    bool ok = nomina_interpret(trainer->workspace, nm_buffer_text(&words), error);
    nomina_compound *compound = analysis->compounds.items;
    if (ok && compound->word_count == 3) {
        /* A compound's fold goes by its first two words, so that none is tested on its twin. */
        size_t pair = compound->words[1].end;
        example example = {.left = nm_text_among(nm_row_cell(row, 1), "left"),
                           .file = trainer->file_count,
                           .fold = nm_text_hash(nm_text_slice(compound->text, 0, pair)) % FOLDS};
        nm_gather_cues(&trainer->sources, analysis, compound, &trainer->cues);
        nm_add_link_cues(&trainer->cues, 0, 0, 1, 1, example.left_less_right);
        nm_add_link_cues(&trainer->cues, 0, 1, 2, 1, example.left_less_right);
        nm_add_link_cues(&trainer->cues, 1, 1, 2, -1, example.left_less_right);
        nm_add_link_cues(&trainer->cues, 0, 0, 2, -1, example.left_less_right);
        trainer->file_sizes[example.file]++;
        ok = nm_array_push(&trainer->examples, example) || nm_no_memory(error);
    }
    nm_buffer_free(&words);
    return ok;
}

static bool read_examples(void *context, nm_stream *stream, nomina_error *error)
{
    nm_table *table = nm_table_open(
        stream, &(nm_table_layout){.column_names = "compound|branching", .comments = true}, error);
    bool ok = table != NULL;
    for (nm_row row; ok && (ok = nm_table_next(table, &row, error)) && row.count;)
        ok = add_example(context, &row, error);
    nm_table_close(table);
    return ok;
}

static float log_odds(const float *weights, const example *example)
{
    return nm_dot(weights, example->left_less_right, NM_LINK_CUES);
}

/* Logistic regression by gradient descent with momentum. Each file weighs the same. */
static void fit(const trainer *trainer, size_t fold_left_out, float *weights)
{
    float velocity[NM_LINK_CUES] = {0};
    memset(weights, 0, sizeof velocity);
    for (size_t step = 0; step < STEPS; step++) {
        for (size_t i = 0; i < NM_LINK_CUES; i++)
            velocity[i] = 0.9F * velocity[i] + PENALTY * weights[i];
        for (size_t e = 0; e < trainer->examples.count; e++) {
            const example *example = &trainer->examples.items[e];
            float miss = (1 / (1 + expf(-log_odds(weights, example))) - (float)example->left) /
                         (float)(trainer->file_count * trainer->file_sizes[example->file]);
            for (size_t i = 0; example->fold != fold_left_out && i < NM_LINK_CUES; i++)
                velocity[i] += miss * example->left_less_right[i];
        }
        for (size_t i = 0; i < NM_LINK_CUES; i++)
            weights[i] -= 0.2F * velocity[i];
    }
}

static void cross_validate(const trainer *trainer, char **names)
{
    size_t right[MOST_FILES] = {0};
    float weights[NM_LINK_CUES];
    for (size_t fold = 0; fold < FOLDS; fold++) {
        fit(trainer, fold, weights);
        for (size_t e = 0; e < trainer->examples.count; e++) {
            const example *example = &trainer->examples.items[e];
            right[example->file] +=
                example->fold == fold && (log_odds(weights, example) >= 0) == example->left;
        }
    }
    for (size_t file = 0; file < trainer->file_count; file++)
        printf("%s: %.1f%% of %zu, cross-validated\n", names[file],
               100.0 * (double)right[file] / (double)trainer->file_sizes[file],
               trainer->file_sizes[file]);
}

static bool save(const trainer *trainer, const char *path, nomina_error *error)
{
    float weights[NM_LINK_CUES];
    fit(trainer, FOLDS, weights);
    nm_model_writer *writer = nm_model_writer_open(path, NM_BRACKETER_KIND, error);
    if (writer)
        nm_model_add(writer, weights, sizeof weights, "weights");
    return nm_model_writer_close(writer, true, error);
}

int main(int argc, char **argv)
{
    static trainer trainer;
    nomina_error error;
    if (argc < 3 || argc > 2 + MOST_FILES) {
        fputs("usage: train_bracketer OUTPUT GOLD_FILE...\n", stderr);
        return 2;
    }
    nomina_engine *engine = nomina_engine_new(&(nomina_options){.fields = "words"}, &error);
    bool ok = engine && (trainer.workspace = nomina_workspace_new(engine, &error)) &&
              nm_cue_sources_load(&trainer.sources, &trainer.shelf, NULL, &error);
    for (; ok && trainer.file_count + 2 < (size_t)argc; trainer.file_count++)
        ok = nm_files_visit(argv[trainer.file_count + 2], NULL, read_examples, &trainer, &error);
    if (ok)
        cross_validate(&trainer, argv + 2);
    if (!(ok = ok && save(&trainer, argv[1], &error)))
        fprintf(stderr, "train_bracketer: %s\n", error.message);
    nomina_workspace_destroy(trainer.workspace);
    nomina_engine_destroy(engine);
    return !ok;
}
