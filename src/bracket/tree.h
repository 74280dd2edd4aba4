/* The best binary tree over a compound's words, given a score for each way of linking them. */
#ifndef NM_BRACKET_TREE_H
#define NM_BRACKET_TREE_H

#include "analysis/analysis.h"

/* What it is worth to make words `first` to `modifier` modify words `modifier + 1` to `head`. */
typedef double nm_link_score(const void *context, size_t first, size_t modifier, size_t head);

/* Gives the compound the tree whose links' scores have the greatest sum; ties branch to the left.
 * A dictionary's groups and hyphenated words stay together, and a leading adjective stays inside
 * the modifier. `score` is not called for fewer than three words. Gives the tree's probability, if
 * scores are log odds. */
double nm_set_best_tree(nm_analysis *analysis, nomina_compound *compound, nm_link_score *score,
                        const void *context);

#endif
