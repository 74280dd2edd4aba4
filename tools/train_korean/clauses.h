/* Who does what in the examples: the nouns that stand with a case before a light verb. */
#ifndef TRAIN_KOREAN_CLAUSES_H
#define TRAIN_KOREAN_CLAUSES_H

#include "corpus.h"
#include "korean/lexicon.h"

typedef struct complement {
    uint32_t predicate; /* the predicative noun's entry */
    nm_ko_voice voice;
    nm_ko_case marked;
    const token *filler; /* NULL in the record that stands for the clause itself */
} complement;

/* A zeroed one is empty. */
typedef struct clauses {
    NM_ARRAY(complement) complements; /* by predicate, then voice */
    nm_ko_usage *usages;              /* by term */
    uint8_t *verbal;                  /* by entry: the share of its uses that are a verb's */
} clauses;

/* The subject of 개발되다 is the object of 개발하다. */
static inline bool is_underlying_object(const complement *at, const entry *predicate)
{
    return at->voice == NM_KO_PASSIVE && at->marked == NM_KO_NOMINATIVE &&
           predicate->verbs[NM_KO_ACTIVE] != NM_NONE;
}

/* False when memory runs out. */
bool clauses_collect(clauses *found, const corpus *text);
void clauses_free(clauses *found);

#endif
