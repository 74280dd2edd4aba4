/* The descent of hierarchy, done by program: rules from labelled compounds. */
#ifndef NM_DESCENT_LEARN_H
#define NM_DESCENT_LEARN_H

#include "descent/rules.h"

typedef struct nm_pair_example {
    nm_ids modifier, head; /* senses, at least one each */
    nm_ids relations;      /* any of them is right */
} nm_pair_example;

typedef struct nm_uniformity {
    double purity;    /* the least share of a pair's compounds that must have one relation */
    unsigned support; /* the fewest compounds that make a rule */
    bool exceptions;  /* a pair of single concepts needs no support */
} nm_uniformity;

/* Adds rules for the examples that `rules` do not yet get right. Its `relations` must already hold
 * those of the examples. */
bool nm_descend(nm_rules *rules, const nm_pair_example *examples, size_t count,
                nm_uniformity uniformity, const nomina_monitor *monitor, nomina_error *error);

static inline bool nm_example_has(const nm_pair_example *example, uint32_t relation)
{
    bool found = false;
    for (uint32_t i = 0; i < example->relations.count; i++)
        found |= example->relations.items[i] == relation;
    return found;
}

#endif
