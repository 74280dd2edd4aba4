/* A compound that the user gives, split into words. */
#ifndef NM_ENGLISH_GIVEN_H
#define NM_ENGLISH_GIVEN_H

#include "analysis/analysis.h"
#include "english/lexicon.h"

/* The word between two offsets of the passage, with its lemma. */
nomina_word nm_english_word(const nm_lexicon *lexicon, nm_analysis *analysis, size_t start,
                            size_t end, nm_tag tag);
/* Makes one word of hyphenated ones that end in a particle ("follow-up"), or that WordNet lists
 * together ("mother-in-law") unless they are just the two words of the compound. */
void nm_merge_listed_words(const nm_lexicon *lexicon, nm_analysis *analysis,
                           nomina_compound *compound);

/* As nm_stage's `split`. `sentence` is scratch. */
bool nm_split_given(const nm_lexicon *lexicon, nm_sentence *sentence, nm_analysis *analysis,
                    nomina_error *error);

#endif
