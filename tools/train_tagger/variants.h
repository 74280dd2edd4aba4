/* Gold sentences rewritten as kinds of text that the treebanks have too little of. */
#ifndef NM_TOOLS_VARIANTS_H
#define NM_TOOLS_VARIANTS_H

#include "base/random.h"
#include "treebank.h"

/* Sets `variant`, whose new texts go in `arena`, to a headline, a query, a question, a sentence
 * with no comma after its opening phrase, or the like, made from a sentence of `source`. It is left
 * empty if the sentence chosen does not lend itself. */
void make_variant(const treebank *source, nm_random *random, nm_arena *arena, gold_words *variant);

#endif
