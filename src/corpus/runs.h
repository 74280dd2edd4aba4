/* Counts on disk that wait to be added up: what counters spilled, and the user's own files. */
#ifndef NM_CORPUS_RUNS_H
#define NM_CORPUS_RUNS_H

#include <pthread.h>

#include "corpus/counter.h"
#include "corpus/merge.h"

enum { NM_RUNS_AT_ONCE = 16, NM_RUN_LEVELS = 16 };

/* Spilled files lose their names as soon as they are mapped, so none is left behind. Any thread
 * may add to the runs. */
typedef struct nm_runs {
    const char *output;
    /* A full level is merged into one run of the next, so each count is rewritten few times. */
    struct nm_run_level {
        nm_counts_file files[NM_RUNS_AT_ONCE];
        size_t count;
    } levels[NM_RUN_LEVELS];
    pthread_mutex_t lock;
} nm_runs;

#define NM_RUNS_FOR(path) ((nm_runs){.output = (path), .lock = PTHREAD_MUTEX_INITIALIZER})

/* Writes the counter to $TMPDIR, or else beside the output, and empties it. */
bool nm_runs_spill(nm_runs *runs, nm_counter *counter, nomina_error *error);
bool nm_runs_add_file(nm_runs *runs, const char *path, nomina_error *error);
bool nm_runs_save(nm_runs *runs, const nm_cutoffs *cutoffs, nomina_error *error);
void nm_runs_free(nm_runs *runs);

#endif
