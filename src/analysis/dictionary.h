/* The user's own terms: each kept whole, ignored, or given a fixed bracketing or relation. */
#ifndef NM_ANALYSIS_DICTIONARY_H
#define NM_ANALYSIS_DICTIONARY_H

#include "analysis/stage.h"

/* Runs before the bracketer. */
extern const nm_stage nm_dictionary_terms_stage;
/* Runs after the relation method. */
extern const nm_stage nm_dictionary_relations_stage;

#endif
