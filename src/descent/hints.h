/* Which category pairs look mixed before any of their compounds is labelled, by the two signs that
 * Rosario et al. propose: unlike words, and what other pairs needed. */
#ifndef NM_DESCENT_HINTS_H
#define NM_DESCENT_HINTS_H

#include "descent/survey.h"

typedef struct nm_hinter {
    const nm_survey *survey;
    nomina_measure *measure;
    nomina_scorer *scorer;
    /* By concept: how many rules have it, and how many something below it, as their head. */
    uint32_t *stopped, *descended;
    nm_buffer advice;
} nm_hinter;

typedef struct nm_hint {
    double likeness;    /* of the pair's heads, from 0 to 1; NaN where there is no telling */
    nomina_text advice; /* empty if nothing looks mixed; lasts until the next hint */
} nm_hint;

/* `rules` may be NULL. Close it also after a failure. */
bool nm_hinter_open(nm_hinter *hinter, const nm_survey *survey, const nm_rules *rules,
                    nomina_error *error);
bool nm_hint_at(nm_hinter *hinter, const nm_category_pair *pair, nm_hint *hint,
                nomina_error *error);
void nm_hinter_close(nm_hinter *hinter);

#endif
