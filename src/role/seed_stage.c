#include "role/connections.h"
#include "role/stages.h"

enum { MOST_RUNNERS_UP = 2 };

typedef struct seed_method {
    nm_role_sources sources;
    nm_connector connector;
} seed_method;

typedef struct seed_scratch {
    nm_role_scratch shared;
    nm_buffer words;
} seed_scratch;

static bool open_method(void *self, const nm_setup *setup, nomina_error *error)
{
    seed_method *method = self;
    const char *inventory = setup->options->relations;
    if (inventory && !nm_text_among(nm_text_of(inventory), "barker"))
        return nm_fail(error, NOMINA_BAD_OPTION,
                       "the seed-verbs method has only the barker relations, not \"%s\"",
                       inventory);
    return nm_role_sources_open(&method->sources, setup->shelf, setup->options->counts, error) &&
           nm_connector_open(&method->connector, &method->sources, error);
}

static void set_relation(nm_analysis *analysis, nomina_link *link, const nm_seed_relations *found)
{
    link->relation = nm_text_of(found->items[0].label);
    link->confidence = found->is_time ? NAN : found->items[0].frequency / found->total;
    size_t count = NM_MIN(found->count - 1, MOST_RUNNERS_UP);
    if (!count || !(link->runners_up = nm_arena_new(&analysis->arena, nomina_label, count)))
        return;
    link->runner_up_count = count;
    for (size_t i = 0; i < count; i++)
        link->runners_up[i] = (nomina_label){nm_text_of(found->items[i + 1].label),
                                             found->items[i + 1].frequency / found->total};
}

static void run(const void *self, void *own, nm_analysis *analysis, nomina_compound *compound)
{
    const seed_method *method = self;
    seed_scratch *scratch = own;
    for (nomina_link *link = compound->links; link < compound->links + compound->link_count;
         link++) {
        nm_candidate candidate;
        nm_seed_relations found;
        if (link->relation.data)
            continue;
        if (!nm_candidate_of_link(&candidate, &method->sources, compound, link, &scratch->words)) {
            analysis->arena.failed = true;
            return;
        }
        nm_classify_by_seed_verbs(
            &method->connector, &scratch->shared, &candidate, &found,
            &(nm_explainer){analysis, analysis->explain ? &link->evidence : NULL});
        if (found.count)
            set_relation(analysis, link, &found);
    }
}

static void free_scratch(void *own)
{
    seed_scratch *scratch = own;
    nm_role_scratch_free(&scratch->shared);
    nm_buffer_free(&scratch->words);
}

const nm_stage nm_seed_verb_method = {.name = "seed-verbs",
                                      .size = sizeof(seed_method),
                                      .scratch_size = sizeof(seed_scratch),
                                      .open = open_method,
                                      .free_scratch = free_scratch,
                                      .run = run};
