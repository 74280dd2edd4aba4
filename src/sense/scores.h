/* Yang, Seo, Kim & Ra (2010): the probability of each sense of a noun in a compound. */
#ifndef NM_SENSE_SCORES_H
#define NM_SENSE_SCORES_H

#include "sense/counts.h"

enum { NM_MOST_SENSES = 16 };

typedef struct nm_sense_word {
    uint32_t count;
    uint32_t concepts[NM_MOST_SENSES]; /* NM_NONE for one that the taxonomy has no place for */
    double base[NM_MOST_SENSES];       /* P(s | w) */
} nm_sense_word;

/* What recovering the sentence gave, with the noun taken in one of its senses. */
typedef struct nm_sense_clause {
    uint32_t verb;     /* whose complement the noun is, or NM_NONE */
    double proportion; /* of the slots of that verb's best pattern that were matched */
} nm_sense_clause;

typedef struct nm_sense_mixture {
    float base, cca, cpa;
} nm_sense_mixture;

/* Makes the scores sum to 1. */
void nm_sense_normalise(double *scores, uint32_t count);
/* The first of the best. */
uint32_t nm_sense_best(const double *scores, uint32_t count);

/* Each gives a probability for every sense of one word. */
void nm_sense_cca(double *scores, const nm_sense_counts *counts, const nm_sense_word *words,
                  size_t word_count, size_t target);
void nm_sense_cpa(double *scores, const nm_sense_counts *counts, const nm_sense_word *word,
                  const nm_sense_clause *clauses);
void nm_sense_interpolate(double *scores, nm_sense_mixture weights, const nm_sense_word *word,
                          const double *cca, const double *cpa);

#endif
