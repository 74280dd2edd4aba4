/* A fixed list of terms that other terms are compared with, all at once. */
#ifndef NM_SIMILARITY_TARGETS_H
#define NM_SIMILARITY_TARGETS_H

#include "similarity/measure.h"

/* Read-only once made, and good for any scorer of the same measure. */
typedef struct nm_targets nm_targets;

/* Both give NULL when memory runs out. */
nm_targets *nm_targets_new(nomina_scorer *scorer, const nomina_text *terms, size_t count);
/* `part` is the one part of speech to read them as, or NM_NONE. */
nm_targets *nm_targets_of_strings(nomina_scorer *scorer, const nm_strings *terms, uint32_t part);
void nm_targets_destroy(nm_targets *targets);

/* A score for each target: NaN where the two cannot be compared. False when memory runs out. */
bool nm_targets_score(const nm_targets *targets, nomina_scorer *scorer, const nm_term *term,
                      float *scores);

#endif
