/* Finds a term in a taxonomy however the text inflects or hyphenates it. */
#ifndef NM_TAXONOMY_TERMS_H
#define NM_TAXONOMY_TERMS_H

#include "taxonomy/taxonomy.h"

/* The first form of `term` that is among the taxonomy's words: as written, as a singular, and then
 * both with spaces for hyphens. NM_NONE if there is none. `scratch` is overwritten. */
uint32_t nm_listed_word(const nm_taxonomy *taxonomy, nomina_text term, nm_buffer *scratch);

static inline nm_ids nm_listed_senses(const nm_taxonomy *taxonomy, nomina_text term,
                                      nm_buffer *scratch)
{
    return nm_lists_get(&taxonomy->senses, nm_listed_word(taxonomy, term, scratch));
}

/* Adds to `singular` the next form that a folded term may be the English, Latin or Greek plural
 * of; false after the last. `cursor` starts at 0. */
bool nm_next_singular(nomina_text term, size_t *cursor, nm_buffer *singular);

#endif
