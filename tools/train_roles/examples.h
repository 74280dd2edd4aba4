/* Labelled compounds from three sources, as the model sees them. */
#ifndef NM_TRAIN_ROLES_EXAMPLES_H
#define NM_TRAIN_ROLES_EXAMPLES_H

#include "relation/exclusion.h"
#include "role/learned.h"

typedef enum origin { SAMPLED, COMPOSED, PROPBANK, TRATZ, ORIGIN_COUNT } origin;

typedef struct example {
    nm_role_features features;
    unsigned roles; /* those that its label allows, a bit each; none of them is preferred */
    nm_preposition_features preposition_features;
    unsigned preposition; /* NM_PREPOSITIONS where the label has none */
    origin origin;
    bool is_dev, held_out;
    uint64_t pair; /* a hash of its two words */
} example;

typedef struct example_set {
    NM_ARRAY(example) examples;
    const nm_role_evidence *evidence;
    const nm_exclusion *exclusion;
    nm_role_scratch scratch;
    nm_verb_profiles profiles;
    nm_map seen;
    nm_buffer words;
} example_set;

/* Each leaves out the excluded compounds, and those without a root verb. */
bool read_model_labelled(example_set *set, const char *path, nomina_error *error);
bool read_propbank(example_set *set, const char *path, nomina_error *error);
bool read_tratz(example_set *set, const char *path, nomina_error *error);
void example_set_free(example_set *set);

/* Fits `weights` to the examples that are not held out. False when memory runs out. */
bool fit(nm_role_weights *weights, const example *examples, size_t count);
void fit_prepositions(nm_preposition_weights *weights, const example *examples,
                      const nm_id_array *order);

#endif
