/* What a role method says about one candidate. */
#ifndef NM_ROLE_VERDICT_H
#define NM_ROLE_VERDICT_H

#include "analysis/analysis.h"
#include "role/scores.h"

typedef struct nm_verdict {
    double probability[NM_ROLES_AND_NONE]; /* 1 for the answer of a method that only decides */
    nm_role_counts counts;                 /* of the modifier itself */
    nomina_text preposition;               /* absent where the method has no evidence for one */
} nm_verdict;

/* Where a method's evidence goes. `notes` is NULL where none is wanted. */
typedef struct nm_explainer {
    nm_analysis *analysis;
    nomina_notes *notes;
} nm_explainer;

void nm_explain(const nm_explainer *explainer, const char *name, nomina_text text, double number);
/* A note for each role, with its name as the text. */
void nm_explain_roles(const nm_explainer *explainer, const char *name, const double *values,
                      size_t count);
void nm_explain_counts(const nm_explainer *explainer, const nm_candidate *candidate,
                       const nm_role_counts *counts);
void nm_explain_neighbours(const nm_explainer *explainer, const nm_role_sources *sources,
                           const nm_neighbours *neighbours);

static inline nomina_role nm_public_role(nm_grammatical_role role)
{
    static const nomina_role roles[NM_ROLES_AND_NONE] = {NOMINA_SUBJECT, NOMINA_OBJECT,
                                                         NOMINA_PREP_OBJECT, NOMINA_NO_ROLE};
    return roles[role];
}

#endif
