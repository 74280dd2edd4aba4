/* The measures that read more of WordNet than its hierarchy, and so relate any parts of speech. */
#ifndef NM_SIMILARITY_RELATEDNESS_H
#define NM_SIMILARITY_RELATEDNESS_H

#include "similarity/concepts.h"

/* Functions that return NULL, false or NaN without an error have run out of memory. */
typedef struct nm_relatedness {
    /* What all threads share. `concepts` outlives it. */
    void *(*open)(const nm_concepts *concepts, nomina_error *error);
    void (*close)(void *shared);
    void *(*new_scratch)(const void *shared);
    void (*free_scratch)(void *scratch);
    /* Does the work that all comparisons with one sense have in common. */
    bool (*focus)(void *scratch, uint32_t sense);
    double (*score)(void *scratch, uint32_t other);
} nm_relatedness;

extern const nm_relatedness nm_lesk, nm_gloss_vector, nm_hirst_st_onge;

/* The synsets that each synset points to, once for each kind of pointer. */
typedef struct nm_links {
    nm_lists targets;
    uint8_t *kinds; /* parallel to targets.items */
} nm_links;

/* Keeps the pointers whose symbol starts with one of `symbols`; its place there is their kind, and
 * they come in order of kind. */
bool nm_links_load(nm_links *links, const nm_concepts *concepts, const char *symbols,
                   nomina_error *error);
void nm_links_free(nm_links *links);

static inline uint8_t nm_link_kind(const nm_links *links, const uint32_t *target)
{
    return links->kinds[target - links->targets.items];
}

/* The pointers that extend a gloss: also see, attribute, holonym, hypernym, hyponym, meronym,
 * pertainym and similar to (Banerjee & Pedersen 2003). */
#define NM_GLOSS_POINTERS "^=#@~%\\&"

typedef enum nm_gloss_piece { NM_DEFINITION, NM_EXAMPLES, NM_SYNONYMS, NM_PIECES } nm_gloss_piece;

/* Every synset's text as numbered words. A zeroed one is empty. */
typedef struct nm_glosses {
    nm_interner vocabulary;
    nm_lists pieces;
    nm_links links; /* of NM_GLOSS_POINTERS */
} nm_glosses;

bool nm_glosses_load(nm_glosses *glosses, const nm_concepts *concepts, nomina_error *error);
void nm_glosses_free(nm_glosses *glosses);

/* NM_NONE stands between one synonym and the next. */
static inline nm_ids nm_gloss_words(const nm_glosses *glosses, uint32_t id, nm_gloss_piece piece)
{
    return nm_lists_get(&glosses->pieces, id * NM_PIECES + piece);
}

#endif
