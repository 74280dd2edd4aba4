#include "role/distance.h"

enum { STEP_BITS = 8, MOST_STEPS = (1 << STEP_BITS) - 2 };

static uint32_t concept_of(uint32_t entry) { return entry >> STEP_BITS; }
static uint32_t steps_of(uint32_t entry) { return entry & ((1 << STEP_BITS) - 1); }

bool nm_ruler_init(nm_ruler *ruler, const nm_taxonomy *taxonomy)
{
    *ruler = (nm_ruler){.taxonomy = taxonomy,
                        .lineage_of = calloc(taxonomy->words.count + 1, sizeof(uint32_t)),
                        .steps = calloc(taxonomy->size + 1, 1),
                        .origin = NM_NONE};
    return ruler->lineage_of && ruler->steps && nm_array_push(&ruler->lineages, 0);
}

void nm_ruler_free(nm_ruler *ruler)
{
    free(ruler->lineage_of);
    free(ruler->steps);
    nm_array_free(&ruler->lineages);
}

static bool add_new(nm_id_array *lineages, size_t first, nm_ids concepts, uint32_t steps)
{
    for (uint32_t i = 0; i < concepts.count; i++) {
        bool seen = false;
        for (size_t j = first; j < lineages->count; j++)
            seen |= concept_of(lineages->items[j]) == concepts.items[i];
        if (!seen &&
            !nm_array_push(lineages, concepts.items[i] << STEP_BITS | NM_MIN(steps, MOST_STEPS)))
            return false;
    }
    return true;
}

/* Breadth first from all senses at once, so that each hypernym gets its fewest steps. */
static bool trace(nm_ruler *ruler, uint32_t word)
{
    const nm_taxonomy *taxonomy = ruler->taxonomy;
    nm_id_array *lineages = &ruler->lineages;
    size_t start = lineages->count, first = start + 1;
    bool ok = nm_array_push(lineages, 0) &&
              add_new(lineages, first, nm_lists_get(&taxonomy->senses, word), 0);
    for (size_t next = first; ok && next < lineages->count; next++) {
        uint32_t entry = lineages->items[next];
        ok = add_new(lineages, first, nm_lists_get(&taxonomy->parents, concept_of(entry)),
                     steps_of(entry) + 1);
    }
    if (ok) {
        lineages->items[start] = (uint32_t)(lineages->count - first);
        ruler->lineage_of[word] = (uint32_t)start;
    }
    return ok;
}

/* Valid until the next call. */
static nm_ids lineage(nm_ruler *ruler, uint32_t word)
{
    if (word >= ruler->taxonomy->words.count)
        return (nm_ids){0};
    if (!ruler->lineage_of[word])
        ruler->failed |= !trace(ruler, word);
    const uint32_t *stored = ruler->lineages.items + ruler->lineage_of[word];
    return (nm_ids){stored + 1, *stored};
}

void nm_ruler_set_origin(nm_ruler *ruler, uint32_t word)
{
    nm_ids entries = lineage(ruler, ruler->origin);
    for (uint32_t i = 0; i < entries.count; i++)
        ruler->steps[concept_of(entries.items[i])] = 0;
    entries = lineage(ruler, ruler->origin = word);
    for (uint32_t i = 0; i < entries.count; i++)
        ruler->steps[concept_of(entries.items[i])] = (uint8_t)(steps_of(entries.items[i]) + 1);
}

double nm_ruler_dissimilarity(nm_ruler *ruler, uint32_t word)
{
    nm_ids entries = lineage(ruler, word);
    uint32_t distance = UINT32_MAX, height = 0;
    for (uint32_t i = 0; i < entries.count && steps_of(entries.items[i]) <= distance; i++) {
        uint32_t hypernym = concept_of(entries.items[i]);
        if (!ruler->steps[hypernym])
            continue;
        uint32_t steps = ruler->steps[hypernym] - 1 + steps_of(entries.items[i]);
        uint32_t to_root = ruler->taxonomy->min_depth[hypernym] - 1U;
        if (steps < distance || (steps == distance && to_root > height)) {
            distance = steps;
            height = to_root;
        }
    }
    if (distance == UINT32_MAX)
        return 1;
    /* Both words reach the root through their common hypernym. */
    return distance ? (double)distance / (distance + 2.0 * height) : 0;
}

bool nm_ruler_origin_subsumes(nm_ruler *ruler, uint32_t word)
{
    nm_ids entries = lineage(ruler, word);
    for (uint32_t i = 0; i < entries.count; i++)
        if (ruler->steps[concept_of(entries.items[i])] == 1)
            return true;
    return false;
}
