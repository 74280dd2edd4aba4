#include "taxonomy/builder.h"

uint32_t nm_taxonomy_add_concept(nm_taxonomy_builder *builder, nomina_text name)
{
    uint32_t concept = nm_intern(&builder->names, name);
    builder->failed |= concept == NM_NONE || (concept == builder->gloss_of.count &&
                                              !nm_array_push(&builder->gloss_of, NM_NONE));
    return concept;
}

void nm_taxonomy_set_gloss(nm_taxonomy_builder *builder, uint32_t concept, nomina_text gloss)
{
    uint32_t id = nm_interner_append(&builder->gloss_texts, gloss);
    builder->failed |= id == NM_NONE;
    if (!builder->failed)
        builder->gloss_of.items[concept] = id;
}

static void add_once(nm_taxonomy_builder *builder, nm_memberships *list, nm_map *seen,
                     nm_membership membership)
{
    builder->failed |= membership.owner == NM_NONE || membership.item == NM_NONE;
    uint64_t *times =
        builder->failed ? NULL : nm_map_put(seen, nm_pair_key(membership.owner, membership.item));
    builder->failed |= !times || (++*times == 1 && !nm_array_push(list, membership));
}

void nm_taxonomy_add_parent(nm_taxonomy_builder *builder, uint32_t concept, uint32_t parent)
{
    add_once(builder, &builder->parents, &builder->seen_parents, (nm_membership){concept, parent});
}

uint32_t nm_taxonomy_add_sense(nm_taxonomy_builder *builder, uint32_t concept, nomina_text word)
{
    nm_buffer_clear(&builder->folded);
    nm_buffer_add_folded(&builder->folded, word);
    builder->failed |= builder->folded.failed;
    uint32_t id = nm_intern(&builder->words, nm_buffer_text(&builder->folded));
    add_once(builder, &builder->senses, &builder->seen_senses, (nm_membership){id, concept});
    return id;
}

void nm_taxonomy_add_word(nm_taxonomy_builder *builder, uint32_t concept, nomina_text word)
{
    nm_membership member = {concept, nm_taxonomy_add_sense(builder, concept, word)};
    add_once(builder, &builder->members, &builder->seen_members, member);
}

static bool build_children(nm_lists *children, const nm_memberships *parents, uint32_t size)
{
    nm_memberships reversed = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < parents->count; i++) {
        nm_membership child = {parents->items[i].item, parents->items[i].owner};
        ok = nm_array_push(&reversed, child);
    }
    ok = ok && nm_lists_build(children, &reversed, size);
    nm_array_free(&reversed);
    return ok;
}

/* `waiting` is not 0 on and below a cycle, so climbing through such concepts ends on it. */
static bool report_cycle(const nm_taxonomy *taxonomy, const uint32_t *waiting, nomina_error *error)
{
    uint32_t first = 0;
    while (!waiting[first])
        first++;
    uint32_t concept = first;
    for (uint32_t step = 0; step < taxonomy->size; step++) {
        const uint32_t *parent = nm_lists_get(&taxonomy->parents, concept).items;
        while (!waiting[*parent])
            parent++;
        concept = *parent;
    }
    return nm_fail(error, NOMINA_BAD_INPUT,
                   "the hierarchy has a cycle: \"%s\" is its own ancestor; remove one of the links",
                   nm_strings_get(&taxonomy->names, concept).data);
}

/* Kahn's topological sort. `work` has room for two ids a concept, and the depths start at 0. */
static bool measure_depths(const nm_taxonomy *taxonomy, uint32_t *work, uint8_t *min_depth,
                           uint8_t *max_depth, nomina_error *error)
{
    uint32_t *waiting = work, *queue = work + taxonomy->size, queued = 0;
    for (uint32_t concept = 0; concept < taxonomy->size; concept++) {
        waiting[concept] = nm_lists_get(&taxonomy->parents, concept).count;
        min_depth[concept] = waiting[concept] ? UINT8_MAX : 1;
        max_depth[concept] = 1;
        if (!waiting[concept])
            queue[queued++] = concept;
    }
    for (uint32_t next = 0; next < queued; next++) {
        uint32_t parent = queue[next];
        nm_ids children = nm_lists_get(&taxonomy->children, parent);
        if (children.count && max_depth[parent] == NM_DEEPEST_TAXONOMY)
            return nm_fail(error, NOMINA_BAD_INPUT,
                           "the hierarchy is over %d levels deep at \"%s\"", NM_DEEPEST_TAXONOMY,
                           nm_strings_get(&taxonomy->names, parent).data);
        for (uint32_t i = 0; i < children.count; i++) {
            uint32_t child = children.items[i];
            min_depth[child] = (uint8_t)NM_MIN(min_depth[child], min_depth[parent] + 1);
            max_depth[child] = (uint8_t)NM_MAX(max_depth[child], max_depth[parent] + 1);
            if (--waiting[child] == 0)
                queue[queued++] = child;
        }
    }
    return queued == taxonomy->size || report_cycle(taxonomy, waiting, error);
}

static bool save_depths(const nm_taxonomy *taxonomy, nm_model_writer *writer, const char *prefix,
                        nomina_error *error)
{
    size_t size = taxonomy->size;
    uint32_t *work = calloc(size + 1, 2 * sizeof *work);
    uint8_t *depths = calloc(size + 1, 2);
    bool ok = work && depths ? measure_depths(taxonomy, work, depths, depths + size, error)
                             : nm_no_memory(error);
    if (ok) {
        nm_model_add(writer, depths, size, "%smin_depth", prefix);
        nm_model_add(writer, depths + size, size, "%smax_depth", prefix);
    }
    free(work);
    free(depths);
    return ok;
}

static bool save_glosses(const nm_taxonomy_builder *builder, nm_model_writer *writer,
                         const char *prefix, nomina_error *error)
{
    nm_interner ordered = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < builder->gloss_of.count; i++)
        ok = nm_interner_append(&ordered, nm_strings_get(&builder->gloss_texts.strings,
                                                         builder->gloss_of.items[i])) != NM_NONE;
    nm_strings_save(&ordered.strings, writer, prefix, "glosses");
    nm_interner_free(&ordered);
    return ok || nm_no_memory(error);
}

bool nm_taxonomy_save(const nm_taxonomy_builder *builder, nm_model_writer *writer,
                      const char *prefix, nomina_error *error)
{
    uint32_t size = builder->names.strings.count;
    nm_taxonomy built = {size, builder->names.strings, builder->words.strings, .senses = {0}};
    bool ok = !builder->failed &&
              nm_lists_build(&built.senses, &builder->senses, built.words.count) &&
              nm_lists_build(&built.members, &builder->members, size) &&
              nm_lists_build(&built.parents, &builder->parents, size) &&
              build_children(&built.children, &builder->parents, size);
    if (ok) {
        nm_strings_save(&built.names, writer, prefix, "names");
        nm_strings_save(&built.words, writer, prefix, "words");
        nm_lists_save(&built.senses, writer, prefix, "senses");
        nm_lists_save(&built.members, writer, prefix, "members");
        nm_lists_save(&built.parents, writer, prefix, "parents");
        nm_lists_save(&built.children, writer, prefix, "children");
    }
    ok = ok ? save_depths(&built, writer, prefix, error) &&
                  save_glosses(builder, writer, prefix, error)
            : nm_no_memory(error);
    nm_lists_free(&built.senses);
    nm_lists_free(&built.members);
    nm_lists_free(&built.parents);
    nm_lists_free(&built.children);
    return ok;
}

void nm_taxonomy_builder_free(nm_taxonomy_builder *builder)
{
    nm_interner_free(&builder->names);
    nm_interner_free(&builder->words);
    nm_interner_free(&builder->gloss_texts);
    nm_array_free(&builder->gloss_of);
    nm_array_free(&builder->senses);
    nm_array_free(&builder->members);
    nm_array_free(&builder->parents);
    nm_map_free(&builder->seen_senses);
    nm_map_free(&builder->seen_members);
    nm_map_free(&builder->seen_parents);
    nm_buffer_free(&builder->folded);
}
