/* The default relation method: a small network over the two words' vectors. */
#ifndef NM_RELATION_CLASSIFIER_H
#define NM_RELATION_CLASSIFIER_H

#include "analysis/stage.h"

#define NM_CLASSIFIER_KIND "relations"
enum { NM_MOST_LABELS = 512, NM_LEAN_UNIT = 16 };

extern const nm_stage nm_classifier_stage;
/* Withdraws each relation, of any method, whose confidence is under the options' least. */
extern const nm_stage nm_min_confidence_stage;

#endif
