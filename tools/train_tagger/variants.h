/* Gold sentences rewritten as kinds of text that the treebanks have too little of. */
#ifndef NM_TOOLS_VARIANTS_H
#define NM_TOOLS_VARIANTS_H

#include "base/random.h"
#include "english/lexicon.h"
#include "treebank.h"

typedef struct listed_compound {
    nomina_text modifier, head;
} listed_compound;

typedef struct variant_source {
    const treebank *treebank;
    const nm_lexicon *lexicon;
    NM_ARRAY(listed_compound) compounds;
} variant_source;

/* Gathers WordNet's compounds of two common nouns that are both in `vocabulary`. */
bool variant_source_start(variant_source *source, const nm_strings *vocabulary);

/* Sets `variant`, whose new texts go in `arena`, to a headline, a query, a question, a sentence
 * with no comma after its opening phrase, or the like, made from a sentence of `source`. It is left
 * empty if the sentence chosen does not lend itself. */
void make_variant(const variant_source *source, nm_random *random, nm_arena *arena,
                  gold_words *variant);

#endif
