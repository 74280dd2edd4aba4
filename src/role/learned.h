/* The default role method: a network with one hidden layer over the measures, to whose output each
 * cue adds its own weights. */
#ifndef NM_ROLE_LEARNED_H
#define NM_ROLE_LEARNED_H

#include "role/preposition.h"

#define NM_ROLE_MODEL_KIND "roles"
enum { NM_ROLE_HIDDEN = 64, NM_CUE_BUCKETS = 1 << 16 };

/* Stored as it is, in the section "weights". */
typedef struct nm_role_weights {
    float input[NM_MOST_MEASURES][NM_ROLE_HIDDEN], hidden_bias[NM_ROLE_HIDDEN];
    float output[NM_ROLES_AND_NONE][NM_ROLE_HIDDEN], bias[NM_ROLES_AND_NONE];
    float cues[NM_CUE_BUCKETS][NM_ROLES_AND_NONE];
    nm_preposition_weights prepositions;
} nm_role_weights;

const nm_role_weights *nm_role_weights_open(nm_shelf *shelf, nomina_error *error);

/* The two halves of the network; training drops units between them. */
void nm_role_hidden(const nm_role_weights *weights, const nm_role_features *features,
                    float hidden[NM_ROLE_HIDDEN]);
void nm_role_output(const nm_role_weights *weights, const nm_role_features *features,
                    const float hidden[NM_ROLE_HIDDEN], double probability[NM_ROLES_AND_NONE]);

void nm_role_probabilities(const nm_role_weights *weights, const nm_role_features *features,
                           double probability[NM_ROLES_AND_NONE]);

#endif
