#include "role/learned.h"

#include "base/simd.h"

const nm_role_weights *nm_role_weights_open(nm_shelf *shelf, nomina_error *error)
{
    const nm_model *model = nm_shelf_shipped(shelf, "roles", NM_ROLE_MODEL_KIND, error);
    return model ? nm_model_exact(model, sizeof(nm_role_weights), 1, error, "weights") : NULL;
}

NM_VECTORISED void nm_role_hidden(const nm_role_weights *weights, const nm_role_features *features,
                                  float hidden[NM_ROLE_HIDDEN])
{
    float sums[NM_ROLE_HIDDEN];
    memcpy(sums, weights->hidden_bias, sizeof sums);
    for (size_t i = 0; i < features->measure_count; i++) {
        float measure = features->measures[i];
        if (measure != 0)
            for (size_t unit = 0; unit < NM_ROLE_HIDDEN; unit++)
                sums[unit] += measure * weights->input[i][unit];
    }
    for (size_t unit = 0; unit < NM_ROLE_HIDDEN; unit++)
        hidden[unit] = NM_MAX(sums[unit], 0);
}

void nm_role_output(const nm_role_weights *weights, const nm_role_features *features,
                    const float hidden[NM_ROLE_HIDDEN], double probability[NM_ROLES_AND_NONE])
{
    float scores[NM_ROLES_AND_NONE], highest = -INFINITY, total = 0;
    memcpy(scores, weights->bias, sizeof scores);
    for (size_t unit = 0; unit < NM_ROLE_HIDDEN; unit++)
        for (size_t role = 0; role < NM_ROLES_AND_NONE; role++)
            scores[role] += hidden[unit] * weights->output[role][unit];
    for (size_t i = 0; i < features->cue_count; i++)
        for (size_t role = 0; role < NM_ROLES_AND_NONE; role++)
            scores[role] += weights->cues[features->cues[i] % NM_CUE_BUCKETS][role];
    for (size_t role = 0; role < NM_ROLES_AND_NONE; role++)
        highest = NM_MAX(highest, scores[role]);
    for (size_t role = 0; role < NM_ROLES_AND_NONE; role++)
        total += scores[role] = expf(scores[role] - highest);
    for (size_t role = 0; role < NM_ROLES_AND_NONE; role++)
        probability[role] = scores[role] / total;
}

void nm_role_probabilities(const nm_role_weights *weights, const nm_role_features *features,
                           double probability[NM_ROLES_AND_NONE])
{
    float hidden[NM_ROLE_HIDDEN];
    nm_role_hidden(weights, features, hidden);
    nm_role_output(weights, features, hidden, probability);
}
