/* A job's files as batches of passages, each file through the reader for its format. */
#ifndef NM_READ_DOCUMENTS_H
#define NM_READ_DOCUMENTS_H

#include "read/citations.h"

typedef struct nm_documents {
    nm_reading reading;
    nm_files *files;
    const nm_reader *chosen; /* for every file; NULL to choose for each */
    const nm_reader *reader;
    void *state;
    nm_citations own_citations;
    size_t first_file; /* the number of the job's first file in `reading.citations` */
    uint64_t bad_files;
    size_t last_bad_file; /* counting from 1 */
} nm_documents;

/* `reader` may be NULL, to go by the job and the files. Close it also after a failure. */
bool nm_documents_open(nm_documents *documents, const nomina_job *job, const nm_reader *reader,
                       nomina_error *error);
void nm_documents_close(nm_documents *documents);

/* What has been read; the other totals are 0. */
nomina_totals nm_documents_totals(const nm_documents *documents);

/* Refills `batch`, stopping early rather than wait for input, and reports progress as `task`. One
 * bad file among several is named to the monitor, and reading goes on with the next. */
bool nm_documents_read(nm_documents *documents, nm_batch *batch, const char *task, bool *last,
                       nomina_error *error);

#endif
