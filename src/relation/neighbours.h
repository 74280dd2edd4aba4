/* The examples that are most like a compound (Kim & Baldwin 2013). Two words score the weighted sum
 * of their similarities (equation 1), and three the product (section 6.3). The search is exact. */
#ifndef NM_RELATION_NEIGHBOURS_H
#define NM_RELATION_NEIGHBOURS_H

#include "base/arena.h"
#include "relation/examples.h"
#include "similarity/targets.h"

enum { NM_MOST_NEIGHBOURS = 1000 };

/* The measure that the method compares words with: nouns alone, in all their forms. */
nomina_measure *nm_neighbour_measure(const char *name, nomina_error *error);

/* Read-only once built. A zeroed one is empty. */
typedef struct nm_neighbour_index {
    const nomina_measure *measure;
    const nm_examples *examples;
    nm_targets *words[NM_WIDEST_EXAMPLE];
    nm_lists rows_of_head;
    uint32_t *modifiers; /* the other words of each of those rows, in the same order */
    float own_score;     /* what a word that the measure does not know scores with itself */
} nm_neighbour_index;

bool nm_neighbour_index_build(nm_neighbour_index *index, const nomina_measure *measure,
                              const nm_examples *examples, nomina_error *error);
void nm_neighbour_index_free(nm_neighbour_index *index);

/* A word's similarity to each of the examples' words in one position; 0 where one is unknown. */
typedef struct nm_word_scores {
    float *of, best;
    uint32_t same; /* the examples' word that is spelled as it is, or NM_NONE */
} nm_word_scores;

/* The scores of the words that were met lately, since words recur far more than compounds do. */
typedef struct nm_recent_words {
    nm_interner words;
    NM_ARRAY(nm_word_scores) scores;
    nm_arena arena;
} nm_recent_words;

/* One thread's working space, for one index. A zeroed one is ready. */
typedef struct nm_neighbour_search {
    nomina_scorer *scorer;
    nm_word_scores scores[NM_WIDEST_EXAMPLE];
    nm_recent_words recent[NM_WIDEST_EXAMPLE];
    NM_ARRAY(double) top; /* the k best scores so far, falling */
    nm_buffer folded;
    nm_ballot ballot;
} nm_neighbour_search;

void nm_neighbour_search_free(nm_neighbour_search *search);

/* Compares each word of a compound with the examples' words in its position. */
bool nm_neighbours_compare(const nm_neighbour_index *index, nm_neighbour_search *search,
                           const nomina_text *words);
/* Then fills the ballot with the `k` nearest examples and all that tie with the last of them, or
 * with those that are the compound itself. An example that scores 0 is no neighbour. `alpha` is the
 * modifier's weight. Both are false when memory runs out. */
bool nm_neighbours_choose(const nm_neighbour_index *index, nm_neighbour_search *search,
                          double alpha, uint32_t k);

#endif
