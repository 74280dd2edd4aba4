/* What a measure compares: the concepts of one taxonomy, or of WordNet's four, under one
 * numbering, and the ways in which users name them. */
#ifndef NM_SIMILARITY_CONCEPTS_H
#define NM_SIMILARITY_CONCEPTS_H

#include "taxonomy/wordnet.h"

typedef struct nm_concepts {
    nm_shelf shelf;
    const nm_model *model;
    bool is_wordnet;
    bool all_forms; /* read a listed word as an inflection too: "rates" also as "rate" */
    uint32_t part_count;
    /* Any other taxonomy fills in only parts[0].taxonomy. */
    nm_wordnet parts[NM_WORDNET_POS_COUNT];
    /* Where each part's numbers start, then their total. The last number of a part is spare: it
     * stands for a root above the part's own roots. */
    uint32_t first[NM_WORDNET_POS_COUNT + 1];
} nm_concepts;

/* `name` is a compiled taxonomy's name or path, a WordNet folder, or NULL for the built-in one. */
bool nm_concepts_open(nm_concepts *concepts, const char *name, nomina_error *error);
void nm_concepts_close(nm_concepts *concepts);

static inline uint32_t nm_concepts_total(const nm_concepts *concepts)
{
    return concepts->first[concepts->part_count];
}

static inline uint32_t nm_concepts_part_of(const nm_concepts *concepts, uint32_t id)
{
    uint32_t part = 0;
    while (id >= concepts->first[part + 1])
        part++;
    return part;
}

/* "n" or "noun" and so on; NM_NONE for anything else. */
uint32_t nm_part_of_speech(nomina_text name);

/* A word or sense as the user wrote it, taken apart. */
typedef struct nm_term_name {
    nomina_text whole, word;
    uint32_t part;   /* NM_NONE unless the name gives it */
    uint32_t number; /* of the sense, from 1; 0 for all of them */
    uint32_t offset; /* NM_NONE unless the name gives it */
} nm_term_name;

/* "dogs", "dog#n", "dog#n#1", "dog.n.01" or "02084071-n". */
nm_term_name nm_term_name_parse(const nm_concepts *concepts, nomina_text text);

/* The listed words of `part` that `word` may be a form of. `scratch` is overwritten. */
size_t nm_concepts_words(const nm_concepts *concepts, uint32_t part, nomina_text word,
                         nm_buffer *scratch, uint32_t words[NM_MOST_BASE_FORMS]);
/* Adds the name's concepts in `part`, once each. False when memory runs out. */
bool nm_concepts_add_senses(const nm_concepts *concepts, uint32_t part, const nm_term_name *name,
                            nm_buffer *scratch, nm_id_array *senses);

#endif
