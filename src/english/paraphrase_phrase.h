/* Noun phrases from a compound's tree, with their articles and agreement. */
#ifndef NM_ENGLISH_PARAPHRASE_PHRASE_H
#define NM_ENGLISH_PARAPHRASE_PHRASE_H

#include "english/paraphrase_wording.h"

/* The link whose wording joins the compound's head to the rest; NULL if there is none. */
const nomina_link *nm_outer_link(const nm_phrasing *phrasing);
/* The whole compound, with `wording` for its outer link. Lasts as long as the results. */
nomina_text nm_phrase_with(const nm_phrasing *phrasing, const nomina_link *outer,
                           const nm_wording *wording);

#endif
