#include "read/documents.h"

#include "read/formats.h"

enum { BATCH_BYTES = 64 << 10, SAMPLE_BYTES = 16 << 10 };

static const nm_reader *const readers[] = {&nm_prose_reader,  &nm_lines_reader,  &nm_jsonl_reader,
                                           &nm_conllu_reader, &nm_pubmed_reader, &nm_medline_reader,
                                           &nm_html_reader,   &nm_docx_reader,   &nm_xliff_reader,
                                           &nm_tmx_reader,    &nm_xml_reader,    &nm_table_reader};

static const nm_reader *reader_named(const char *name, nomina_error *error)
{
    for (size_t i = 0; i < NM_COUNT(readers); i++)
        if (nm_text_among(nm_text_of(name), readers[i]->name))
            return readers[i];
    nm_buffer known = {0};
    for (size_t i = 0; i < NM_COUNT(readers); i++)
        nm_buffer_format(&known, "%s%s", i ? ", " : "", readers[i]->name);
    nm_set_error(error, NOMINA_BAD_OPTION, "unknown input format \"%s\"; choose among %s", name,
                 nm_buffer_text(&known).data);
    nm_buffer_free(&known);
    return NULL;
}

static const nm_reader *reader_for(const nm_reading *reading, nomina_error *error)
{
    if (reading->member && nm_is_docx_part(reading->member))
        return &nm_docx_reader;
    const nm_reader *named = &nm_prose_reader;
    for (size_t i = 0; i < NM_COUNT(readers); i++)
        if (readers[i]->extensions &&
            nm_stream_has_extension(reading->stream, readers[i]->extensions))
            /* ".xml" does not say which kind. */
            if ((named = readers[i]) != &nm_xml_reader)
                return named;
    if (!nm_stream_peek(reading->stream, SAMPLE_BYTES, error))
        return NULL;
    nomina_text start = nm_text_prefix(nm_stream_window(reading->stream), SAMPLE_BYTES);
    for (size_t i = 0; i < NM_COUNT(readers); i++)
        if (readers[i]->recognises && readers[i]->recognises(start))
            return readers[i];
    return named;
}

bool nm_documents_open(nm_documents *documents, const nomina_job *job, const nm_reader *reader,
                       nomina_error *error)
{
    *documents = (nm_documents){.reading.job = job, .chosen = reader};
    documents->reading.citations = &documents->own_citations;
    if (!reader && job->input_format &&
        !(documents->chosen = reader_named(job->input_format, error)))
        return false;
    documents->files = nm_files_open(job->paths, job->path_count, job->encoding, error);
    return documents->files != NULL;
}

static void finish_stream(nm_documents *documents)
{
    if (documents->state && documents->reader->close)
        documents->reader->close(documents->state);
    free(documents->state);
    documents->state = NULL;
}

void nm_documents_close(nm_documents *documents)
{
    finish_stream(documents);
    nm_files_close(documents->files);
    nm_citations_free(&documents->own_citations);
}

nomina_totals nm_documents_totals(const nm_documents *documents)
{
    return (nomina_totals){.documents = documents->reading.documents,
                           .bad_records = documents->reading.bad_records,
                           .bad_files = documents->bad_files,
                           .superseded = documents->reading.superseded};
}

/* The survey waits for the first file of citations, so that other corpora do not pay for it. */
static bool prepare_to_cite(nm_documents *documents, nomina_error *error)
{
    nm_reading *reading = &documents->reading;
    size_t file = documents->first_file + nm_files_current(documents->files);
    if (file != reading->file)
        reading->entries = 0;
    reading->file = file;
    return !documents->reader->cites || reading->listing || reading->job->all_versions ||
           reading->citations->surveyed ||
           nm_citations_survey(reading->citations, reading->job, documents->files, file, error);
}

/* Leaves `state` NULL when there is no stream left. */
static bool start_stream(nm_documents *documents, nomina_error *error)
{
    nm_reading *reading = &documents->reading;
    if (!nm_files_next(documents->files, &reading->stream, error))
        return false;
    if (!reading->stream)
        return true;
    reading->member = nm_files_member(documents->files);
    documents->reader = documents->chosen ? documents->chosen : reader_for(reading, error);
    if (!documents->reader)
        return false;
    if (reading->job->lines &&
        (documents->reader == &nm_prose_reader ||
         (documents->reader == &nm_table_reader && !documents->chosen &&
          !nm_stream_has_extension(reading->stream, nm_table_reader.extensions))))
        documents->reader = &nm_lines_reader;
    if (!prepare_to_cite(documents, error))
        return false;
    reading->ended = reading->listing && !documents->reader->cites;
    documents->state = calloc(1, documents->reader->size + 1);
    return documents->state || nm_no_memory(error);
}

/* Whether another record could keep us waiting. Readers skip blank lines, and some need more than
 * one, so only a window with many whole lines in it is safe. */
static bool may_wait(const nm_stream *stream)
{
    nomina_text window = nm_text_trim(nm_stream_window(stream));
    bool safe = window.length > SAMPLE_BYTES &&
                memchr(window.data + SAMPLE_BYTES, '\n', window.length - SAMPLE_BYTES);
    return !safe && nm_stream_would_wait(stream);
}

/* Sets `last` if there was no stream left to read from. */
static bool read_some(nm_documents *documents, bool *last, nomina_error *error)
{
    if (!documents->state && !start_stream(documents, error))
        return false;
    *last = !documents->state;
    return *last || documents->reading.ended ||
           documents->reader->read(documents->state, &documents->reading, error);
}

static bool go_past(nm_documents *documents, const nomina_error *fault, nomina_error *error)
{
    bool in_stream = documents->state != NULL;
    size_t file = nm_files_current(documents->files) + 1;
    finish_stream(documents);
    if ((fault->status != NOMINA_BAD_INPUT && fault->status != NOMINA_IO_ERROR) ||
        (nm_files_count(documents->files) == 1 && !documents->bad_files &&
         (!nm_files_member(documents->files) || documents->reader == &nm_docx_reader)))
        return nm_fail(error, fault->status, "%s", fault->message);
    /* A damaged archive fails in its member, and again on the way to the next. */
    if (in_stream || file != documents->last_bad_file) {
        nm_warn(&documents->reading.job->monitor, "%s", fault->message);
        documents->bad_files++;
    }
    documents->last_bad_file = file;
    return true;
}

bool nm_documents_read(nm_documents *documents, nm_batch *batch, const char *task, bool *last,
                       nomina_error *error)
{
    nm_reading *reading = &documents->reading;
    batch->passages.count = batch->bytes = 0;
    nm_arena_reset(&batch->arena);
    reading->batch = batch;
    *last = false;
    for (nomina_error fault; batch->bytes < BATCH_BYTES && !*last;) {
        if (!read_some(documents, last, &fault)) {
            if (!go_past(documents, &fault, error))
                return false;
        } else if (*last || reading->ended) {
            finish_stream(documents);
            bool pipe_may_follow = nm_files_bytes_total(documents->files) == 0;
            if (batch->bytes && pipe_may_follow &&
                nm_files_current(documents->files) + 1 < nm_files_count(documents->files))
                break;
        } else if (batch->bytes &&
                   (documents->reader == &nm_prose_reader || may_wait(reading->stream))) {
            break;
        }
    }
    return nm_progress(&reading->job->monitor, task, nm_files_bytes_read(documents->files),
                       nm_files_bytes_total(documents->files), error);
}
