/* Where a word ends: through the hyphens, points and signs that belong to it. */
#ifndef NM_ENGLISH_WORD_SCANNER_H
#define NM_ENGLISH_WORD_SCANNER_H

#include "base/text.h"

typedef struct nm_scanned_word {
    size_t clitic; /* where "'s" or "n't" starts; `end` if there is none */
    size_t end;
    /* Its parts are ordinary words ("long-term"), not a symbol ("IL-2") or a prefix ("anti-war").
     */
    bool splits_at_hyphens;
} nm_scanned_word;

/* A letter or digit must be at `start`. */
nm_scanned_word nm_scan_word(nomina_text text, size_t start);

#endif
