/* A corpus in, a glossary out. The corpus is only searched for compounds; each term is then
 * interpreted once, however often it occurs. */
#include <stdatomic.h>

#include "base/output.h"
#include "base/pipeline.h"
#include "engine/engine.h"
#include "read/documents.h"
#include "terms/collect.h"
#include "terms/filter.h"
#include "terms/formats.h"

enum { ENTRIES_AT_A_TIME = 256 };

typedef struct worker {
    const nm_glossary *glossary;
    nomina_workspace *finding, *interpreting;
    nm_batch batch;
    nm_harvest harvest;
    nomina_totals totals;
    size_t first_entry;
    nm_buffer results, scratch;
    NM_ARRAY(size_t) result_ends;
} worker;

typedef struct run {
    const nomina_term_options *options;
    const nomina_monitor *monitor;
    const nm_term_format *format;
    const char *language;
    nomina_engine *finder, *interpreter;
    nm_term_filter filter;
    nm_documents documents;
    nm_glossary glossary;
    nm_entries entries;
    size_t next_entry;
    atomic_size_t still_wanted;
    nm_output *output; /* NULL to gather the glossary in `gathered` */
    nm_buffer gathered;
    worker *workers;
    unsigned threads;
} run;

static bool harvest_passage(run *run, worker *worker, const nm_passage *passage,
                            nomina_error *error)
{
    if (!worker->finding && !(worker->finding = nomina_workspace_new(run->finder, error)))
        return false;
    nm_analysis *analysis = &worker->finding->analysis;
    analysis->phrases = true;
    if (!nm_analyze_passage(worker->finding, passage, error))
        return false;
    worker->totals.skipped += analysis->skipped;
    return nm_harvest_add(&worker->harvest, analysis, run->options->adjectives) ||
           nm_no_memory(error);
}

static bool read_batch(void *context, unsigned number, bool *last, nomina_error *error)
{
    run *run = context;
    return nm_documents_read(&run->documents, &run->workers[number].batch, "finding terms", last,
                             error);
}

static bool harvest_batch(void *context, unsigned number, nomina_error *error)
{
    run *run = context;
    worker *worker = &run->workers[number];
    for (size_t i = 0; i < worker->batch.passages.count; i++)
        if (!harvest_passage(run, worker, &worker->batch.passages.items[i], error))
            return false;
    return true;
}

static bool add_harvest(void *context, unsigned number, nomina_error *error)
{
    run *run = context;
    return nm_glossary_add(&run->glossary, &run->workers[number].harvest) || nm_no_memory(error);
}

/* Words that the corpus also has together elsewhere are likely to belong together here. */
static double corpus_evidence(void *context, const nomina_compound *compound, size_t first,
                              size_t last)
{
    worker *worker = context;
    if (last - first + 1 == compound->word_count)
        return 0;
    const nm_term *span =
        nm_glossary_find(worker->glossary, nm_span_hash(compound, first, last, &worker->scratch));
    return span ? log1p(span->alone +
                        (nm_counts_closed(span) ? span->any.frequency - span->open.frequency : 0))
                : 0;
}

static bool take_entries(void *context, unsigned number, bool *last, nomina_error *error)
{
    run *run = context;
    run->workers[number].first_entry = run->next_entry;
    run->next_entry += ENTRIES_AT_A_TIME;
    *last = run->next_entry >= run->entries.count || atomic_load(&run->still_wanted) == 0;
    return nm_progress(run->monitor, "interpreting terms", run->next_entry, run->entries.count,
                       error);
}

static bool write_entry(run *run, worker *worker, size_t index, nomina_error *error)
{
    const nm_entry *entry = &run->entries.items[index];
    if (!nm_filter_passes_entry(&run->filter, entry, &worker->scratch))
        return true;
    if (!worker->interpreting &&
        !(worker->interpreting = nomina_workspace_new(run->interpreter, error)))
        return false;
    nm_analysis *analysis = &worker->interpreting->analysis;
    worker->glossary = &run->glossary;
    analysis->span_evidence = (nm_span_evidence){corpus_evidence, worker};
    if (!nm_interpret_passage(worker->interpreting,
                              &(nm_passage){.text = entry->text, .starts_record = true}, error))
        return false;
    nm_term_writing writing = {&run->glossary,           run->language, &worker->results,
                               &worker->scratch,         index + 1,     entry,
                               analysis->compounds.items};
    bool ignored = writing.compound->word_count == 0 && !writing.compound->problem.data;
    if (ignored || !nm_filter_passes_compound(&run->filter, writing.compound, &worker->scratch))
        return true;
    run->format->term(&writing);
    return (!worker->results.failed && !worker->scratch.failed &&
            nm_array_push(&worker->result_ends, worker->results.length)) ||
           nm_no_memory(error);
}

static bool write_entries(void *context, unsigned number, nomina_error *error)
{
    run *run = context;
    worker *worker = &run->workers[number];
    size_t end = NM_MIN(worker->first_entry + ENTRIES_AT_A_TIME, run->entries.count);
    for (size_t i = worker->first_entry; i < end; i++)
        if (!write_entry(run, worker, i, error))
            return false;
    return true;
}

static bool put(run *run, nm_buffer *text, nomina_error *error)
{
    if (!run->output)
        nm_buffer_add(&run->gathered, nm_buffer_text(text));
    bool ok = text->failed || run->gathered.failed
                  ? nm_no_memory(error)
                  : !run->output || nm_output_write(run->output, text->data, text->length, error);
    text->length = 0;
    return ok;
}

static bool emit_entries(void *context, unsigned number, nomina_error *error)
{
    run *run = context;
    worker *worker = &run->workers[number];
    size_t wanted = atomic_load(&run->still_wanted),
           count = NM_MIN(worker->result_ends.count, wanted);
    atomic_store(&run->still_wanted, wanted - count);
    worker->totals.compounds += count;
    worker->results.length = count ? worker->result_ends.items[count - 1] : 0;
    worker->result_ends.count = 0;
    return put(run, &worker->results, error);
}

static bool write_frame(run *run, nm_term_writer *writer, nomina_error *error)
{
    worker *worker = run->workers;
    if (writer)
        writer(&(nm_term_writing){&run->glossary, run->language, &worker->results, &worker->scratch,
                                  0, NULL, NULL});
    return put(run, &worker->results, error);
}

static bool write_glossary(run *run, nomina_error *error)
{
    nm_pipeline pipeline = {take_entries, write_entries, emit_entries, run};
    size_t wanted = run->options->top ? run->options->top : SIZE_MAX;
    atomic_init(&run->still_wanted, wanted);
    bool ok = nm_rank_terms(&run->glossary, run->options, strcmp(run->language, "en") == 0,
                            &run->entries, error) &&
              write_frame(run, run->format->header, error) &&
              nm_pipeline_run(&pipeline, run->threads, error) &&
              write_frame(run, run->format->footer, error);
    if (ok && atomic_load(&run->still_wanted) == wanted && run->entries.count)
        nm_warn(run->monitor, "none of the %zu terms passes the filters", run->entries.count);
    return ok;
}

static bool open_run(run *run, const nomina_options *given, nomina_error *error)
{
    static const nomina_term_options defaults;
    run->options = run->options ? run->options : &defaults;
    nomina_options options = given ? *given : (nomina_options){0};
    run->language = nm_text_among(nm_text_of(options.language), "ko") ? "ko" : "en";
    options.explain = false;
    options.fields = "bracketing,relation,role,paraphrase";
    if (!nm_check_ranking(run->options->rank, error) ||
        !(run->interpreter = nomina_engine_new(&options, error)))
        return false;
    options.fields = "text,sentence";
    options.dictionary = NULL;
    options.monitor.warning = NULL;
    if (!(run->workers = calloc(run->threads, sizeof *run->workers)))
        return nm_no_memory(error);
    return (run->finder = nomina_engine_new(&options, error)) &&
           (run->workers->finding = nomina_workspace_new(run->finder, error)) &&
           nm_term_filter_open(&run->filter, run->options, run->workers->finding, options.encoding,
                               error);
}

static nomina_totals close_run(run *run)
{
    nomina_totals totals = nm_documents_totals(&run->documents);
    for (unsigned i = 0; run->workers && i < run->threads; i++) {
        worker *worker = &run->workers[i];
        totals.compounds += worker->totals.compounds;
        totals.skipped += worker->totals.skipped;
        nomina_workspace_destroy(worker->finding);
        nomina_workspace_destroy(worker->interpreting);
        nm_batch_free(&worker->batch);
        nm_harvest_free(&worker->harvest);
        nm_buffer_free(&worker->results);
        nm_buffer_free(&worker->scratch);
        nm_array_free(&worker->result_ends);
    }
    free(run->workers);
    nm_documents_close(&run->documents);
    nm_term_filter_close(&run->filter);
    nm_array_free(&run->entries);
    nm_glossary_free(&run->glossary);
    nomina_engine_destroy(run->finder);
    nomina_engine_destroy(run->interpreter);
    return totals;
}

static bool spare_termbases(const nomina_term_options *options, const char *output,
                            nomina_error *error)
{
    if (!options->termbase_count)
        return true;
    nm_files *termbases = nm_files_open(options->termbases, options->termbase_count, NULL, error);
    bool ok = termbases && nm_files_spare(termbases, output, error);
    nm_files_close(termbases);
    return ok;
}

bool nomina_terms_files(const nomina_options *options, const nomina_term_options *terms,
                        const nomina_job *job, nomina_totals *totals, nomina_error *error)
{
    run run = {
        .options = terms, .monitor = &job->monitor, .threads = nm_thread_count(job->threads)};
    nm_pipeline pipeline = {read_batch, harvest_batch, add_harvest, &run};
    bool ok = (run.format = nm_choose_term_format(job->format, job->output, error)) &&
              open_run(&run, options, error) &&
              nm_documents_open(&run.documents, job, NULL, error) &&
              nm_files_spare(run.documents.files, job->output, error) &&
              spare_termbases(run.options, job->output, error) &&
              (run.output = nm_output_open(job->output, error)) &&
              nm_pipeline_run(&pipeline, run.threads, error) && write_glossary(&run, error);
    *totals = close_run(&run);
    return nm_output_close(run.output, ok, error);
}

char *nomina_terms(const nomina_options *options, const nomina_term_options *terms,
                   nomina_text text, const char *format, nomina_error *error)
{
    run run = {.options = terms, .threads = 1};
    nm_passage passage = {.text = text.data ? text : NM_TEXT(""), .starts_record = true};
    bool ok = (nm_text_valid_length(passage.text) == text.length ||
               nm_fail(error, NOMINA_BAD_INPUT, "not UTF-8 text")) &&
              (run.format = nm_choose_term_format(format, NULL, error)) &&
              open_run(&run, options, error) &&
              harvest_passage(&run, run.workers, &passage, error) && add_harvest(&run, 0, error) &&
              write_glossary(&run, error) &&
              (nm_buffer_reserve(&run.gathered, 1) || nm_no_memory(error));
    close_run(&run);
    if (!ok)
        nm_buffer_free(&run.gathered);
    return ok ? (char *)nm_buffer_text(&run.gathered).data : NULL;
}
