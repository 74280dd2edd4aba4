#include "engine/engine.h"

#include "descent/stages.h"

const char *nomina_version(void) { return NOMINA_VERSION; }

static bool open_stages(nomina_engine *engine, const nomina_options *options, nomina_error *error)
{
    nomina_options general = *options;
    nm_setup setup = {.options = &general, .fields = &engine->fields, .shelf = &engine->shelf};
    if (nm_names_rules(options->relations)) {
        setup.rules = options->relations;
        general.relations = NULL;
    }
    for (size_t i = 0; i < engine->stage_count; i++) {
        const nm_stage *stage = engine->stages[i];
        if (!(engine->states[i] = nm_stage_state(stage->size)))
            return nm_no_memory(error);
        setup.finder = engine->states[0];
        if (stage->open && !stage->open(engine->states[i], &setup, error))
            return false;
    }
    return true;
}

nomina_engine *nomina_engine_new(const nomina_options *options, nomina_error *error)
{
    static const nomina_options defaults;
    options = options ? options : &defaults;
    nomina_engine *engine = calloc(1, sizeof *engine);
    if (!engine)
        nm_no_memory(error);
    else if (nm_fields_parse(&engine->fields, options->fields, options->explain, error) &&
             nm_plan(engine, options, error) && open_stages(engine, options, error))
        return engine;
    nomina_engine_destroy(engine);
    return NULL;
}

void nomina_engine_destroy(nomina_engine *engine)
{
    if (!engine)
        return;
    for (size_t i = 0; i < engine->stage_count; i++) {
        if (engine->states[i] && engine->stages[i]->close)
            engine->stages[i]->close(engine->states[i]);
        free(engine->states[i]);
    }
    nm_shelf_free(&engine->shelf);
    free(engine);
}
