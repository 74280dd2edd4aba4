/* Work on a stream of batches with several threads, and results in the order of the input. Each
 * worker holds one batch at a time, so memory is bounded by the number of workers. */
#ifndef NM_BASE_PIPELINE_H
#define NM_BASE_PIPELINE_H

#include "base/error.h"

enum { NM_MOST_THREADS = 256 };

typedef struct nm_pipeline {
    /* One at a time: loads the worker's next batch, and sets `last` if none follows. What it has
     * loaded before a failure is still worked on and emitted. */
    bool (*read)(void *context, unsigned worker, bool *last, nomina_error *error);
    /* In parallel. */
    bool (*work)(void *context, unsigned worker, nomina_error *error);
    /* One at a time, in the order of reading. May be NULL. */
    bool (*emit)(void *context, unsigned worker, nomina_error *error);
    void *context;
} nm_pipeline;

/* `requested`, or for 0 the number of cores that the process may use; at most NM_MOST_THREADS. */
unsigned nm_thread_count(unsigned requested);

/* Workers are numbered from 0, which is the calling thread. The others start only if there is a
 * second batch. */
bool nm_pipeline_run(const nm_pipeline *pipeline, unsigned workers, nomina_error *error);

#endif
