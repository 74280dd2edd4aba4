/* How unlike two words are in a taxonomy: Fokkens's equations 3.1 and 3.2. */
#ifndef NM_ROLE_DISTANCE_H
#define NM_ROLE_DISTANCE_H

#include "taxonomy/taxonomy.h"

/* Measures from one word, its origin, to many, and remembers each word's hypernyms. For one
 * thread. Running out of memory sets `failed` and makes words look unrelated. */
typedef struct nm_ruler {
    const nm_taxonomy *taxonomy;
    uint32_t *lineage_of; /* by word: where its lineage starts, or 0 */
    nm_id_array lineages; /* each is a length, then concept << 8 | steps, the nearest first */
    uint8_t *steps;       /* by concept: one more than its distance from the origin, or 0 */
    uint32_t origin;
    bool failed;
} nm_ruler;

bool nm_ruler_init(nm_ruler *ruler, const nm_taxonomy *taxonomy);
void nm_ruler_free(nm_ruler *ruler);

/* Words are the taxonomy's ids, or NM_NONE for one that it lacks. */
void nm_ruler_set_origin(nm_ruler *ruler, uint32_t word);
/* From 0 for synonyms to 1 for words that share only the root. */
double nm_ruler_dissimilarity(nm_ruler *ruler, uint32_t word);
/* Whether a sense of `word` is a sense of the origin, or below one. */
bool nm_ruler_origin_subsumes(nm_ruler *ruler, uint32_t word);

#endif
