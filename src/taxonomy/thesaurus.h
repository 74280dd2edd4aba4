/* A taxonomy as categories that words fall under. MeSH's follow its tree numbers, since a heading's
 * children in one tree are not below its parents in another; any other's follow its links. */
#ifndef NM_TAXONOMY_THESAURUS_H
#define NM_TAXONOMY_THESAURUS_H

#include "base/shelf.h"
#include "taxonomy/taxonomy.h"

/* One tree number: the descriptor that is there, and the place above it or NM_NONE. */
typedef struct nm_place {
    uint32_t concept_id, above;
} nm_place;

typedef struct nm_thesaurus {
    nm_taxonomy taxonomy;
    nm_strings headings; /* empty for WordNet, whose names say as much */
    nm_strings numbers;  /* of places; empty without trees */
    const nm_place *places;
    nm_lists places_of; /* concept -> places */
} nm_thesaurus;

/* `name` is "wordnet" (its nouns), an installed taxonomy, or the path of a compiled one. */
bool nm_thesaurus_open(nm_thesaurus *thesaurus, nm_shelf *shelf, const char *name,
                       nomina_error *error);
/* False when memory runs out. */
bool nm_trees_save(const nm_strings *numbers, const nm_place *places, uint32_t concept_count,
                   nm_model_writer *writer);

nomina_text nm_heading(const nm_thesaurus *thesaurus, uint32_t concept_id);
/* Rosario et al. count levels from the top of a tree: A01 is at 0, A01.047 at 1, and A at -1. */
int nm_level(const nm_thesaurus *thesaurus, uint32_t concept_id);
/* The highest level that sorts words at all finely: MeSH's 0, and lower under a single root. */
int nm_broad_level(const nm_thesaurus *thesaurus);

static inline bool nm_holds(const nm_id_array *ids, uint32_t id)
{
    bool found = false;
    for (size_t i = 0; i < ids->count; i++)
        found |= ids->items[i] == id;
    return found;
}

/* The next three add to an array what it does not yet hold, and are false when memory runs out. */

/* A supplementary concept has the places of its descriptors. */
bool nm_add_places(const nm_thesaurus *thesaurus, uint32_t concept_id, nm_id_array *places);
/* `concept_id` and all above it. */
bool nm_add_categories(const nm_thesaurus *thesaurus, uint32_t concept_id, nm_id_array *categories);
/* For each way up from `concept_id`, what is at `level` (0 or more), or `concept_id` if that is
 * higher: places where there are trees, else concepts. */
bool nm_add_nodes_at_level(const nm_thesaurus *thesaurus, uint32_t concept_id, int level,
                           nm_id_array *nodes);
/* The tree number or name of such a node, and its concept. */
nomina_text nm_node_code(const nm_thesaurus *thesaurus, uint32_t node);
uint32_t nm_node_concept(const nm_thesaurus *thesaurus, uint32_t node);

#endif
