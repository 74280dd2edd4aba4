/* Files in, a counts file out. */
#include "base/pipeline.h"
#include "corpus/runs.h"
#include "english/gather.h"
#include "english/tagging.h"
#include "read/documents.h"

enum { DEFAULT_MEGABYTES = 1024 };

typedef struct worker {
    nm_batch batch;
    nm_tagging tagging;
    nm_gatherer gatherer;
    nm_counter counter;
} worker;

typedef struct run {
    nm_shelf shelf;
    nm_english english;
    nm_documents documents;
    nm_runs runs;
    size_t bytes_each; /* that a counter may hold before it spills */
    worker *workers;
    unsigned threads;
} run;

static bool read_batch(void *context, unsigned number, bool *last, nomina_error *error)
{
    run *run = context;
    return nm_documents_read(&run->documents, &run->workers[number].batch, "counting", last, error);
}

static bool count_batch(void *context, unsigned number, nomina_error *error)
{
    run *run = context;
    worker *worker = &run->workers[number];
    for (size_t i = 0; i < worker->batch.passages.count; i++) {
        nm_tagging_start(&worker->tagging, &worker->batch.passages.items[i]);
        while (nm_tagging_next(&run->english, &worker->tagging, true))
            nm_gather(&worker->gatherer, &run->english.lexicon, &worker->tagging.sentence,
                      &worker->counter);
        if (worker->tagging.failed || worker->counter.failed)
            return nm_no_memory(error);
    }
    return nm_counter_bytes(&worker->counter) <= run->bytes_each ||
           nm_runs_spill(&run->runs, &worker->counter, error);
}

static bool count_text(run *run, const nomina_job *job, nomina_error *error)
{
    nm_pipeline pipeline = {read_batch, count_batch, NULL, run};
    bool ok = nm_documents_open(&run->documents, job, NULL, error) &&
              nm_files_spare(run->documents.files, job->output, error) &&
              nm_english_load(&run->english, &run->shelf, error) &&
              nm_pipeline_run(&pipeline, run->threads, error);
    nm_documents_close(&run->documents);
    for (worker *worker = run->workers; ok && worker < run->workers + run->threads; worker++)
        ok = !worker->counter.words.strings.count ||
             nm_runs_spill(&run->runs, &worker->counter, error);
    return ok;
}

/* Merges the counts files, and counts the others. */
static bool count_files(run *run, const nomina_job *job, nomina_error *error)
{
    nm_files *files = nm_files_open(job->paths, job->path_count, NULL, error);
    NM_ARRAY(const char *) texts = {0};
    bool ok = files != NULL;
    for (size_t i = 0; ok && i < nm_files_count(files); i++) {
        const char *path = nm_files_path(files, i);
        ok = nm_is_model_file(path) ? nm_runs_add_file(&run->runs, path, error)
                                    : nm_array_push(&texts, path) || nm_no_memory(error);
    }
    nomina_job text_job = *job;
    text_job.paths = texts.items;
    text_job.path_count = texts.count;
    ok = ok && (!texts.count || count_text(run, &text_job, error));
    nm_array_free(&texts);
    nm_files_close(files);
    return ok;
}

bool nomina_count_files(const nomina_job *job, const nomina_count_options *options,
                        nomina_totals *totals, nomina_error *error)
{
    run run = {.threads = nm_thread_count(job->threads), .runs = NM_RUNS_FOR(job->output)};
    nomina_count_options chosen = options ? *options : (nomina_count_options){0};
    run.bytes_each =
        ((size_t)(chosen.megabytes ? chosen.megabytes : DEFAULT_MEGABYTES) << 20) / run.threads;
    nm_cutoffs cutoffs;
    for (nm_tuple_kind kind = 0; kind < NM_TUPLE_KIND_COUNT; kind++)
        cutoffs.least[kind] = chosen.min_count;
    if (!(run.workers = calloc(run.threads, sizeof *run.workers)))
        return nm_no_memory(error);
    bool ok = count_files(&run, job, error) && nm_runs_save(&run.runs, &cutoffs, error);
    *totals = nm_documents_totals(&run.documents);
    for (worker *worker = run.workers; worker < run.workers + run.threads; worker++) {
        nm_batch_free(&worker->batch);
        nm_tagging_free(&worker->tagging);
        nm_gatherer_free(&worker->gatherer);
        nm_counter_free(&worker->counter);
    }
    free(run.workers);
    nm_runs_free(&run.runs);
    nm_shelf_free(&run.shelf);
    return ok;
}
