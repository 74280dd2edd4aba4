/* Gold sentences, from dependency and constituency treebanks alike. */
#ifndef NM_TOOLS_TREEBANK_H
#define NM_TOOLS_TREEBANK_H

#include "base/arena.h"
#include "english/sentence.h"

/* A label that the treebank does not give. */
enum { UNLABELLED = 255 };

typedef struct gold_word {
    nomina_text form, lemma, dependency, penn_tag;
    bool space_after;
    uint8_t tag, bond, function;
    uint32_t head; /* an index, or NM_NONE */
} gold_word;

typedef struct gold_sentence {
    gold_word *words;
    size_t count;
} gold_sentence;

typedef NM_ARRAY(gold_word) gold_words;

/* A zeroed treebank is empty. */
typedef struct treebank {
    NM_ARRAY(gold_sentence) sentences;
    nm_arena arena;
} treebank;

/* Copies the words, whose texts must be in the arena already, and empties `words`. */
bool treebank_add(treebank *treebank, gold_words *words, nomina_error *error);

bool read_dependencies(treebank *treebank, const char *path, nomina_error *error);
/* Penn brackets, or GENIA's XML less the abstracts whose PMID ends in 0, which are kept for
 * testing. Neither gives functions. */
bool read_constituents(treebank *treebank, const char *path, nomina_error *error);

#endif
