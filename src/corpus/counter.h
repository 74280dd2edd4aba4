/* Gathers tuples, and writes them as a counts file whose bytes depend only on what was counted. */
#ifndef NM_CORPUS_COUNTER_H
#define NM_CORPUS_COUNTER_H

#include "corpus/counts.h"

/* A zeroed counter is empty. Running out of memory is reported on merging or saving. */
typedef struct nm_counter {
    nm_interner words;
    nm_map tables[NM_TUPLE_KIND_COUNT];
    bool failed;
} nm_counter;

void nm_counter_add(nm_counter *counter, nm_tuple_kind kind, nomina_text first, nomina_text second,
                    uint64_t count);
bool nm_counter_merge(nm_counter *counter, const nm_counter *other, nomina_error *error);
bool nm_counter_merge_file(nm_counter *counter, const char *path, nomina_error *error);
/* Leaves the counter fit only to be freed. */
bool nm_counter_save(nm_counter *counter, unsigned min_count, const char *path,
                     nomina_error *error);
void nm_counter_free(nm_counter *counter);

#endif
