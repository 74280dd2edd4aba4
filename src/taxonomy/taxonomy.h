/* The one taxonomy type: a DAG of numbered concepts, and words that each map to several of them.
 * WordNet's parts of speech, MeSH and the Korean semantic codes are all instances. A loader keeps
 * whatever else it knows in further sections of the same model, indexed by concept. */
#ifndef NM_TAXONOMY_TAXONOMY_H
#define NM_TAXONOMY_TAXONOMY_H

#include "base/lists.h"
#include "base/strings.h"

#define NM_TAXONOMY_KIND "taxonomy"
enum { NM_DEEPEST_TAXONOMY = 255 };

/* A read-only view of a model. */
typedef struct nm_taxonomy {
    uint32_t size;
    nm_strings names;  /* of concepts, unique: "dog.n.01" */
    nm_strings words;  /* folded, as by nm_buffer_add_folded */
    nm_lists senses;   /* word -> concepts, the most usual first */
    nm_lists members;  /* concept -> words, the preferred one first */
    nm_lists parents;  /* concept -> concepts */
    nm_lists children; /* concept -> concepts */
    /* Concepts on the shortest and the longest path from a root, so a root has 1. A parent's
     * max_depth is always less than its child's. */
    const uint8_t *min_depth, *max_depth;
} nm_taxonomy;

/* `prefix` tells apart the taxonomies of one model: "noun.", or "" for its only one. */
bool nm_taxonomy_load(nm_taxonomy *taxonomy, const nm_model *model, const char *prefix,
                      nomina_error *error);
/* Each concept's definition or heading; apart, since most work never reads them. */
bool nm_taxonomy_load_glosses(nm_strings *glosses, const nm_model *model, const char *prefix,
                              nomina_error *error);

static inline nm_ids nm_taxonomy_senses(const nm_taxonomy *taxonomy, nomina_text folded_word)
{
    return nm_lists_get(&taxonomy->senses, nm_strings_find(&taxonomy->words, folded_word));
}

/* Sets `ancestors` to `concept` and all above it, once each, nearest first. False when memory runs
 * out. */
bool nm_taxonomy_ancestors(const nm_taxonomy *taxonomy, uint32_t concept, nm_id_array *ancestors);
/* Whether `ancestor` is `concept` or above it. `scratch` is overwritten. */
bool nm_taxonomy_subsumes(const nm_taxonomy *taxonomy, uint32_t ancestor, uint32_t concept,
                          nm_id_array *scratch);

#endif
