/* The two rivals of Kim & Baldwin's Table 8, which learn from one sense of each word: the sense
 * that it names ("bank#n#2"), or else its first. */
#ifndef NM_RELATION_SENSE_LEARNERS_H
#define NM_RELATION_SENSE_LEARNERS_H

#include "relation/examples.h"
#include "similarity/concepts.h"

typedef enum nm_sense_method {
    /* Semantic scattering (Moldovan et al. 2004). Both senses go down from the root together, for
     * as long as the examples under that pair of classes disagree and some are left. */
    NM_SCATTERING,
    /* Memory-based learning (Nastase et al. 2006). A sense and each of its hypernyms are binary
     * features, weighted by gain ratio; the examples that differ least vote. */
    NM_HYPERNYM_MEMORY
} nm_sense_method;

/* Read-only once built. A zeroed one is empty. */
typedef struct nm_sense_learner {
    nm_sense_method method;
    const nm_concepts *concepts;
    const nm_examples *examples; /* of two words */
    /* For each position: word -> its classes, which for scattering are a path from the root. */
    nm_lists classes[2];
    float *weights[2]; /* by concept */
} nm_sense_learner;

bool nm_sense_learner_build(nm_sense_learner *learner, nm_sense_method method,
                            const nm_concepts *concepts, const nm_examples *examples,
                            nomina_error *error);
void nm_sense_learner_free(nm_sense_learner *learner);

/* One thread's working space. A zeroed one is ready. */
typedef struct nm_sense_search {
    nm_id_array senses, classes;
    NM_ARRAY(double) scores[2]; /* by word of the examples */
    nm_buffer folded;
    nm_ballot ballot;
} nm_sense_search;

void nm_sense_search_free(nm_sense_search *search);
/* Fills the ballot; it is empty if neither word is known. False when memory runs out. */
bool nm_sense_learner_choose(const nm_sense_learner *learner, nm_sense_search *search,
                             const nomina_text words[2]);

#endif
