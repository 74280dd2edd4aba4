/* Synsets and words as points in the space of the word vectors. */
#ifndef COMPILE_SENSES_SPACE_H
#define COMPILE_SENSES_SPACE_H

#include "corpus/counts.h"
#include "english/sense_model.h"

typedef struct point {
    float of[NM_VECTOR_SIZE];
} point;

typedef struct space {
    nm_wordnet nouns;
    nm_wordnet_pointers pointers;
    nm_strings glosses, counted_words;
    nm_pairs compounds;
    nm_vectors vectors;
    point *synsets;
    point *partners;       /* by word of `vectors`: the nouns that it makes compounds with */
    uint32_t *frequencies; /* by word of `vectors`: in how many glosses it is */
    nm_buffer text;
} space;

bool space_build(space *space, nm_shelf *shelf, nomina_error *error);
void space_free(space *space);

/* Adds a multiple of the direction of `part`, if it has one. */
void add_direction(point *sum, const point *part, float weight);
float cosine(const point *a, const point *b);
/* A word's own vector and that of its partners; false if it has none. */
bool usage_of_word(const space *space, nomina_text word, point *usage);
/* The same with its senses: all that it says of a noun beside it. */
bool context_of_word(const space *space, uint32_t word, point *context);

#endif
