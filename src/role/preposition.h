/* The preposition of a prepositional object, "walk ON a glacier", by a log-linear model. */
#ifndef NM_ROLE_PREPOSITION_H
#define NM_ROLE_PREPOSITION_H

#include "role/features.h"

enum { NM_PREPOSITION_MEASURES = 5, NM_PREPOSITION_CUES = 5, NM_PREPOSITION_BUCKETS = 1 << 12 };

typedef struct nm_preposition_features {
    float measures[NM_PREPOSITIONS][NM_PREPOSITION_MEASURES];
    uint32_t cues[NM_PREPOSITION_CUES]; /* buckets */
} nm_preposition_features;

typedef struct nm_preposition_weights {
    float measures[NM_PREPOSITION_MEASURES];
    float cues[NM_PREPOSITION_BUCKETS][NM_PREPOSITIONS];
} nm_preposition_weights;

void nm_describe_prepositions(const nm_role_evidence *evidence, const nm_candidate *candidate,
                              const nm_verb_profile *profile, nm_preposition_features *features);

/* Sets each preposition's score, and gives the number of the best. */
size_t nm_score_prepositions(const nm_preposition_weights *weights,
                             const nm_preposition_features *features,
                             float scores[NM_PREPOSITIONS]);

#endif
