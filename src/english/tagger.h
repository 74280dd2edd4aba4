/* Runs the network of english/network.h over a sentence. */
#ifndef NM_ENGLISH_TAGGER_H
#define NM_ENGLISH_TAGGER_H

#include "english/lexeme.h"
#include "learn/dense.h"

typedef struct nm_tagger {
    nm_vocabulary vocabulary;
    const int8_t *vectors, *rows;
    nm_dense input, recurrent[2], hidden, output;
} nm_tagger;

bool nm_tagger_load(nm_tagger *tagger, nm_shelf *shelf, nomina_error *error);

/* One thread's scratch space, which remembers the first layer's work on recent word forms. */
typedef struct nm_tagger_memory nm_tagger_memory;
nm_tagger_memory *nm_tagger_memory_new(void);
void nm_tagger_memory_free(nm_tagger_memory *memory);

/* Sets each token's tag, bond and function. Without `whole` it sets no function, and tags as
 * NM_TAG_OTHER the tokens that no compound could hold. False when memory runs
 * out. */
bool nm_tag_sentence(const nm_tagger *tagger, const nm_lexicon *lexicon, nm_tagger_memory *memory,
                     nm_sentence *sentence, bool whole);

#endif
