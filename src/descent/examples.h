/* Labelled compounds as the senses of their words. */
#ifndef NM_DESCENT_EXAMPLES_H
#define NM_DESCENT_EXAMPLES_H

#include "base/arena.h"
#include "descent/learn.h"

/* A zeroed one is empty. */
typedef struct nm_pair_examples {
    NM_ARRAY(nm_pair_example) known; /* distinct, with both words in the taxonomy */
    size_t unknown;                  /* the others */
    nm_arena arena;
} nm_pair_examples;

/* Adds the rows of the job's files, and their labels to the rules' relations. Rows without a label,
 * as in a sheet that is partly filled in, are passed over, as are the compounds of the file
 * `held_out`, which may be NULL. */
bool nm_pair_examples_read(nm_pair_examples *examples, nm_rules *rules, const nomina_job *job,
                           const char *held_out, nomina_error *error);
void nm_pair_examples_free(nm_pair_examples *examples);

#endif
