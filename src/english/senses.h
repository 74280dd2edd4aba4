/* Each noun's WordNet sense, and the compounds that WordNet lists. */
#ifndef NM_ENGLISH_SENSES_H
#define NM_ENGLISH_SENSES_H

#include "analysis/stage.h"

extern const nm_stage nm_english_senses;

/* The definition of a link whose words make a fixed expression, such as "think tank"; else absent.
 */
nomina_text nm_lexicalised_gloss(const nomina_link *link);
/* Whether WordNet has the link's words as one entry. */
bool nm_is_listed(const nomina_link *link);

#endif
