/* The seed-verb classifier: a relation from the verbs that connect two nouns in a corpus (Kim &
 * Baldwin 2006, as in Fokkens 2007, section 3.6.1). */
#ifndef NM_ROLE_CONNECTIONS_H
#define NM_ROLE_CONNECTIONS_H

#include "role/seed_verbs.h"
#include "role/verdict.h"

typedef struct nm_connector {
    const nm_role_sources *sources;
    nm_pairs triples, coordinations;
    const nm_seed_mapping *mappings; /* by verb of the shipped root lexicon */
    uint32_t times[3];               /* the synsets that make a modifier a time */
} nm_connector;

bool nm_connector_open(nm_connector *connector, const nm_role_sources *sources,
                       nomina_error *error);

/* The seed groups, a bit each, of a link such as "contain" or "come from". */
unsigned nm_seed_groups_of(const nm_connector *connector, nomina_text link);

enum { NM_MOST_SEED_RELATIONS = 2 * NM_SEED_GROUP_COUNT + 2 };

typedef struct nm_seed_relations {
    struct nm_seed_relation {
        const char *label;
        double frequency;
    } items[NM_MOST_SEED_RELATIONS]; /* the most frequent first */
    size_t count;
    double total;
    bool is_time; /* TIME is then the only one, and rests on no count */
} nm_seed_relations;

void nm_classify_by_seed_verbs(const nm_connector *connector, nm_role_scratch *scratch,
                               const nm_candidate *candidate, nm_seed_relations *relations,
                               const nm_explainer *explainer);

#endif
