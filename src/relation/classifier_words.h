/* What the classifier makes of a word: a vector for any text, listed or not. */
#ifndef NM_RELATION_CLASSIFIER_WORDS_H
#define NM_RELATION_CLASSIFIER_WORDS_H

#include "learn/vectors.h"
#include "taxonomy/wordnet.h"

typedef enum nm_side { NM_MODIFIER_SIDE, NM_HEAD_SIDE } nm_side;

typedef struct nm_word_reader {
    nm_vectors vectors;
    nm_wordnet nouns;
} nm_word_reader;

bool nm_word_reader_load(nm_word_reader *reader, nm_shelf *shelf, nomina_error *error);

bool nm_is_year(nomina_text word);

/* Sets the word's vector, and its `key`: a letter for the side, then the form that was looked up.
 * Says in a few words where the vector came from. The caller checks `key->failed`. */
const char *nm_read_word(const nm_word_reader *reader, nomina_text word, nm_side side,
                         nm_buffer *key, float vector[NM_VECTOR_SIZE]);

#endif
