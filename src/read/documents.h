/* A job's files as batches of passages, each file through the reader for its format. */
#ifndef NM_READ_DOCUMENTS_H
#define NM_READ_DOCUMENTS_H

#include "io/files.h"
#include "read/reader.h"

typedef struct nm_documents {
    nm_reading reading;
    nm_files *files;
    const nm_reader *chosen; /* for every file; NULL to choose for each */
    const nm_reader *reader;
    void *state;
} nm_documents;

/* `reader` may be NULL, to go by the job and the files. Close it also after a failure. */
bool nm_documents_open(nm_documents *documents, const nomina_job *job, const nm_reader *reader,
                       nomina_error *error);
void nm_documents_close(nm_documents *documents);

/* Refills `batch`, stopping early rather than wait for input, and reports progress as `task`. */
bool nm_documents_read(nm_documents *documents, nm_batch *batch, const char *task, bool *last,
                       nomina_error *error);

#endif
