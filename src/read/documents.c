#include "read/documents.h"

enum { BATCH_BYTES = 64 << 10, SAMPLE_BYTES = 16 << 10 };

static const nm_reader *const readers[] = {&nm_prose_reader, &nm_lines_reader, &nm_jsonl_reader,
                                           &nm_conllu_reader};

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

static const nm_reader *reader_for(nm_stream *stream, nomina_error *error)
{
    for (size_t i = 0; i < NM_COUNT(readers); i++)
        if (readers[i]->extensions && nm_stream_has_extension(stream, readers[i]->extensions))
            return readers[i];
    if (!nm_stream_peek(stream, SAMPLE_BYTES, error))
        return NULL;
    for (size_t i = 0; i < NM_COUNT(readers); i++)
        if (readers[i]->recognises && readers[i]->recognises(nm_stream_window(stream)))
            return readers[i];
    return &nm_prose_reader;
}

bool nm_documents_open(nm_documents *documents, const nomina_job *job, const nm_reader *reader,
                       nomina_error *error)
{
    *documents = (nm_documents){.reading.job = job, .chosen = reader};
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
}

/* Leaves `state` NULL when there is no stream left. */
static bool start_stream(nm_documents *documents, nomina_error *error)
{
    nm_reading *reading = &documents->reading;
    if (!nm_files_next(documents->files, &reading->stream, error))
        return false;
    if (!reading->stream)
        return true;
    documents->reader = documents->chosen ? documents->chosen : reader_for(reading->stream, error);
    if (!documents->reader)
        return false;
    if (documents->reader == &nm_prose_reader && reading->job->lines)
        documents->reader = &nm_lines_reader;
    reading->ended = false;
    documents->state = calloc(1, documents->reader->size + 1);
    return documents->state || nm_no_memory(error);
}

/* Whether another record could keep us waiting. A table skips blank lines, and other readers need
 * more than one line, so only a window with much more in it is safe. */
static bool may_wait(const nm_stream *stream)
{
    return nm_stream_window(stream).length < SAMPLE_BYTES && nm_stream_would_wait(stream);
}

bool nm_documents_read(nm_documents *documents, nm_batch *batch, const char *task, bool *last,
                       nomina_error *error)
{
    nm_reading *reading = &documents->reading;
    batch->passages.count = batch->bytes = 0;
    nm_arena_reset(&batch->arena);
    reading->batch = batch;
    while (batch->bytes < BATCH_BYTES) {
        if (!documents->state && !start_stream(documents, error))
            return false;
        if ((*last = !documents->state))
            break;
        if (!documents->reader->read(documents->state, reading, error))
            return false;
        if (reading->ended)
            finish_stream(documents);
        else if (batch->bytes &&
                 (documents->reader == &nm_prose_reader || may_wait(reading->stream)))
            break;
    }
    return nm_progress(&reading->job->monitor, task, nm_files_bytes_read(documents->files),
                       nm_files_bytes_total(documents->files), error);
}
