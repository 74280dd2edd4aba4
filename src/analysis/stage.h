/* A step of the analysis: a finder, a bracketer, a relation method, a paraphraser. The engine runs
 * a list of them, which engine/plan.c draws up from the options. */
#ifndef NM_ANALYSIS_STAGE_H
#define NM_ANALYSIS_STAGE_H

#include "analysis/analysis.h"
#include "analysis/fields.h"
#include "base/shelf.h"

/* The options last only while a stage opens; the models on the shelf last as long as it does. */
typedef struct nm_setup {
    const nomina_options *options;
    const nm_fields *fields;
    nm_shelf *shelf;
    const void *finder; /* the first stage's `self`, for later stages of its language */
    /* Category-pair rules, if `relations` named any. It is then NULL in `options`. */
    const char *rules;
} nm_setup;

/* `self` is shared between threads and read-only once open. `scratch` belongs to one thread, and
 * results must not depend on what it has seen before. Both start as zeroed bytes of the given
 * size, aligned to 64. Any function may be NULL. */
typedef struct nm_stage {
    const char *name;
    size_t size, scratch_size;
    bool (*open)(void *self, const nm_setup *setup, nomina_error *error);
    void (*close)(void *self); /* also after an `open` that failed */
    void (*free_scratch)(void *scratch);

    /* The first stage has these two. `find` adds the compounds of the passage. `split` adds the
     * passage as one compound, or fails with the reason why it is none. */
    void (*find)(const void *self, void *scratch, nm_analysis *analysis);
    bool (*split)(const void *self, void *scratch, nm_analysis *analysis, nomina_error *error);

    /* Once for each passage, after finding and before any `run`. */
    void (*begin_passage)(const void *self, void *scratch, nm_analysis *analysis);
    /* For each compound, which may have a single word. Setting `word_count` to 0 drops it. A
     * bracketer leaves alone a compound that has links already. */
    void (*run)(const void *self, void *scratch, nm_analysis *analysis, nomina_compound *compound);
} nm_stage;

/* A stage's zeroed `self` or `scratch`, for free(); NULL when memory runs out. */
static inline void *nm_stage_state(size_t size)
{
    size_t padded = (size / 64 + 1) * 64;
    void *state = aligned_alloc(64, padded);
    return state ? memset(state, 0, padded) : NULL;
}

#endif
