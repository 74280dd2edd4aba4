/* Information content (Resnik 1995; Kim & Baldwin's equation 6). */
#ifndef NM_SIMILARITY_INFORMATION_H
#define NM_SIMILARITY_INFORMATION_H

#include "similarity/hierarchy.h"

/* Sets the hierarchy's `information` and `least_distance`. `source` is an ic-*.dat file or a
 * counts file; NULL takes WordNet's SemCor counts, and for other taxonomies no counts at all.
 * `smoothed` adds one to the count of every concept. Leaves `information` NULL where the source
 * has nothing that fits this part. */
bool nm_information_load(nm_hierarchy *hierarchy, const nm_concepts *concepts, uint32_t part,
                         const char *source, bool smoothed, nomina_error *error);

#endif
