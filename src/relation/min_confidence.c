#include "relation/classifier.h"

static bool open_threshold(void *self, const nm_setup *setup, nomina_error *error)
{
    double least = *(double *)self = setup->options->min_confidence;
    return (least >= 0 && least <= 1) ||
           nm_fail(error, NOMINA_BAD_OPTION, "the least confidence is from 0 to 1, such as 0.8");
}

/* The withdrawn relation becomes the first runner-up. */
static void withdraw(const void *self, void *scratch, nm_analysis *analysis,
                     nomina_compound *compound)
{
    (void)scratch;
    for (size_t i = 0; i < compound->link_count; i++) {
        nomina_link *link = &compound->links[i];
        if (!link->relation.data || !(link->confidence < *(const double *)self))
            continue;
        nomina_label *labels =
            nm_arena_new(&analysis->arena, nomina_label, link->runner_up_count + 1);
        if (!labels)
            return;
        labels[0] = (nomina_label){link->relation, link->confidence};
        for (size_t j = 0; j < link->runner_up_count; j++)
            labels[j + 1] = link->runners_up[j];
        link->runners_up = labels;
        link->runner_up_count++;
        link->relation = NM_NO_TEXT;
        link->confidence = NAN;
    }
}

const nm_stage nm_min_confidence_stage = {
    .name = "min-confidence", .size = sizeof(double), .open = open_threshold, .run = withdraw};
