/* The default bracketer: a log-linear model over trees, with the cues of bracket/cues.h. */
#ifndef NM_BRACKET_LEARNED_H
#define NM_BRACKET_LEARNED_H

#include "analysis/stage.h"

extern const nm_stage nm_learned_bracketer;

#endif
