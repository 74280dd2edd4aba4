#include "taxonomy/taxonomy.h"

static bool consistent(const nm_taxonomy *taxonomy)
{
    uint32_t size = taxonomy->size;
    if (taxonomy->parents.owner_count != size || taxonomy->children.owner_count != size ||
        taxonomy->members.owner_count != size ||
        taxonomy->senses.owner_count != taxonomy->words.count)
        return false;
    /* Depths that fall toward the roots rule out a cycle. */
    bool falling = true;
    for (uint32_t concept = 0; concept < size; concept++) {
        nm_ids parents = nm_lists_get(&taxonomy->parents, concept);
        for (uint32_t i = 0; i < parents.count; i++)
            falling &= taxonomy->max_depth[parents.items[i]] < taxonomy->max_depth[concept];
    }
    return falling;
}

bool nm_taxonomy_load(nm_taxonomy *taxonomy, const nm_model *model, const char *prefix,
                      nomina_error *error)
{
    if (!nm_strings_load(&taxonomy->names, model, prefix, "names", error) ||
        !nm_strings_load(&taxonomy->words, model, prefix, "words", error))
        return false;
    uint32_t size = taxonomy->size = taxonomy->names.count;
    return nm_lists_load(&taxonomy->senses, model, prefix, "senses", size, error) &&
           nm_lists_load(&taxonomy->members, model, prefix, "members", taxonomy->words.count,
                         error) &&
           nm_lists_load(&taxonomy->parents, model, prefix, "parents", size, error) &&
           nm_lists_load(&taxonomy->children, model, prefix, "children", size, error) &&
           (taxonomy->min_depth = nm_model_exact(model, 1, size, error, "%smin_depth", prefix)) &&
           (taxonomy->max_depth = nm_model_exact(model, 1, size, error, "%smax_depth", prefix)) &&
           (consistent(taxonomy) || nm_model_damaged(model, "its hierarchy", error));
}

bool nm_taxonomy_load_glosses(nm_strings *glosses, const nm_model *model, const char *prefix,
                              nomina_error *error)
{
    return nm_strings_load(glosses, model, prefix, "glosses", error);
}

static bool holds(const nm_id_array *ids, uint32_t id)
{
    bool found = false;
    for (size_t i = 0; i < ids->count; i++)
        found |= ids->items[i] == id;
    return found;
}

bool nm_taxonomy_ancestors(const nm_taxonomy *taxonomy, uint32_t concept, nm_id_array *ancestors)
{
    ancestors->count = 0;
    if (!nm_array_push(ancestors, concept))
        return false;
    for (size_t next = 0; next < ancestors->count; next++) {
        nm_ids parents = nm_lists_get(&taxonomy->parents, ancestors->items[next]);
        for (uint32_t i = 0; i < parents.count; i++)
            if (!holds(ancestors, parents.items[i]) && !nm_array_push(ancestors, parents.items[i]))
                return false;
    }
    return true;
}

bool nm_taxonomy_subsumes(const nm_taxonomy *taxonomy, uint32_t ancestor, uint32_t concept,
                          nm_id_array *scratch)
{
    return nm_taxonomy_ancestors(taxonomy, concept, scratch) && holds(scratch, ancestor);
}
