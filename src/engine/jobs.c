/* Files in, formatted results out. */
#include "engine/jobs.h"
#include "base/output.h"
#include "base/pipeline.h"
#include "engine/engine.h"
#include "read/documents.h"
#include "write/writer.h"

typedef struct worker {
    nomina_workspace *workspace;
    nm_batch batch;
    nm_buffer results, problems; /* the problems are separated by NULs */
    nomina_totals totals;
} worker;

typedef struct run {
    const nomina_engine *engine;
    const nomina_job *job;
    const nm_writer *writer;
    bool given;
    nm_citations *citations; /* NULL unless the job is one file of a survey */
    size_t file;
    nm_documents documents;
    nm_output *output;
    worker *workers;
} run;

static bool add_results(run *run, worker *worker, const nm_passage *passage, nomina_error *error)
{
    if (!worker->workspace && !(worker->workspace = nomina_workspace_new(run->engine, error)))
        return false;
    if (!(run->given ? nm_interpret_passage : nm_analyze_passage)(worker->workspace, passage,
                                                                  error))
        return false;
    const nm_analysis *analysis = &worker->workspace->analysis;
    nm_write_analysis(run->writer, &run->engine->fields, analysis, &worker->results);
    worker->totals.compounds += analysis->compounds.count;
    worker->totals.skipped += analysis->skipped;
    if (run->given && analysis->compounds.items->problem.data) {
        worker->totals.bad_records++;
        nm_buffer_format(&worker->problems, "%.*s%s%s%c", NM_SHOW(passage->doc),
                         passage->doc.data ? ": " : "", analysis->compounds.items->problem.data, 0);
    }
    return !(worker->results.failed || worker->problems.failed) || nm_no_memory(error);
}

static bool read_batch(void *context, unsigned number, bool *last, nomina_error *error)
{
    run *run = context;
    return nm_documents_read(&run->documents, &run->workers[number].batch,
                             run->given ? "interpreting" : "analysing", last, error);
}

static bool analyse_batch(void *context, unsigned number, nomina_error *error)
{
    run *run = context;
    worker *worker = &run->workers[number];
    for (size_t i = 0; i < worker->batch.passages.count; i++)
        if (!add_results(run, worker, &worker->batch.passages.items[i], error))
            return false;
    return true;
}

static bool write_results(void *context, unsigned number, nomina_error *error)
{
    run *run = context;
    worker *worker = &run->workers[number];
    for (size_t at = 0; at < worker->problems.length; at += strlen(worker->problems.data + at) + 1)
        nm_warn(&run->job->monitor, "%s", worker->problems.data + at);
    bool ok = nm_output_write(run->output, worker->results.data, worker->results.length, error);
    worker->results.length = worker->problems.length = 0;
    return ok;
}

static bool interpret_arguments(run *run, const char *const *compounds, size_t count,
                                nomina_error *error)
{
    for (size_t i = 0; i < count; i++) {
        nm_passage passage = {.text = nm_text_of(compounds[i]), .starts_record = true};
        if (nm_text_valid_length(passage.text) < passage.text.length)
            return nm_fail(error, NOMINA_BAD_INPUT, "compound %zu is not UTF-8 text", i + 1);
        if (!add_results(run, run->workers, &passage, error))
            return false;
    }
    return true;
}

static void finish_worker(worker *worker, nomina_totals *totals)
{
    totals->compounds += worker->totals.compounds;
    totals->skipped += worker->totals.skipped;
    totals->bad_records += worker->totals.bad_records;
    nomina_workspace_destroy(worker->workspace);
    nm_batch_free(&worker->batch);
    nm_buffer_free(&worker->results);
    nm_buffer_free(&worker->problems);
}

static bool run_job(run *run, const char *const *compounds, size_t count, nomina_totals *totals,
                    nomina_error *error)
{
    const nomina_job *job = run->job;
    unsigned threads = nm_thread_count(job->threads);
    nm_pipeline pipeline = {read_batch, analyse_batch, write_results, run};
    bool reads = job->path_count || !count;
    bool ok = (run->writer = nm_choose_writer(job->format, job->output, error)) &&
              ((run->workers = calloc(threads, sizeof *run->workers)) || nm_no_memory(error)) &&
              nm_documents_open(&run->documents, job, run->given ? &nm_compound_list_reader : NULL,
                                error) &&
              nm_files_spare(run->documents.files, job->output, error) &&
              (run->output = nm_output_open(job->output, error));
    if (run->citations) {
        run->documents.reading.citations = run->citations;
        run->documents.first_file = run->file;
    }
    if (ok && run->writer->header)
        run->writer->header(&run->engine->fields, &run->workers->results);
    ok = ok && interpret_arguments(run, compounds, count, error) && write_results(run, 0, error) &&
         (!reads || nm_pipeline_run(&pipeline, threads, error));

    *totals = nm_documents_totals(&run->documents);
    totals->documents += count;
    for (unsigned i = 0; run->workers && i < threads; i++)
        finish_worker(&run->workers[i], totals);
    free(run->workers);
    nm_documents_close(&run->documents);
    return nm_output_close(run->output, ok, error);
}

bool nm_analyze_file(const nomina_engine *engine, const nomina_job *job, nm_citations *citations,
                     size_t file, nomina_totals *totals, nomina_error *error)
{
    return run_job(&(run){.engine = engine, .job = job, .citations = citations, .file = file}, NULL,
                   0, totals, error);
}

bool nomina_analyze_files(const nomina_engine *engine, const nomina_job *job, nomina_totals *totals,
                          nomina_error *error)
{
    if (job->resume && !job->output_folder)
        return nm_fail(error, NOMINA_BAD_OPTION, "--resume goes with --output-dir");
    return job->output_folder ? nm_analyze_to_folder(engine, job, totals, error)
                              : nm_analyze_file(engine, job, NULL, 0, totals, error);
}

bool nomina_interpret_files(const nomina_engine *engine, const char *const *compounds, size_t count,
                            const nomina_job *job, nomina_totals *totals, nomina_error *error)
{
    return run_job(&(run){.engine = engine, .job = job, .given = true}, compounds, count, totals,
                   error);
}
