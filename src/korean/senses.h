/* Chooses a reading for each noun of a compound. */
#ifndef NM_KOREAN_SENSES_H
#define NM_KOREAN_SENSES_H

#include "korean/recovery.h"

typedef enum nm_ko_method {
    NM_KO_PROFILES, /* the default */
    NM_KO_BASE,
    NM_KO_CCA,
    NM_KO_CPA,
    NM_KO_BASE_CCA,
    NM_KO_BASE_CCA_CPA,
    NM_KO_METHODS
} nm_ko_method;

/* Scores and chooses the readings of `nouns`, which are the sentence's, and recovers it with them.
 * Frequent senses are favoured more `in_running_text` than in a list of terms. */
void nm_ko_choose_senses(nm_ko_sentence *sentence, nm_ko_noun *nouns, nm_ko_method method,
                         bool in_running_text);

#endif
