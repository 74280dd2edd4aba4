/* WordNet: a taxonomy for each part of speech, with its morphology and its other pointers. */
#ifndef NM_TAXONOMY_WORDNET_H
#define NM_TAXONOMY_WORDNET_H

#include "base/shelf.h"
#include "taxonomy/taxonomy.h"

typedef enum nm_wordnet_pos {
    NM_WORDNET_NOUN,
    NM_WORDNET_VERB,
    NM_WORDNET_ADJECTIVE,
    NM_WORDNET_ADVERB,
    NM_WORDNET_POS_COUNT
} nm_wordnet_pos;

/* One part of speech. Synsets are numbered in the order of its data file and named as NLTK names
 * them; instances are children like any other. */
typedef struct nm_wordnet {
    nm_wordnet_pos pos;
    nm_taxonomy taxonomy;
    const uint8_t *lexicographer_files; /* by synset: 5 is noun.animal */
    const uint32_t *offsets;            /* by synset, rising: its place in the data file */
    const uint16_t *tag_counts; /* parallel to taxonomy.senses.items: times seen in SemCor */
    const uint8_t *capitalised; /* parallel to taxonomy.senses.items */
    nm_strings irregular_forms;
    nm_lists irregular_bases; /* form -> words */
} nm_wordnet;

/* The WordNet that the build compiled. */
const nm_model *nm_wordnet_model(nm_shelf *shelf, nomina_error *error);
/* "noun.", for nm_taxonomy_load_glosses. */
const char *nm_wordnet_prefix(nm_wordnet_pos pos);
bool nm_wordnet_load(nm_wordnet *wordnet, const nm_model *model, nm_wordnet_pos pos,
                     nomina_error *error);

/* How often SemCor has the word, over all its senses. */
uint32_t nm_wordnet_tag_count(const nm_wordnet *wordnet, uint32_t word);
/* The synset at a data file offset, or NM_NONE. */
uint32_t nm_wordnet_synset_at(const nm_wordnet *wordnet, uint32_t offset);

enum { NM_MOST_BASE_FORMS = 6 };
/* WordNet's Morphy: the listed words that a folded form may be, itself first. Gives how many. */
size_t nm_wordnet_base_forms(const nm_wordnet *wordnet, nomina_text form,
                             uint32_t words[NM_MOST_BASE_FORMS]);

typedef struct nm_wordnet_pointer {
    uint32_t target; /* a synset of `pos` */
    char symbol[3];  /* as in the data files: "@", "%p", "+" */
    uint8_t pos;
    /* For a pointer between words, their ids in the two taxonomies; else NM_NONE. */
    uint32_t source_word, target_word;
} nm_wordnet_pointer;

typedef struct nm_wordnet_pointers {
    const nm_wordnet_pointer *all;
    nm_lists of_synset; /* synset -> indexes into `all` */
} nm_wordnet_pointers;

/* Targets are checked against the sizes of their taxonomies. */
bool nm_wordnet_load_pointers(nm_wordnet_pointers *pointers, const nm_model *model,
                              nm_wordnet_pos pos, nomina_error *error);

/* Compiles a folder in the standard database format (data.noun, index.noun, noun.exc and so on;
 * index.sense if it is there). */
bool nm_wordnet_compile(const char *folder, const char *output, nomina_error *error);

#endif
