#include "similarity/subsumer_index.h"

#include <math.h>

#include "base/simd.h"

/* A listed column takes about as long as this many columns of a full row. */
enum { COLUMNS_PER_POSTING = 16 };

struct nm_posting {
    uint32_t column;
    float cost;
};

struct nm_posting_list {
    uint32_t start; /* in `postings`, or with a count of NM_NONE the number of the full row */
    uint32_t count;
};

/* Turns each list's count into its place, and allocates them all. */
static bool lay_out(nm_subsumer_index *index, uint32_t list_count)
{
    size_t postings = 0, rows = 0, columns = index->column_count;
    for (struct nm_posting_list *list = index->lists; list < index->lists + list_count; list++) {
        size_t count = list->count;
        bool full = count * COLUMNS_PER_POSTING > columns;
        *list = (struct nm_posting_list){(uint32_t)(full ? rows++ : postings), full ? NM_NONE : 0};
        postings += full ? 0 : count;
    }
    index->postings = postings < NM_NONE ? calloc(postings + 1, sizeof *index->postings) : NULL;
    index->full_rows = calloc(rows * columns + 1, sizeof *index->full_rows);
    for (size_t i = 0; index->full_rows && i < rows * columns; i++)
        index->full_rows[i] = INFINITY;
    return index->postings && index->full_rows;
}

static void post(nm_subsumer_index *index, struct nm_posting_list *list, struct nm_posting posting)
{
    if (list->count == NM_NONE)
        index->full_rows[(size_t)list->start * index->column_count + posting.column] = posting.cost;
    else
        index->postings[list->start + list->count++] = posting;
}

bool nm_subsumer_index_build(nm_subsumer_index *index, const nm_hierarchy *hierarchy,
                             nm_profiler *profiler, const nm_lists *senses)
{
    uint32_t list_count = hierarchy->taxonomy->size + 1;
    index->column_count = senses->owner_count;
    index->blank = calloc(index->column_count + 1UL, sizeof *index->blank);
    index->lists = calloc(list_count, sizeof *index->lists);
    if (!index->blank || !index->lists)
        return false;
    for (uint32_t column = 0; column < index->column_count; column++) {
        nm_profile profile = nm_profile_of(hierarchy, profiler, nm_lists_get(senses, column));
        index->blank[column] = profile.count ? INFINITY : NAN;
        for (uint32_t i = 0; i < profile.count; i++)
            index->lists[profile.items[i].id - hierarchy->first].count++;
    }
    if (!lay_out(index, list_count))
        return false;
    for (uint32_t column = 0; column < index->column_count; column++) {
        nm_profile profile = nm_profile_of(hierarchy, profiler, nm_lists_get(senses, column));
        for (uint32_t i = 0; i < profile.count; i++)
            post(index, &index->lists[profile.items[i].id - hierarchy->first],
                 (struct nm_posting){column, (float)profile.items[i].cost});
    }
    return true;
}

void nm_subsumer_index_free(nm_subsumer_index *index)
{
    free(index->blank);
    free(index->lists);
    free(index->postings);
    free(index->full_rows);
}

/* Written so that a NaN in `least` stays. */
static inline float lowered(float least, float cost) { return cost < least ? cost : least; }

/* Full rows that are swept together, so that the scores are read and written once for them all. */
enum { SWEEP = 4 };
typedef struct sweep {
    const float *rows[SWEEP];
    float costs[SWEEP];
    size_t count;
} sweep;

NM_VECTORISED static void lower_all(float *restrict least, sweep sweep, size_t columns)
{
    for (size_t k = sweep.count; k < SWEEP; k++) {
        sweep.rows[k] = sweep.rows[0];
        sweep.costs[k] = sweep.costs[0];
    }
    for (size_t i = 0; i < columns; i++) {
        float value = least[i];
        for (size_t k = 0; k < SWEEP; k++)
            value = lowered(value, sweep.costs[k] + sweep.rows[k][i]);
        least[i] = value;
    }
}

void nm_subsumer_index_score(const nm_subsumer_index *index, const nm_hierarchy *hierarchy,
                             nm_profile profile, float *scores)
{
    size_t columns = index->column_count;
    sweep sweep = {0};
    memcpy(scores, index->blank, columns * sizeof *scores);
    for (uint32_t i = 0; i < profile.count; i++) {
        struct nm_posting_list list = index->lists[profile.items[i].id - hierarchy->first];
        float cost = (float)profile.items[i].cost;
        if (list.count == NM_NONE) {
            sweep.rows[sweep.count] = index->full_rows + list.start * columns;
            sweep.costs[sweep.count++] = cost;
            if (sweep.count == SWEEP)
                lower_all(scores, sweep, columns);
            sweep.count %= SWEEP;
            continue;
        }
        const struct nm_posting *postings = index->postings + list.start;
        for (uint32_t k = 0; k < list.count; k++)
            scores[postings[k].column] =
                lowered(scores[postings[k].column], cost + postings[k].cost);
    }
    if (sweep.count)
        lower_all(scores, sweep, columns);
    nm_scores_of_costs(hierarchy, scores, columns);
}
