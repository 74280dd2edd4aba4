/* The dictionary's passages and the headlines as content words, some with a known sense. */
#ifndef TRAIN_KOREAN_CORPUS_H
#define TRAIN_KOREAN_CORPUS_H

#include "dictionary.h"
#include "korean/segmenter.h"

typedef struct token {
    uint32_t term;
    uint32_t sense; /* a noun's entry, where it is the passage's headword or has no homograph */
    uint32_t guess; /* the same or, once senses have been modelled, the likely one */
    uint8_t marked; /* nm_ko_case */
    uint8_t voice;  /* of its light verb; else NM_KO_VOICES */
    bool is_noun;
    bool ends_clause;   /* a verb, or a noun with a light verb or the copula */
    bool continues_run; /* of nouns */
    bool is_last;       /* nothing but its own ending comes before the next full stop */
} token;

typedef struct corpus {
    dictionary *book;
    /* The segmenter's words under their own ids, then verbs as 먹다 and everything rarer. */
    nm_interner terms;
    uint32_t word_count;
    NM_ARRAY(token) tokens;
    nm_id_array frequencies;    /* by term */
    nm_id_array headword_terms; /* by entry: its noun's headword, or else its own */
} corpus;

/* False when memory runs out. */
bool corpus_build(corpus *text, dictionary *book, const nm_ko_segmenter *segmenter);
void corpus_free(corpus *text);

static inline token *tokens_of(const corpus *text, const passage *source)
{
    return text->tokens.items + source->first_token;
}

/* The noun that a passage illustrates, or NM_NONE. */
static inline uint32_t noun_of(const corpus *text, const passage *source)
{
    return source->entry == NM_NONE ? NM_NONE : text->book->entries.items[source->entry].noun;
}

static inline nm_ids senses_of(const corpus *text, uint32_t term)
{
    return dictionary_nouns(text->book, nm_strings_get(&text->terms.strings, term));
}

#endif
