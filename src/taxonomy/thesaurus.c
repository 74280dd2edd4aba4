#include "taxonomy/thesaurus.h"

#include "taxonomy/wordnet.h"

bool nm_trees_save(const nm_strings *numbers, const nm_place *places, uint32_t concept_count,
                   nm_model_writer *writer)
{
    nm_memberships owned = {0};
    nm_lists places_of = {0};
    bool ok = true;
    for (uint32_t place = 0; ok && place < numbers->count; place++)
        ok = nm_array_push(&owned, (nm_membership){places[place].concept_id, place});
    ok = ok && nm_lists_build(&places_of, &owned, concept_count);
    if (ok) {
        nm_strings_save(numbers, writer, "trees.", "numbers");
        nm_model_add(writer, places, numbers->count * sizeof *places, "trees.places");
        nm_lists_save(&places_of, writer, "trees.", "places_of");
    }
    nm_lists_free(&places_of);
    nm_array_free(&owned);
    return ok;
}

static bool load_trees(nm_thesaurus *thesaurus, const nm_model *model, nomina_error *error)
{
    const nm_strings *numbers = &thesaurus->numbers;
    if (!nm_strings_load(&thesaurus->numbers, model, "trees.", "numbers", error) ||
        !nm_lists_load(&thesaurus->places_of, model, "trees.", "places_of", numbers->count,
                       error) ||
        !(thesaurus->places =
              nm_model_exact(model, sizeof(nm_place), numbers->count, error, "trees.places")))
        return false;
    /* Numbers that shorten toward the top rule out a cycle. */
    bool sound = true;
    for (uint32_t i = 0; i < numbers->count; i++)
        sound &= thesaurus->places[i].concept_id < thesaurus->taxonomy.size &&
                 (thesaurus->places[i].above < numbers->count ||
                  thesaurus->places[i].above == NM_NONE) &&
                 nm_strings_get(numbers, thesaurus->places[i].above).length <
                     nm_strings_get(numbers, i).length;
    return sound || nm_model_damaged(model, "its tree numbers", error);
}

bool nm_thesaurus_open(nm_thesaurus *thesaurus, nm_shelf *shelf, const char *name,
                       nomina_error *error)
{
    *thesaurus = (nm_thesaurus){0};
    const nm_model *model;
    if (strcmp(name, "wordnet") == 0)
        return (model = nm_wordnet_model(shelf, error)) &&
               nm_taxonomy_load(&thesaurus->taxonomy, model, nm_wordnet_prefix(NM_WORDNET_NOUN),
                                error);
    if (!strpbrk(name, "./") && !nm_is_installed(name))
        return nm_fail(error, NOMINA_BAD_MODEL,
                       "the taxonomy \"%s\" is not installed; run `nomina data install %s%s`", name,
                       name, strcmp(name, "mesh") == 0 ? "" : " --from FILE");
    return (model = nm_shelf_named(shelf, name, NM_TAXONOMY_KIND, error)) &&
           nm_taxonomy_load(&thesaurus->taxonomy, model, "", error) &&
           nm_taxonomy_load_glosses(&thesaurus->headings, model, "", error) &&
           (!nm_model_has(model, "trees.places") || load_trees(thesaurus, model, error));
}

nomina_text nm_heading(const nm_thesaurus *thesaurus, uint32_t concept_id)
{
    nomina_text heading = nm_strings_get(&thesaurus->headings, concept_id);
    return heading.length ? heading : nm_strings_get(&thesaurus->taxonomy.names, concept_id);
}

int nm_level(const nm_thesaurus *thesaurus, uint32_t concept_id)
{
    return thesaurus->taxonomy.min_depth[concept_id] - (thesaurus->places ? 2 : 1);
}

int nm_broad_level(const nm_thesaurus *thesaurus)
{
    enum { ENOUGH_CATEGORIES = 12 };
    uint32_t widths[NM_DEEPEST_TAXONOMY + 1] = {0};
    for (uint32_t i = 0; !thesaurus->places && i < thesaurus->taxonomy.size; i++)
        widths[NM_MAX(nm_level(thesaurus, i), 0)]++;
    int level = 0;
    while (widths[level] < ENOUGH_CATEGORIES && level < NM_DEEPEST_TAXONOMY && widths[level + 1])
        level++;
    return level;
}

static bool add_once(nm_id_array *ids, uint32_t id)
{
    return nm_holds(ids, id) || nm_array_push(ids, id);
}

/* The descriptors whose places are the concept's own. */
static nm_ids place_holders(const nm_thesaurus *thesaurus, const uint32_t *self)
{
    return nm_lists_get(&thesaurus->places_of, *self).count
               ? (nm_ids){self, 1}
               : nm_lists_get(&thesaurus->taxonomy.parents, *self);
}

bool nm_add_places(const nm_thesaurus *thesaurus, uint32_t concept_id, nm_id_array *places)
{
    nm_ids holders = place_holders(thesaurus, &concept_id);
    for (uint32_t i = 0; i < holders.count; i++) {
        nm_ids own = nm_lists_get(&thesaurus->places_of, holders.items[i]);
        for (uint32_t j = 0; j < own.count; j++)
            if (!add_once(places, own.items[j]))
                return false;
    }
    return true;
}

static bool climb_tree(const nm_thesaurus *thesaurus, uint32_t place, nm_id_array *categories)
{
    nomina_text letter = nm_text_slice(nm_strings_get(&thesaurus->numbers, place), 0, 1);
    for (; place != NM_NONE; place = thesaurus->places[place].above)
        if (!add_once(categories, thesaurus->places[place].concept_id))
            return false;
    uint32_t top = nm_strings_find(&thesaurus->taxonomy.names, letter);
    return top == NM_NONE || add_once(categories, top);
}

static bool climb_links(const nm_taxonomy *taxonomy, uint32_t concept_id, nm_id_array *categories)
{
    size_t known = categories->count;
    if (!add_once(categories, concept_id))
        return false;
    nm_ids parents =
        nm_lists_get(&taxonomy->parents, categories->count > known ? concept_id : NM_NONE);
    for (uint32_t i = 0; i < parents.count; i++)
        if (!climb_links(taxonomy, parents.items[i], categories))
            return false;
    return true;
}

bool nm_add_categories(const nm_thesaurus *thesaurus, uint32_t concept_id, nm_id_array *categories)
{
    if (!thesaurus->places)
        return climb_links(&thesaurus->taxonomy, concept_id, categories);
    bool ok = add_once(categories, concept_id);
    nm_ids holders = place_holders(thesaurus, &concept_id);
    for (uint32_t i = 0; i < holders.count; i++) {
        nm_ids own = nm_lists_get(&thesaurus->places_of, holders.items[i]);
        for (uint32_t j = 0; ok && j < own.count; j++)
            ok = climb_tree(thesaurus, own.items[j], categories);
    }
    return ok;
}

static uint32_t place_at_level(const nm_thesaurus *thesaurus, uint32_t place, int level)
{
    int depth = 0;
    for (uint32_t above = place; (above = thesaurus->places[above].above) != NM_NONE;)
        depth++;
    for (; depth > level; depth--)
        place = thesaurus->places[place].above;
    return place;
}

bool nm_add_nodes_at_level(const nm_thesaurus *thesaurus, uint32_t concept_id, int level,
                           nm_id_array *nodes)
{
    if (!thesaurus->places && nm_level(thesaurus, concept_id) <= level)
        return add_once(nodes, concept_id);
    nm_id_array found = {0};
    bool ok = thesaurus->places ? nm_add_places(thesaurus, concept_id, &found)
                                : nm_add_categories(thesaurus, concept_id, &found);
    for (size_t i = 0; ok && i < found.count; i++) {
        if (thesaurus->places)
            ok = add_once(nodes, place_at_level(thesaurus, found.items[i], level));
        else if (nm_level(thesaurus, found.items[i]) == level)
            ok = add_once(nodes, found.items[i]);
    }
    nm_array_free(&found);
    return ok;
}

nomina_text nm_node_code(const nm_thesaurus *thesaurus, uint32_t node)
{
    return nm_strings_get(thesaurus->places ? &thesaurus->numbers : &thesaurus->taxonomy.names,
                          node);
}

uint32_t nm_node_concept(const nm_thesaurus *thesaurus, uint32_t node)
{
    return thesaurus->places ? thesaurus->places[node].concept_id : node;
}
