/* Bracketing by agreement of relations (Kim & Baldwin 2013, section 6.4), alone or where a count
 * model has no answer. It decides three-word compounds, and says in their `bracketed_by` whether
 * "counts" or "agreement" did; the dependency bracketer does the rest. */
#ifndef NM_BRACKET_AGREEMENT_H
#define NM_BRACKET_AGREEMENT_H

#include "analysis/stage.h"

extern const nm_stage nm_agreement_bracketer, nm_adjacency_agreement_bracketer,
    nm_dependency_agreement_bracketer, nm_right_dependency_agreement_bracketer;

#endif
