/* The one leak filter: compounds whose labels a trainer must not see. They are matched by their
 * last two words, whatever their case, number or hyphens. */
#ifndef NM_RELATION_EXCLUSION_H
#define NM_RELATION_EXCLUSION_H

#include "base/map.h"
#include "relation/labelled.h"
#include "taxonomy/wordnet.h"

/* A zeroed one excludes nothing. */
typedef struct nm_exclusion {
    nm_map pairs;
    nm_shelf shelf;
    nm_wordnet nouns;
} nm_exclusion;

/* A table of compounds, labelled or not, or XML with each in a <cn> element as Nicholson & Baldwin
 * have it. A file without any is refused. */
bool nm_exclusion_add_file(nm_exclusion *exclusion, const char *path, nomina_error *error);
/* Also true when memory runs out. */
bool nm_is_excluded(const nm_exclusion *exclusion, nomina_text modifier, nomina_text head);
void nm_exclusion_free(nm_exclusion *exclusion);

/* Drops the rows that any of the files lists, and says how many. */
bool nm_labelled_exclude(nm_labelled_set *set, const char *const *paths, size_t count,
                         uint64_t *dropped, nomina_error *error);

#endif
