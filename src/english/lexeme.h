/* What the tagger knows of a word form, apart from any sentence. */
#ifndef NM_ENGLISH_LEXEME_H
#define NM_ENGLISH_LEXEME_H

#include "english/lexicon.h"

enum {
    NM_OWN_ROWS = 8192, /* the commonest words each have a feature row; other features are hashed */
    NM_FEATURE_ROWS = 2 * NM_OWN_ROWS,
    NM_LEXEME_FEATURES = 9,
    NM_LONGEST_FORM = 64 /* only this much of the end of a token is looked at */
};

typedef struct nm_lexeme {
    uint32_t word;                     /* in the tagger's vocabulary, or NM_NONE */
    uint16_t rows[NM_LEXEME_FEATURES]; /* the first is the word's own, if it has one */
} nm_lexeme;

/* The token as the tagger takes it: a dash is "--", so that "-" is always a hyphen. */
nomina_text nm_token_form(const nm_sentence *sentence, size_t index);
/* Sets `spelling` to the form as the vocabulary has it: folded, with plain punctuation and 0 for
 * each digit. */
void nm_spell_form(nomina_text form, nm_buffer *spelling);

/* How a word stands in WordNet as each part of speech. */
typedef struct nm_standings {
    uint8_t of[NM_WORDNET_POS_COUNT];
} nm_standings;

nm_standings nm_standings_of(const nm_lexicon *lexicon, nomina_text spelling);

typedef struct nm_vocabulary {
    nm_strings words;
    const nm_standings *standings; /* of the words, worked out ahead; may be NULL */
} nm_vocabulary;

/* `spelling` is overwritten. */
nm_lexeme nm_lexeme_of(const nm_lexicon *lexicon, const nm_vocabulary *vocabulary, nomina_text form,
                       nm_buffer *spelling);

#endif
