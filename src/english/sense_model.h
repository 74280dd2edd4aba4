/* What the build works out for choosing among a noun's WordNet senses. docs/senses.md gives the
 * method. */
#ifndef NM_ENGLISH_SENSE_MODEL_H
#define NM_ENGLISH_SENSE_MODEL_H

#include "learn/vectors.h"
#include "taxonomy/wordnet.h"

#define NM_SENSE_MODEL_KIND "english senses"
/* How much a cosine counts, beside a prior in natural logarithms. */
#define NM_CONTEXT_WEIGHT 10.0

/* One for each of WordNet's nouns. Senses are given by their place in the word's list. */
typedef struct nm_sense_entry {
    uint32_t context;     /* the row for the word as another's partner, or NM_NONE */
    uint32_t first_sense; /* the first of the rows for its senses, or NM_NONE */
    /* Of a listed compound: its own likeliest sense, and those of its two parts within it. */
    uint8_t whole, modifier, head;
    uint8_t is_opaque; /* its parts do not tell what it means */
} nm_sense_entry;

typedef struct nm_sense_model {
    nm_wordnet nouns;
    nm_strings glosses;
    const nm_sense_entry *entries;
    nm_vectors rows;     /* which have no words */
    const float *priors; /* by row: log P(sense | word), but for a constant */
    size_t row_count;
} nm_sense_model;

/* The rows are left out unless `with_rows`. */
bool nm_sense_model_open(nm_sense_model *model, nm_shelf *shelf, bool with_rows,
                         nomina_error *error);

/* A gloss without its examples. */
nomina_text nm_definition_of(nomina_text gloss);
nomina_sense nm_sense_named(const nm_sense_model *model, uint32_t synset);

#endif
