/* A corpus's candidate terms: what is counted of each, and how they are ranked. */
#ifndef NM_TERMS_GLOSSARY_H
#define NM_TERMS_GLOSSARY_H

#include "base/lists.h"
#include "base/map.h"
#include "base/shelf.h"
#include "base/strings.h"

typedef struct nm_tally {
    uint32_t frequency, documents, last_document;
} nm_tally;

/* All the spans of words whose lemmas spell the same, spaces and hyphens aside. */
typedef struct nm_term {
    nm_tally open;     /* as several words, also inside longer phrases */
    nm_tally any;      /* the same, and as one closed word */
    uint32_t listable; /* of `open`: with tags that a term may have */
    uint32_t alone;    /* of those: not inside a longer compound */
    uint32_t leading;  /* of `open`: with no adjective or modifier in front */
    uint32_t lengths;  /* a bit for each number of words that it has had */
    uint32_t variants; /* the last one added, or NM_NONE */
    uint32_t example;  /* in `texts`, and followed there by its document's name */
} nm_term;

typedef struct nm_variant {
    uint32_t text; /* in `texts`, and followed there by its citation form and its key */
    uint32_t frequency, next;
    uint8_t word_count;
    bool opens_sentence; /* always, so far */
    bool plural;
    bool stays_plural; /* in its citation form */
} nm_variant;

/* A zeroed glossary is empty. */
typedef struct nm_glossary {
    nm_map term_ids, variant_ids; /* by hash; the values count from 1 */
    NM_ARRAY(nm_term) terms;
    NM_ARRAY(nm_variant) variants;
    nm_memberships nested; /* each term, and the shorter ones inside it */
    nm_interner texts;
    uint64_t noun_pairs;
    uint32_t document;
    uint64_t document_name; /* its hash */
} nm_glossary;

void nm_glossary_free(nm_glossary *glossary);

/* What variants share: a hash of a key without its spaces and hyphens, which it removes. */
uint64_t nm_term_hash(nm_buffer *key);
/* NULL if the corpus does not have it. */
const nm_term *nm_glossary_find(const nm_glossary *glossary, uint64_t hash);
/* Whether the closed word is taken for a spelling of the term. */
bool nm_counts_closed(const nm_term *term);

static inline nomina_text nm_glossary_text(const nm_glossary *glossary, uint32_t id)
{
    return nm_strings_get(&glossary->texts.strings, id);
}

typedef struct nm_entry {
    const nm_term *term;
    nomina_text text, key;
    uint32_t frequency, documents, word_count;
    double score; /* the one that it is ranked by */
    double termhood, c_value, keyness;
} nm_entry;
typedef NM_ARRAY(nm_entry) nm_entries;

/* The terms worth listing, best first. Without `english` there is no keyness. */
bool nm_rank_terms(const nm_glossary *glossary, const nomina_term_options *options, bool english,
                   nm_entries *entries, nomina_error *error);
bool nm_check_ranking(const char *name, nomina_error *error);

#endif
