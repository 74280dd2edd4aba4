/* The engine and its workspaces, for the code that runs jobs on them. */
#ifndef NM_ENGINE_ENGINE_H
#define NM_ENGINE_ENGINE_H

#include "analysis/stage.h"

enum { NM_MOST_STAGES = 16 };

struct nomina_engine {
    nm_shelf shelf;
    nm_fields fields;
    const nm_stage *stages[NM_MOST_STAGES];
    void *states[NM_MOST_STAGES];
    size_t stage_count;
};

struct nomina_workspace {
    const nomina_engine *engine;
    void *scratch[NM_MOST_STAGES];
    nm_passage passage;
    nm_analysis analysis;
    nm_buffer formatted;
};

/* Lists the stages that the options call for. */
bool nm_plan(nomina_engine *engine, const nomina_options *options, nomina_error *error);

/* Both take valid UTF-8, and leave their results in `workspace->analysis`. A given compound that is
 * refused gives one result, with its `problem`; only lack of memory is a failure. */
bool nm_analyze_passage(nomina_workspace *workspace, const nm_passage *passage,
                        nomina_error *error);
bool nm_interpret_passage(nomina_workspace *workspace, const nm_passage *passage,
                          nomina_error *error);

#endif
