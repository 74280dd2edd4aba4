#include "similarity/targets.h"

#include <math.h>

#include "similarity/subsumer_index.h"

typedef struct reading {
    nm_lists senses; /* by target */
    /* A column for each target or, for a mean, for each item of `senses`. */
    nm_subsumer_index index;
} reading;

struct nm_targets {
    uint32_t count;
    reading readings[NM_READINGS];
    bool second_only; /* some target has the second reading alone */
};

static bool index_each_sense(reading *reading, const nm_hierarchy *hierarchy, nm_profiler *profiler)
{
    uint32_t count = reading->senses.item_count, *starts = calloc(count + 1UL, sizeof *starts);
    for (uint32_t i = 0; starts && i <= count; i++)
        starts[i] = i;
    bool ok =
        starts && nm_subsumer_index_build(&reading->index, hierarchy, profiler,
                                          &(nm_lists){starts, reading->senses.items, count, count});
    free(starts);
    return ok;
}

static bool index_reading(nm_targets *targets, nomina_scorer *scorer, uint32_t number,
                          const nm_memberships *senses)
{
    const nomina_measure *measure = scorer->measure;
    const nm_hierarchy *hierarchy = &measure->hierarchies[number];
    reading *reading = &targets->readings[number];
    if (!nm_lists_build(&reading->senses, senses, targets->count))
        return false;
    if (!measure->hierarchy_count || !senses->count)
        return true;
    return measure->mean ? index_each_sense(reading, hierarchy, &scorer->profiler)
                         : nm_subsumer_index_build(&reading->index, hierarchy, &scorer->profiler,
                                                   &reading->senses);
}

/* `part` is the one part of speech to read the terms as, or NM_NONE. */
static bool fill(nm_targets *targets, nomina_scorer *scorer, const nomina_text *terms,
                 uint32_t part)
{
    const nomina_measure *measure = scorer->measure;
    nm_memberships senses = {0};
    bool ok = true;
    for (uint32_t reading = 0; ok && reading < nm_reading_count(measure); reading++) {
        senses.count = 0;
        for (uint32_t target = 0; ok && target < targets->count; target++) {
            nm_term_name name = nm_term_name_parse(&measure->concepts, terms[target]);
            name.part = part != NM_NONE ? part : name.part;
            scorer->senses.count = 0;
            ok = nm_scorer_add_senses(scorer, &name, reading, &scorer->senses);
            for (size_t i = 0; ok && i < scorer->senses.count; i++)
                ok = nm_array_push(&senses, (nm_membership){target, scorer->senses.items[i]});
            targets->second_only |= reading && scorer->senses.count &&
                                    !nm_lists_get(&targets->readings[0].senses, target).count;
        }
        ok = ok && index_reading(targets, scorer, reading, &senses);
    }
    nm_array_free(&senses);
    return ok;
}

static nm_targets *new_targets(nomina_scorer *scorer, const nomina_text *terms, size_t count,
                               uint32_t part)
{
    nm_targets *targets = count < NM_NONE ? calloc(1, sizeof *targets) : NULL;
    if (!targets)
        return NULL;
    targets->count = (uint32_t)count;
    if (fill(targets, scorer, terms, part))
        return targets;
    nm_targets_destroy(targets);
    return NULL;
}

nm_targets *nm_targets_new(nomina_scorer *scorer, const nomina_text *terms, size_t count)
{
    return new_targets(scorer, terms, count, NM_NONE);
}

nm_targets *nm_targets_of_strings(nomina_scorer *scorer, const nm_strings *terms, uint32_t part)
{
    nomina_text *texts = calloc(terms->count + 1UL, sizeof *texts);
    for (uint32_t i = 0; texts && i < terms->count; i++)
        texts[i] = nm_strings_get(terms, i);
    nm_targets *targets = texts ? new_targets(scorer, texts, terms->count, part) : NULL;
    free(texts);
    return targets;
}

void nm_targets_destroy(nm_targets *targets)
{
    for (size_t i = 0; targets && i < NM_READINGS; i++) {
        nm_lists_free(&targets->readings[i].senses);
        nm_subsumer_index_free(&targets->readings[i].index);
    }
    free(targets);
}

/* A score for each item of the reading's senses. */
static bool score_sense(const reading *reading, nomina_scorer *scorer, uint32_t number,
                        uint32_t sense, float *scores)
{
    const nm_relatedness *relatedness = scorer->measure->relatedness;
    if (!relatedness) {
        const nm_hierarchy *hierarchy = &scorer->measure->hierarchies[number];
        nm_profile profile = nm_profile_of(hierarchy, &scorer->profiler, (nm_ids){&sense, 1});
        nm_subsumer_index_score(&reading->index, hierarchy, profile, scores);
        return true;
    }
    bool ok = relatedness->focus(scorer->relatedness_scratch, sense);
    for (uint32_t i = 0; ok && i < reading->senses.item_count; i++) {
        scores[i] =
            (float)relatedness->score(scorer->relatedness_scratch, reading->senses.items[i]);
        ok = !isnan(scores[i]);
    }
    return ok;
}

static bool score_sense_by_sense(const reading *reading, nomina_scorer *scorer, uint32_t number,
                                 nm_ids senses, float *scores)
{
    const nm_lists *targets = &reading->senses;
    bool mean = scorer->measure->mean;
    if (!nm_array_reserve(&scorer->sense_scores, targets->item_count))
        return false;
    float *of_sense = scorer->sense_scores.items;
    for (uint32_t target = 0; target < targets->owner_count; target++)
        scores[target] = nm_lists_get(targets, target).count ? 0 : NAN;
    for (uint32_t i = 0; i < senses.count; i++) {
        if (!score_sense(reading, scorer, number, senses.items[i], of_sense))
            return false;
        for (uint32_t target = 0; target < targets->owner_count; target++) {
            uint32_t start = targets->starts[target], end = targets->starts[target + 1];
            float share = 1 / (float)NM_MAX((end - start) * senses.count, 1U);
            for (uint32_t k = start; k < end; k++)
                scores[target] = mean ? scores[target] + share * of_sense[k]
                                      : NM_MAX(scores[target], of_sense[k]);
        }
    }
    return true;
}

static bool score_reading(const nm_targets *targets, nomina_scorer *scorer, const nm_term *term,
                          uint32_t number, float *scores)
{
    const nomina_measure *measure = scorer->measure;
    const reading *reading = &targets->readings[number];
    nm_ids senses = nm_term_reading(term, number);
    if (senses.count && reading->senses.item_count) {
        if (measure->relatedness || (measure->hierarchy_count && measure->mean))
            return score_sense_by_sense(reading, scorer, number, senses, scores);
        if (measure->hierarchy_count) {
            nm_subsumer_index_score(&reading->index, &measure->hierarchies[number],
                                    nm_term_profile(term, number), scores);
            return true;
        }
    }
    for (uint32_t target = 0; target < targets->count; target++) {
        nm_ids others = nm_lists_get(&reading->senses, target);
        scores[target] = senses.count && others.count
                             ? (float)nm_score_senses(scorer, number, senses, others)
                             : NAN;
    }
    return true;
}

bool nm_targets_score(const nm_targets *targets, nomina_scorer *scorer, const nm_term *term,
                      float *scores)
{
    uint32_t first = !term->sense_counts[0];
    if (!score_reading(targets, scorer, term, first, scores))
        return false;
    if (first || !term->sense_counts[1] || !targets->second_only)
        return true;
    if (!nm_array_reserve(&scorer->reading_scores, targets->count) ||
        !score_reading(targets, scorer, term, 1, scorer->reading_scores.items))
        return false;
    const float *second = scorer->reading_scores.items;
    for (size_t i = 0, count = targets->count; i < count; i++)
        scores[i] = isnan(scores[i]) ? second[i] : scores[i];
    return true;
}

bool nomina_score_matrix(nomina_scorer *scorer, const nomina_text *rows, size_t row_count,
                         const nomina_text *columns, size_t column_count, float *scores,
                         nomina_error *error)
{
    nm_targets *targets = nm_targets_new(scorer, columns, column_count);
    bool ok = targets;
    for (size_t row = 0; ok && column_count && row < row_count; row++) {
        nm_scorer_trim(scorer);
        const nm_term *term = nm_scorer_term(scorer, rows[row]);
        ok = term && nm_targets_score(targets, scorer, term, scores + row * column_count);
    }
    nm_targets_destroy(targets);
    return ok || nm_no_memory(error);
}
