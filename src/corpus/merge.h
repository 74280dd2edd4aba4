/* Adds up counts files. They are sorted, so only their vocabulary is ever held in memory. */
#ifndef NM_CORPUS_MERGE_H
#define NM_CORPUS_MERGE_H

#include "corpus/counts.h"

/* The least count that each kind of tuple needs in order to be kept. */
typedef struct nm_cutoffs {
    unsigned least[NM_TUPLE_KIND_COUNT];
} nm_cutoffs;

typedef struct nm_counts_file {
    nm_model *model;
} nm_counts_file;

/* Time grows with `count` as well as with the files' size, so merge a few at a time. */
bool nm_counts_merge(const nm_counts_file *files, size_t count, const nm_cutoffs *cutoffs,
                     const char *path, nomina_error *error);

#endif
