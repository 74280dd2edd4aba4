/* A counts file: one vocabulary of folded lemmas, and a table of pairs for each kind of tuple. */
#ifndef NM_CORPUS_COUNTS_H
#define NM_CORPUS_COUNTS_H

#include "base/shelf.h"
#include "base/strings.h"
#include "corpus/pairs.h"

#define NM_COUNTS_KIND "counts"

typedef enum nm_tuple_kind {
    NM_WORD_TAG,       /* a lemma and its tag in lower case ("noun") */
    NM_NOUN_NOUN,      /* a compound of just these two nouns */
    NM_NOUN_NOUN_NEXT, /* neighbours within a longer compound */
    NM_ADJECTIVE_NOUN, /* an adjective just before a noun that ends its phrase */
    NM_HYPHENATED,     /* "cell-cycle" */
    NM_POSSESSIVE,     /* "driver's licence" */
    NM_NOUN_FORM,      /* a common noun that ends its phrase, and "plural", "a", "the" or "bare" */
    NM_COORDINATED,    /* the first noun of a coordination, and a later one */
    /* A verb has its particle, "take over". A passive's subject is an object, its agent a subject.
     */
    NM_VERB_SUBJECT,
    NM_VERB_OBJECT,
    NM_VERB_VOICE, /* "transitive", "intransitive" or "passive" */
    /* Triples, as in corpus/triples.h. */
    NM_VERB_PREPOSITION_NOUN,
    NM_NOUN_PREPOSITION_NOUN,
    NM_SUBJECT_VERB_OBJECT, /* also "oil come from olive" and, of a passive, "bridge make of steel"
                             */
    NM_TUPLE_KIND_COUNT
} nm_tuple_kind;

/* The prefix of the table's sections. */
const char *nm_tuple_prefix(nm_tuple_kind kind);

/* The user's counts if `path` is not NULL, else the shipped ones. */
const nm_model *nm_counts_model(nm_shelf *shelf, const char *path, nomina_error *error);
bool nm_counts_load_words(nm_strings *words, const nm_model *model, nomina_error *error);
/* A kind that the file lacks is an empty table. */
bool nm_counts_load(nm_pairs *pairs, const nm_model *model, nm_tuple_kind kind,
                    nomina_error *error);

#endif
