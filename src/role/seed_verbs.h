/* Kim & Baldwin's (2006) seed verbs, as Fokkens gives them in her Table 4.21. */
#ifndef NM_ROLE_SEED_VERBS_H
#define NM_ROLE_SEED_VERBS_H

#include <stdint.h>

/* Relations that differ only in which noun is the subject share their verbs. */
typedef struct nm_seed_group {
    const char *verbs;            /* '|'-separated */
    const char *modifier_subject; /* the relation that "modifier VERB head" points to, or NULL */
    const char *head_subject;     /* and "head VERB modifier" */
} nm_seed_group;

enum { NM_SEED_GROUP_COUNT = 16 };
extern const nm_seed_group nm_seed_groups[NM_SEED_GROUP_COUNT];

/* The groups that a verb maps to, a bit each. The roots model has one for each of its verbs. */
typedef struct nm_seed_mapping {
    uint16_t by_moby, by_wordnet;
} nm_seed_mapping;

#endif
