/* Which of a taxonomy's terms each word of a compound stands for. */
#ifndef NM_DESCENT_WORD_TERMS_H
#define NM_DESCENT_WORD_TERMS_H

#include "analysis/analysis.h"
#include "taxonomy/thesaurus.h"

/* The longest listed term that `phrase` ends in, as a word of the taxonomy, or NM_NONE. */
uint32_t nm_final_term(const nm_taxonomy *taxonomy, nomina_text phrase, nm_buffer *scratch);

/* The term for a word: for an abbreviation that the text defines, its long form; for the first
 * word, a longer term if the text has one ("renal failure" in "renal failure patients"); else the
 * word as written, or its lemma. Overwrites `analysis->text`. */
uint32_t nm_term_of_word(const nm_taxonomy *taxonomy, nm_analysis *analysis,
                         const nomina_compound *compound, size_t index);

/* Makes one word of each multi-word term, leaving as few words as can be but at least two. */
void nm_merge_terms(const nm_taxonomy *taxonomy, nm_analysis *analysis, nomina_compound *compound);

#endif
