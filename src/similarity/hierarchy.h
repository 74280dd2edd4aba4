/* The six measures that need only a hierarchy (Kim & Baldwin 2013, equations 4 to 9).
 *
 * Each is a falling function of the least cost(a, c) + cost(b, c) over common subsumers c:
 *
 *     path, lch   cost(a, c) = links(a, c)
 *     wup                      links(a, c) / (2 depth(c))
 *     res                      -IC(c) / 2
 *     jcn                      IC(a) - IC(c)
 *     lin                      (IC(a) - IC(c)) / (2 IC(c))
 *
 * So the best pair of two words' senses is found without trying each pair: a word's profile lists
 * every subsumer of any of its senses once, with the least cost of reaching it. */
#ifndef NM_SIMILARITY_HIERARCHY_H
#define NM_SIMILARITY_HIERARCHY_H

#include "similarity/concepts.h"

typedef enum nm_formula { NM_PATH, NM_LCH, NM_WUP, NM_RES, NM_JCN, NM_LIN } nm_formula;

/* Of WordNet's parts of speech, only nouns and verbs have a hierarchy. */
enum { NM_MOST_HIERARCHIES = 2, NM_LONGEST_PATH = 2 * NM_DEEPEST_TAXONOMY };

typedef struct nm_hierarchy {
    nm_formula formula;
    const nm_taxonomy *taxonomy;
    uint32_t first;  /* as in nm_concepts */
    bool added_root; /* the taxonomy has several roots, so the spare concept stands above them */
    /* By concept, the spare one included; infinite for one that was never seen. Owned. */
    double *information;
    bool smoothed;
    double least_distance; /* keeps jcn finite */
    double lch[NM_LONGEST_PATH + 1];
} nm_hierarchy;

void nm_hierarchy_init(nm_hierarchy *hierarchy, nm_formula formula, const nm_concepts *concepts,
                       uint32_t part);

typedef struct __attribute__((packed, aligned(4))) nm_subsumer {
    uint32_t id;
    double cost;
} nm_subsumer;

typedef struct nm_profile {
    const nm_subsumer *items;
    uint32_t count;
} nm_profile;

/* One thread's working space. */
typedef struct nm_profiler {
    double *costs; /* by concept; infinite between calls */
    nm_subsumer *found;
    uint32_t found_count;
} nm_profiler;

bool nm_profiler_init(nm_profiler *profiler, uint32_t concept_count);
void nm_profiler_free(nm_profiler *profiler);

/* Valid until the profiler's next profile. */
nm_profile nm_profile_of(const nm_hierarchy *hierarchy, nm_profiler *profiler, nm_ids senses);
double nm_profile_similarity(const nm_hierarchy *hierarchy, nm_profiler *profiler, nm_profile a,
                             nm_profile b);
/* Turns least costs into scores, in place. NaN stays NaN. */
void nm_scores_of_costs(const nm_hierarchy *hierarchy, float *costs, size_t count);

#endif
