#include "similarity/hierarchy.h"

#include <math.h>

#include "base/simd.h"

void nm_hierarchy_init(nm_hierarchy *hierarchy, nm_formula formula, const nm_concepts *concepts,
                       uint32_t part)
{
    const nm_taxonomy *taxonomy = &concepts->parts[part].taxonomy;
    uint32_t roots = 0, deepest = 1;
    for (uint32_t id = 0; id < taxonomy->size; id++) {
        roots += taxonomy->max_depth[id] == 1;
        deepest = NM_MAX(deepest, taxonomy->max_depth[id]);
    }
    hierarchy->formula = formula;
    hierarchy->taxonomy = taxonomy;
    hierarchy->first = concepts->first[part];
    hierarchy->added_root = roots > 1;
    /* Equation 4, with the depth in links, as NLTK has it. */
    double depth = NM_MAX(deepest - 1 + hierarchy->added_root, 1U);
    for (uint32_t links = 0; formula == NM_LCH && links <= NM_LONGEST_PATH; links++)
        hierarchy->lch[links] = fmax(log(2 * depth / (links + 1)), 0);
}

bool nm_profiler_init(nm_profiler *profiler, uint32_t concept_count)
{
    profiler->costs = reallocarray(NULL, concept_count, sizeof *profiler->costs);
    profiler->found = reallocarray(NULL, concept_count, sizeof *profiler->found);
    for (uint32_t id = 0; profiler->costs && id < concept_count; id++)
        profiler->costs[id] = INFINITY;
    return profiler->costs && profiler->found;
}

void nm_profiler_free(nm_profiler *profiler)
{
    free(profiler->costs);
    free(profiler->found);
}

static bool lower(nm_profiler *profiler, uint32_t id, double value)
{
    if (value >= profiler->costs[id])
        return false;
    if (profiler->costs[id] == INFINITY)
        profiler->found[profiler->found_count++].id = id;
    profiler->costs[id] = value;
    return true;
}

/* Gives a concept and all above it the least `value` so far, which grows by `step` a link. */
static void climb(const nm_hierarchy *hierarchy, nm_profiler *profiler, uint32_t id, double value,
                  double step)
{
    while (lower(profiler, hierarchy->first + id, value)) {
        nm_ids parents = nm_lists_get(&hierarchy->taxonomy->parents, id);
        value += step;
        if (parents.count == 0) {
            if (hierarchy->added_root)
                lower(profiler, hierarchy->first + hierarchy->taxonomy->size, value);
            return;
        }
        for (uint32_t i = 1; i < parents.count; i++)
            climb(hierarchy, profiler, parents.items[i], value, step);
        id = parents.items[0];
    }
}

/* Without smoothing, a sense that was never seen is like nothing but itself. So is the root, as in
 * both peers, which take its information of zero for a lack of data. */
static void climb_from_sense(const nm_hierarchy *hierarchy, nm_profiler *profiler, uint32_t id)
{
    if (hierarchy->formula <= NM_RES)
        climb(hierarchy, profiler, id, 0, hierarchy->formula < NM_RES);
    else if (isinf(hierarchy->information[id]))
        lower(profiler, hierarchy->first + id, 0);
    else if (hierarchy->information[id] == 0 && !hierarchy->smoothed)
        lower(profiler, hierarchy->first + hierarchy->taxonomy->size, 0);
    else
        climb(hierarchy, profiler, id, hierarchy->information[id], 0);
}

/* `value` is the fewest links up to the subsumer, or the least information of a sense below it. */
static double cost_of(const nm_hierarchy *hierarchy, uint32_t subsumer, double value)
{
    if (hierarchy->formula < NM_WUP)
        return value;
    if (hierarchy->formula == NM_WUP) {
        const nm_taxonomy *taxonomy = hierarchy->taxonomy;
        int depth = subsumer < taxonomy->size ? taxonomy->max_depth[subsumer] : 0;
        return value / (2 * (depth + hierarchy->added_root));
    }
    double information = hierarchy->information[subsumer];
    if (hierarchy->formula == NM_RES)
        return isfinite(information) ? -information / 2 : 0;
    if (value <= information)
        return 0;
    return (value - information) / (hierarchy->formula == NM_JCN ? 1 : 2 * information);
}

nm_profile nm_profile_of(const nm_hierarchy *hierarchy, nm_profiler *profiler, nm_ids senses)
{
    profiler->found_count = 0;
    for (uint32_t i = 0; i < senses.count; i++)
        climb_from_sense(hierarchy, profiler, senses.items[i] - hierarchy->first);
    for (uint32_t i = 0; i < profiler->found_count; i++) {
        uint32_t id = profiler->found[i].id;
        profiler->found[i].cost = cost_of(hierarchy, id - hierarchy->first, profiler->costs[id]);
        profiler->costs[id] = INFINITY;
    }
    return (nm_profile){profiler->found, profiler->found_count};
}

static double score_of_cost(const nm_hierarchy *hierarchy, double cost)
{
    switch (hierarchy->formula) {
    case NM_LCH:
        return hierarchy->lch[cost < NM_LONGEST_PATH ? (int)cost : NM_LONGEST_PATH];
    case NM_RES:
        return 0 - cost;
    case NM_JCN:
        return 1 / NM_MAX(cost, hierarchy->least_distance);
    default:
        return 1 / (1 + cost);
    }
}

double nm_profile_similarity(const nm_hierarchy *hierarchy, nm_profiler *profiler, nm_profile a,
                             nm_profile b)
{
    if (a.count > b.count)
        return nm_profile_similarity(hierarchy, profiler, b, a);
    double *costs = profiler->costs, least = INFINITY;
    for (uint32_t i = 0; i < a.count; i++)
        costs[a.items[i].id] = a.items[i].cost;
    for (uint32_t i = 0; i < b.count; i++) {
        double cost = costs[b.items[i].id] + b.items[i].cost;
        least = NM_MIN(cost, least);
    }
    for (uint32_t i = 0; i < a.count; i++)
        costs[a.items[i].id] = INFINITY;
    return score_of_cost(hierarchy, least);
}

/* score_of_cost in single precision, a loop for each case so that they use vector instructions. */
NM_VECTORISED void nm_scores_of_costs(const nm_hierarchy *hierarchy, float *costs, size_t count)
{
    float least = (float)hierarchy->least_distance;
    switch (hierarchy->formula) {
    case NM_LCH:
        for (size_t i = 0; i < count; i++)
            costs[i] = isnan(costs[i]) ? NAN : (float)score_of_cost(hierarchy, costs[i]);
        break;
    case NM_RES:
        for (size_t i = 0; i < count; i++)
            costs[i] = 0 - costs[i];
        break;
    case NM_JCN:
        for (size_t i = 0; i < count; i++)
            costs[i] = 1 / (costs[i] < least ? least : costs[i]);
        break;
    default:
        for (size_t i = 0; i < count; i++)
            costs[i] = 1 / (1 + costs[i]);
    }
}
