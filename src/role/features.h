/* All that is known about a candidate, as the input of the learned model. Counts enter only as
 * ratios, so that a user's corpus works with the shipped weights. */
#ifndef NM_ROLE_FEATURES_H
#define NM_ROLE_FEATURES_H

#include "learn/vectors.h"
#include "role/connections.h"
#include "role/profile.h"

/* What the model reads besides the role sources. */
typedef struct nm_role_evidence {
    const nm_role_sources *sources;
    const nm_connector *connector;
    nm_pairs noun_prepositions, possessives;
    nm_vectors vectors;
} nm_role_evidence;

bool nm_role_evidence_open(nm_role_evidence *evidence, const nm_connector *connector,
                           nm_shelf *shelf, nomina_error *error);

/* Which arguments stand next to a compound, a bit each; 0 where it stands alone. */
typedef unsigned nm_role_context;

/* Given the text that leads up to a compound, and the text that follows it. */
nm_role_context nm_context_between(nomina_text leading, nomina_text following);

enum { NM_MOST_MEASURES = 160 + 2 * NM_VECTOR_SIZE, NM_MOST_CUES = 40 };

typedef struct nm_role_features {
    float measures[NM_MOST_MEASURES];
    uint64_t cues[NM_MOST_CUES]; /* hashes of facts that hold: the head, a connecting verb */
    size_t measure_count, cue_count;
    nm_smoothing smoothing;
} nm_role_features;

void nm_describe_candidate(const nm_role_evidence *evidence, nm_role_scratch *scratch,
                           const nm_candidate *candidate, const nm_verb_profile *profile,
                           const nm_role_counts *counts, nm_role_context context,
                           nm_role_features *features);

/* The share of the first root verb's uses, active or passive, that have no object. */
double nm_intransitive_share(const nm_role_evidence *evidence, const nm_candidate *candidate);
/* Whether it is usual for the first root verb to have no object, as with "grow" and "change". */
static inline bool nm_is_intransitive(const nm_role_evidence *evidence,
                                      const nm_candidate *candidate)
{
    return nm_intransitive_share(evidence, candidate) >= 0.25;
}

#endif
