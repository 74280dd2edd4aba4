/* Labelled compounds that are kept to be compared with, and the vote of those that a method picks.
 */
#ifndef NM_RELATION_EXAMPLES_H
#define NM_RELATION_EXAMPLES_H

#include "base/lists.h"
#include "base/strings.h"

enum { NM_WIDEST_EXAMPLE = 3 };

typedef struct nm_example {
    uint32_t words[NM_WIDEST_EXAMPLE];
    uint32_t first_label, label_count; /* in `label_ids` */
} nm_example;

/* All have the same number of words. A zeroed one is empty. */
typedef struct nm_examples {
    uint32_t width;
    NM_ARRAY(nm_example) rows;
    nm_interner words[NM_WIDEST_EXAMPLE]; /* folded, for each position */
    nm_interner labels;
    nm_id_array label_ids, label_frequencies;
    nm_buffer folded;
} nm_examples;

/* Fills empty `pairs` from files of labelled compounds. Those of three words go to `triples`
 * unless that is NULL; in a pair, all the words before the head are one modifier. */
bool nm_examples_read(nm_examples *pairs, nm_examples *triples, const char *const *paths,
                      size_t count, const nomina_options *options, nomina_error *error);
void nm_examples_free(nm_examples *examples);

static inline nomina_text nm_example_word(const nm_examples *examples, size_t row, size_t position)
{
    return nm_strings_get(&examples->words[position].strings,
                          examples->rows.items[row].words[position]);
}

static inline nm_ids nm_example_labels(const nm_examples *examples, size_t row)
{
    const nm_example *example = &examples->rows.items[row];
    return (nm_ids){examples->label_ids.items + example->first_label, example->label_count};
}

typedef struct nm_neighbour {
    uint32_t row;
    double score;
} nm_neighbour;

typedef struct nm_tally {
    uint32_t label, frequency;
    double votes, nearest; /* the best score among its voters */
} nm_tally;

/* A zeroed one is empty. */
typedef struct nm_ballot {
    NM_ARRAY(nm_neighbour) voters;
    NM_ARRAY(nm_tally) tallies; /* the winner first; none if there are no voters */
    bool exact;                 /* the voters are the very compound that was asked about */
} nm_ballot;

/* Scores that are closer than this are equal. */
#define NM_TIE 1e-6

/* Sorts the voters, best first, and counts their votes. Each has one, split evenly among its
 * labels. Equal counts go to the label with the nearer voter, then to the one that more examples
 * have, then to the one that came first. False when memory runs out. */
bool nm_ballot_count(nm_ballot *ballot, const nm_examples *examples);
void nm_ballot_free(nm_ballot *ballot);

/* Absent if nobody voted. */
static inline nomina_text nm_ballot_winner(const nm_ballot *ballot, const nm_examples *examples)
{
    return ballot->tallies.count
               ? nm_strings_get(&examples->labels.strings, ballot->tallies.items[0].label)
               : NM_NO_TEXT;
}

#endif
