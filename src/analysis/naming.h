/* The last stage of every language: a compound's bracketing and key as text. */
#ifndef NM_ANALYSIS_NAMING_H
#define NM_ANALYSIS_NAMING_H

#include "analysis/stage.h"

extern const nm_stage nm_naming_stage;

/* The folded lemmas of words `first` to `last`, with spaces between. */
void nm_add_key(nm_buffer *key, const nomina_compound *compound, size_t first, size_t last);
/* A word as it is written, with `space` for any run of white space inside it. */
void nm_add_word_text(nm_buffer *text, nomina_text word, char space);

#endif
