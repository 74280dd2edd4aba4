/* The default sense model: what each homograph's entry expects of the noun next to it. */
#ifndef TRAIN_KOREAN_PROFILES_H
#define TRAIN_KOREAN_PROFILES_H

#include "vectors.h"

typedef struct sense_model {
    vector *vectors;
    NM_ARRAY(nm_ko_profile) profiles; /* of the homographs' entries, in their order */
    size_t training_compounds;
    double training_accuracy; /* with each compound taken out of its entry's examples */
} sense_model;

/* Also fills in the guesses of the corpus's tokens. False when memory runs out. */
bool sense_model_train(sense_model *model, corpus *text);
void sense_model_free(sense_model *model);

#endif
