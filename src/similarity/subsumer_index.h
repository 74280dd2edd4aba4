/* Many profiles turned inside out, so that one profile is compared with all of them at once. */
#ifndef NM_SIMILARITY_SUBSUMER_INDEX_H
#define NM_SIMILARITY_SUBSUMER_INDEX_H

#include "similarity/hierarchy.h"

/* A zeroed one is empty. */
typedef struct nm_subsumer_index {
    uint32_t column_count;
    float *blank; /* by column: infinite, or NaN for one without senses */
    /* The few subsumers that stand above many columns have a cost for every column, which vector
     * instructions sweep; the others list the columns that they have. */
    struct nm_posting_list *lists; /* by concept */
    struct nm_posting *postings;
    float *full_rows;
} nm_subsumer_index;

/* A column for each owner of `senses`. False when memory runs out. */
bool nm_subsumer_index_build(nm_subsumer_index *index, const nm_hierarchy *hierarchy,
                             nm_profiler *profiler, const nm_lists *senses);
void nm_subsumer_index_free(nm_subsumer_index *index);

void nm_subsumer_index_score(const nm_subsumer_index *index, const nm_hierarchy *hierarchy,
                             nm_profile profile, float *scores);

#endif
