/* How often a sense was seen with a verb or before another noun, backed off through a taxonomy. */
#ifndef NM_SENSE_COUNTS_H
#define NM_SENSE_COUNTS_H

#include "corpus/pairs.h"
#include "taxonomy/taxonomy.h"

/* The class of a leaf is its parent; any other concept is a class itself. The language numbers
 * the verbs. */
typedef enum nm_sense_table {
    NM_SENSE_VERB,      /* a concept, and a verb that it or one below it is a complement of */
    NM_SENSE_CLASS,     /* a concept, and the class of the noun after it or after one below it */
    NM_SENSE_SENSE,     /* a leaf, and the leaf after it */
    NM_SENSE_FOLLOWERS, /* a class, and which of its senses it was that came after a noun */
    NM_SENSE_TABLES
} nm_sense_table;

typedef struct nm_sense_counts {
    const nm_taxonomy *taxonomy;
    nm_pairs tables[NM_SENSE_TABLES];
} nm_sense_counts;

bool nm_sense_counts_load(nm_sense_counts *counts, const nm_taxonomy *taxonomy,
                          const nm_model *model, nomina_error *error);

/* P(verb | sense) */
double nm_sense_verb_probability(const nm_sense_counts *counts, uint32_t sense, uint32_t verb);
/* P(the next noun's sense | sense) */
double nm_sense_follower_probability(const nm_sense_counts *counts, uint32_t sense,
                                     uint32_t follower);

/* A zeroed one with its `taxonomy` set is empty. Running out of memory is reported on saving. */
typedef struct nm_sense_counter {
    const nm_taxonomy *taxonomy;
    nm_map tables[NM_SENSE_TABLES];
    nm_id_array ancestors;
    bool failed;
} nm_sense_counter;

void nm_sense_counter_add_verb(nm_sense_counter *counter, uint32_t sense, uint32_t verb);
void nm_sense_counter_add_follower(nm_sense_counter *counter, uint32_t sense, uint32_t follower);
/* Afterwards the counter can only be freed. */
bool nm_sense_counter_save(nm_sense_counter *counter, nm_model_writer *writer, nomina_error *error);
void nm_sense_counter_free(nm_sense_counter *counter);

#endif
