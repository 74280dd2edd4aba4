/* From passages to a glossary: workers gather spans of words, which are then added in order. */
#ifndef NM_TERMS_COLLECT_H
#define NM_TERMS_COLLECT_H

#include "analysis/analysis.h"
#include "terms/glossary.h"

typedef struct nm_term_word {
    nomina_text text, lemma; /* the lemma is folded */
    nomina_text gap;         /* what is written before the next word: " ", "-" or "" */
    bool plural, opens_sentence;
    bool common; /* not a name or a symbol */
} nm_term_word;

typedef struct nm_span {
    uint64_t hash, spelling; /* of its key, and of its text */
    uint8_t first, last;
    bool listable, alone; /* as in nm_term */
} nm_span;

/* A compound with the adjectives before it, or a lone noun. */
typedef struct nm_phrase {
    nomina_text doc, example;
    size_t first_word, span_count;
} nm_phrase;

/* A zeroed one is empty. It points into the passages that it was given. */
typedef struct nm_harvest {
    NM_ARRAY(nm_phrase) phrases;
    NM_ARRAY(nm_term_word) words;
    NM_ARRAY(nm_span) spans;
    nm_arena arena;
    nm_buffer keys, spellings;
    uint64_t noun_pairs;
} nm_harvest;

/* Both are false when memory runs out. With `adjectives`, a term may start with one. */
bool nm_harvest_add(nm_harvest *harvest, const nm_analysis *analysis, bool adjectives);
/* Empties the harvest. */
bool nm_glossary_add(nm_glossary *glossary, nm_harvest *harvest);
void nm_harvest_free(nm_harvest *harvest);

#endif
