/* Compiles a published taxonomy, in whichever format, into a model. */
#ifndef NM_TAXONOMY_IMPORT_IMPORT_H
#define NM_TAXONOMY_IMPORT_IMPORT_H

#include "base/error.h"

/* `paths` are files, folders or archives that together make one taxonomy: MeSH (XML, ASCII, trees,
 * a table of terms), OBO, SKOS or a plain table. Files of no such format are skipped with a
 * warning. On failure, whatever was at `output` is left as it was. */
bool nm_taxonomy_import(const char *const *paths, size_t count, const char *output,
                        const nomina_monitor *monitor, nomina_error *error);

#endif
