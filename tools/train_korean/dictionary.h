/* 한국어기초사전, as hunspell-dict-ko keeps it in YAML. */
#ifndef TRAIN_KOREAN_DICTIONARY_H
#define TRAIN_KOREAN_DICTIONARY_H

#include "base/arena.h"
#include "base/lists.h"
#include "base/strings.h"
#include "korean/particles.h"

typedef enum part_of_speech { NOUN, VERB, ADJECTIVE, MODIFIER, FUNCTION_WORD } part_of_speech;

typedef struct entry {
    /* The id is empty for a noun that only the training text has. */
    nomina_text id, headword, origin, category, topic;
    part_of_speech pos;
    unsigned level; /* 0 for an ungraded word, up to 3 for a beginner's */
    unsigned meanings;
    bool is_name;
    uint32_t first_passage, passage_end;
    uint32_t noun; /* itself, or the noun that it is made from (시식하다, 경제적), or NM_NONE */
    nm_ko_voice voice;            /* of a verb that is made from a noun; else NM_KO_VOICES */
    uint32_t verbs[NM_KO_VOICES]; /* of a noun */
} entry;

typedef enum passage_kind {
    DEFINITION,
    RELATED_WORD,
    PHRASE,
    SENTENCE,
    DIALOGUE,
    HEADLINE,
    SENTENCE_FRAME /* 문형 */
} passage_kind;

typedef struct passage {
    nomina_text text;
    uint32_t entry; /* NM_NONE for a headline */
    uint32_t first_token, token_count;
    passage_kind kind;
    bool hidden; /* it gives away a training compound */
} passage;

/* A zeroed one is empty. */
typedef struct dictionary {
    NM_ARRAY(entry) entries;
    NM_ARRAY(passage) passages;
    nm_interner headwords; /* of nouns */
    nm_lists homographs;   /* headword -> entries */
    nm_arena texts;
} dictionary;

bool dictionary_read(dictionary *book, const char *path, nomina_error *error);
/* False when memory runs out, in both. */
bool dictionary_add_noun(dictionary *book, nomina_text headword, bool is_name);
/* After the last noun has been added: finds the homographs, and the words made from nouns. */
bool dictionary_index(dictionary *book);
/* Adds the `title` column of a table. */
bool dictionary_add_headlines(dictionary *book, const char *path, nomina_error *error);
void dictionary_free(dictionary *book);

static inline nm_ids dictionary_nouns(const dictionary *book, nomina_text headword)
{
    return nm_lists_get(&book->homographs, nm_strings_find(&book->headwords.strings, headword));
}

static inline bool is_homograph(const dictionary *book, const entry *word)
{
    return word->pos == NOUN && dictionary_nouns(book, word->headword).count > 1;
}

static inline bool is_example(const passage *text)
{
    return text->kind >= PHRASE && text->kind <= DIALOGUE;
}

#endif
