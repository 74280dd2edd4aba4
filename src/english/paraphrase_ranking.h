/* Further paraphrases, which vary the wording of the outer link. */
#ifndef NM_ENGLISH_PARAPHRASE_RANKING_H
#define NM_ENGLISH_PARAPHRASE_RANKING_H

#include "english/paraphrase_wording.h"

/* Adds at most `most` to the compound's details, starting with its own paraphrase, whose wording is
 * `best`. */
void nm_add_ranked_paraphrases(const nm_phrasing *phrasing, const nomina_link *outer,
                               const nm_wording *best, size_t most, nomina_notes *details);

#endif
