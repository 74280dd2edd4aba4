/* The methods of Fokkens 2007, chapter 3: the basic system, and the three ways of telling whether
 * a candidate is a nominalisation at all. */
#ifndef NM_ROLE_THESIS_H
#define NM_ROLE_THESIS_H

#include "role/connections.h"
#include "role/verbnet.h"
#include "role/verdict.h"

typedef enum nm_role_method {
    NM_ROLES_LEARNED,
    NM_ROLES_BASIC,
    NM_ROLES_ATTESTED, /* Experiment 1 */
    NM_ROLES_SYNONYMS,
    NM_ROLES_HYPONYMS,
    NM_ROLES_DISTANCE,
    NM_ROLES_VERBNET,        /* Experiment 2 */
    NM_ROLES_SEED_FREQUENCY, /* Experiment 3 */
    NM_ROLES_SEED_Z_SCORE,
    NM_ROLES_SEED_PREFERRED,
    NM_ROLE_METHOD_COUNT
} nm_role_method;

typedef enum nm_role_score { NM_Z_SCORE, NM_NICHOLSON_SCORE, NM_RA_SCORE } nm_role_score;

typedef struct nm_thesis {
    nm_role_method method;
    nm_role_score score;
    double theta;
    bool two_way, suffix_rule;
    const nm_role_sources *sources;
    const nm_connector *connector;
    nm_verbnet verbnet; /* loaded for its method alone */
} nm_thesis;

/* The candidate has a root verb, and the verdict has its counts. */
void nm_thesis_judge(const nm_thesis *thesis, nm_role_scratch *scratch,
                     const nm_candidate *candidate, const nm_explainer *explainer,
                     nm_verdict *verdict);

#endif
