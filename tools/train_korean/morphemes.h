/* Text whose morphemes are tagged, and the segmenter that is learned from it. */
#ifndef TRAIN_KOREAN_MORPHEMES_H
#define TRAIN_KOREAN_MORPHEMES_H

#include "korean/segmenter.h"

/* A zeroed one is empty. */
typedef struct tagged_text {
    nm_interner sentences;
    nm_interner tags; /* for each sentence, the tag of each of its bytes */
    nm_buffer open_sentence, open_tags;
} tagged_text;

/* Adds a line of CoNLL-U, with Sejong or KAIST tags in the XPOS column. */
bool tagged_text_add_line(tagged_text *text, nomina_text line, nomina_error *error);
void tagged_text_free(tagged_text *text);

/* The strings that the segmenter knows, each with its class. A zeroed one is empty. */
typedef struct vocabulary {
    nm_interner words;
    NM_ARRAY(uint8_t) classes;
} vocabulary;

/* The id of `word`; NM_NONE when memory runs out. */
uint32_t vocabulary_add(vocabulary *known, nomina_text word, unsigned class);
/* Adds the nouns and names that recur in `text`. */
bool vocabulary_learn(vocabulary *known, const tagged_text *text);
void vocabulary_free(vocabulary *known);

/* The weights for `segmenter`, which has none yet; to be freed. NULL when memory runs out. */
int8_t *train_segmenter(const nm_ko_segmenter *segmenter, const tagged_text *text);

#endif
