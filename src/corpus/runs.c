#include "corpus/runs.h"

#include <sys/stat.h>
#include <unistd.h>

static const nm_cutoffs keep_all;

/* Creates an empty file under a new name. */
static bool make_temporary(const nm_runs *runs, nm_buffer *path, nomina_error *error)
{
    const char *folder = getenv("TMPDIR");
    struct stat status;
    bool is_file = runs->output && strcmp(runs->output, "-") != 0 &&
                   (stat(runs->output, &status) != 0 || S_ISREG(status.st_mode));
    if (is_file && !(folder && *folder))
        nm_buffer_format(path, "%s.run-XXXXXX", runs->output);
    else
        nm_buffer_format(path, "%s/nomina-run-XXXXXX", folder && *folder ? folder : "/tmp");
    if (path->failed)
        return nm_no_memory(error);
    nomina_text name = nm_buffer_text(path);
    int file = mkstemp(path->data);
    if (file < 0)
        return nm_fail_system(error, "cannot write %s", name.data);
    close(file);
    return true;
}

/* A new run from a level or, without one, from a counter. */
static nm_model *write_run(const nm_runs *runs, nm_counter *counter,
                           const struct nm_run_level *level, nomina_error *error)
{
    nm_buffer path = {0};
    nm_model *run = NULL;
    if (make_temporary(runs, &path, error)) {
        if (!level ? nm_counter_save(counter, path.data, error)
                   : nm_counts_merge(level->files, level->count, &keep_all, path.data, error))
            run = nm_model_open(path.data, NM_COUNTS_KIND, error);
        unlink(path.data);
    }
    nm_buffer_free(&path);
    return run;
}

static void close_level(struct nm_run_level *level)
{
    while (level->count)
        nm_model_close(level->files[--level->count].model);
}

/* `run` is NULL after a failure. */
static bool add_run(nm_runs *runs, nm_model *run, nomina_error *error)
{
    pthread_mutex_lock(&runs->lock);
    for (struct nm_run_level *level = runs->levels; run; level++) {
        level->files[level->count++].model = run;
        if (level->count < NM_RUNS_AT_ONCE)
            break;
        run = write_run(runs, NULL, level, error);
        close_level(level);
    }
    pthread_mutex_unlock(&runs->lock);
    return run != NULL;
}

bool nm_runs_spill(nm_runs *runs, nm_counter *counter, nomina_error *error)
{
    nm_model *run = write_run(runs, counter, NULL, error);
    nm_counter_free(counter);
    return add_run(runs, run, error);
}

bool nm_runs_add_file(nm_runs *runs, const char *path, nomina_error *error)
{
    return add_run(runs, nm_model_open(path, NM_COUNTS_KIND, error), error);
}

bool nm_runs_save(nm_runs *runs, const nm_cutoffs *cutoffs, nomina_error *error)
{
    nm_counts_file files[NM_RUN_LEVELS * NM_RUNS_AT_ONCE];
    size_t count = 0;
    for (const struct nm_run_level *level = runs->levels; level < runs->levels + NM_RUN_LEVELS;
         level++)
        for (size_t i = 0; i < level->count; i++)
            files[count++] = level->files[i];
    return nm_counts_merge(files, count, cutoffs, runs->output, error);
}

void nm_runs_free(nm_runs *runs)
{
    for (size_t i = 0; i < NM_RUN_LEVELS; i++)
        close_level(&runs->levels[i]);
    pthread_mutex_destroy(&runs->lock);
}
