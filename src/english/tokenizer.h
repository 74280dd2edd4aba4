/* Raw English text to sentences of tokens. */
#ifndef NM_ENGLISH_TOKENIZER_H
#define NM_ENGLISH_TOKENIZER_H

#include "english/sentence.h"

/* A longer sentence is taken in parts. */
enum { NM_LONGEST_SENTENCE = 512 };

/* Sets `sentence` to the next one of its passage, from `*position`, which it moves on. Gives no
 * tokens at the end, and false when memory runs out. */
bool nm_next_sentence(nm_sentence *sentence, size_t *position);

#endif
