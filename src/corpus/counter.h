/* Gathers tuples, and writes them as a counts file whose bytes depend only on what was counted. */
#ifndef NM_CORPUS_COUNTER_H
#define NM_CORPUS_COUNTER_H

#include "corpus/counts.h"

/* A zeroed counter is empty. Running out of memory is reported on saving. */
typedef struct nm_counter {
    nm_interner words;
    nm_map tables[NM_TUPLE_KIND_COUNT];
    bool failed;
} nm_counter;

void nm_counter_add(nm_counter *counter, nm_tuple_kind kind, nomina_text first, nomina_text second,
                    uint64_t count);
/* The memory that it holds, and that saving it will take on top. */
size_t nm_counter_bytes(const nm_counter *counter);
/* Leaves the counter fit only to be freed. */
bool nm_counter_save(nm_counter *counter, const char *path, nomina_error *error);
/* Leaves it empty. */
void nm_counter_free(nm_counter *counter);

#endif
