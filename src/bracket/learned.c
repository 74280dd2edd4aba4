#include "bracket/learned.h"

#include "base/simd.h"
#include "bracket/cues.h"
#include "bracket/tree.h"

typedef struct learned {
    nm_cue_sources sources;
    const float *weights;
} learned;

typedef struct scoring {
    const float *weights;
    nm_cues cues;
} scoring;

static bool open_learned(void *self, const nm_setup *setup, nomina_error *error)
{
    learned *learned = self;
    const nm_model *model =
        nm_shelf_shipped(setup->shelf, "english-bracketer", NM_BRACKETER_KIND, error);
    return model &&
           (learned->weights =
                nm_model_exact(model, sizeof(float), NM_LINK_CUES, error, "weights")) &&
           nm_cue_sources_load(&learned->sources, setup->shelf, setup->options->counts, error);
}

static double link_score(const void *context, size_t first, size_t modifier, size_t head)
{
    const scoring *scoring = context;
    float cues[NM_LINK_CUES] = {0};
    nm_add_link_cues(&scoring->cues, first, modifier, head, 1, cues);
    return nm_dot(scoring->weights, cues, NM_LINK_CUES);
}

static void bracket(const void *self, void *scratch, nm_analysis *analysis,
                    nomina_compound *compound)
{
    const learned *learned = self;
    scoring *scoring = scratch;
    if (compound->links)
        return;
    scoring->weights = learned->weights;
    if (compound->word_count > 2)
        nm_gather_cues(&learned->sources, analysis, compound, &scoring->cues);
    double confidence = nm_set_best_tree(analysis, compound, link_score, scoring);
    if (compound->word_count > 2)
        nm_add_note(analysis, &compound->details, "bracketing_confidence", NM_NO_TEXT, confidence);
}

const nm_stage nm_learned_bracketer = {.name = "learned",
                                       .size = sizeof(learned),
                                       .scratch_size = sizeof(scoring),
                                       .open = open_learned,
                                       .run = bracket};
