/* The tuples of a tagged sentence, for the counts. */
#ifndef NM_ENGLISH_GATHER_H
#define NM_ENGLISH_GATHER_H

#include "base/arena.h"
#include "corpus/counter.h"
#include "corpus/triples.h"
#include "english/lexicon.h"

/* One thread's scratch space. Starts zeroed. */
typedef struct nm_gatherer {
    NM_ARRAY(nomina_text) lemmas; /* folded; empty for a token that no tuple can hold */
    nm_arena arena;
    nm_buffer lemma, folded;
} nm_gatherer;

static inline bool nm_lists_verb(const nm_lexicon *lexicon, nomina_text folded)
{
    return nm_strings_find(&lexicon->parts[NM_WORDNET_VERB].taxonomy.words, folded) != NM_NONE;
}

void nm_gather(nm_gatherer *gatherer, const nm_lexicon *lexicon, const nm_sentence *sentence,
               nm_counter *counter);
/* The second half of that, once the lemmas are found. */
void nm_gather_tuples(nm_gatherer *gatherer, const nm_lexicon *lexicon, const nm_sentence *sentence,
                      nm_counter *counter);
void nm_gatherer_free(nm_gatherer *gatherer);

#endif
