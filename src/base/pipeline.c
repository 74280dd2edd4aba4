#include "base/pipeline.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

#include "base/array.h"

typedef struct run run;

typedef struct worker {
    run *run;
    unsigned number;
    pthread_t thread;
} worker;

struct run {
    const nm_pipeline *pipeline;
    worker workers[NM_MOST_THREADS];
    unsigned wanted, started;
    pthread_mutex_t reading, emitting;
    pthread_cond_t turn_changed;
    uint64_t next_ticket, turn;
    atomic_bool finished;
    nomina_error failure; /* the first in the order of the input */
};

unsigned nm_thread_count(unsigned requested)
{
    cpu_set_t cores;
    if (requested == 0)
        requested = sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
    return NM_MIN(requested, (unsigned)NM_MOST_THREADS);
}

static void *work_through_batches(void *worker);

/* A thread that cannot be had only makes the run slower. */
static void start_other_workers(run *run)
{
    for (; run->started < run->wanted; run->started++) {
        worker *other = &run->workers[run->started];
        *other = (worker){.run = run, .number = run->started};
        if (pthread_create(&other->thread, NULL, work_through_batches, other) != 0)
            return;
    }
}

static bool take_batch(worker *self, uint64_t *ticket, nomina_error *read_failure)
{
    run *run = self->run;
    pthread_mutex_lock(&run->reading);
    bool taken = !run->finished, last = false;
    if (taken) {
        *ticket = run->next_ticket++;
        if (!run->pipeline->read(run->pipeline->context, self->number, &last, read_failure) || last)
            run->finished = true;
        else if (*ticket == 0)
            start_other_workers(run);
    }
    pthread_mutex_unlock(&run->reading);
    return taken;
}

static void emit_in_turn(worker *self, uint64_t ticket, bool worked, nomina_error *failure)
{
    run *run = self->run;
    const nm_pipeline *pipeline = run->pipeline;
    pthread_mutex_lock(&run->emitting);
    while (run->turn != ticket)
        pthread_cond_wait(&run->turn_changed, &run->emitting);
    if (!run->failure.status) {
        if (worked && pipeline->emit)
            pipeline->emit(pipeline->context, self->number, failure);
        run->failure = *failure;
    }
    if (run->failure.status)
        run->finished = true;
    run->turn++;
    pthread_cond_broadcast(&run->turn_changed);
    pthread_mutex_unlock(&run->emitting);
}

static void *work_through_batches(void *worker)
{
    struct worker *self = worker;
    const nm_pipeline *pipeline = self->run->pipeline;
    nomina_error failure = {0};
    for (uint64_t ticket; take_batch(self, &ticket, &failure);)
        emit_in_turn(self, ticket, pipeline->work(pipeline->context, self->number, &failure),
                     &failure);
    return NULL;
}

bool nm_pipeline_run(const nm_pipeline *pipeline, unsigned workers, nomina_error *error)
{
    run run = {.pipeline = pipeline,
               .wanted = NM_MIN(workers, (unsigned)NM_MOST_THREADS),
               .started = 1,
               .reading = PTHREAD_MUTEX_INITIALIZER,
               .emitting = PTHREAD_MUTEX_INITIALIZER,
               .turn_changed = PTHREAD_COND_INITIALIZER};
    run.workers[0].run = &run;
    work_through_batches(&run.workers[0]);
    for (unsigned i = 1; i < run.started; i++)
        pthread_join(run.workers[i].thread, NULL);
    if (run.failure.status && error)
        *error = run.failure;
    return !run.failure.status;
}
