/* Lauer's (1995) two models of bracketing, on counts of two-noun compounds. For three words, the
 * adjacency model compares the first pair with the second, and the dependency model compares the
 * first pair with the first and last word. */
#ifndef NM_BRACKET_LAUER_H
#define NM_BRACKET_LAUER_H

#include "analysis/stage.h"

extern const nm_stage nm_adjacency_bracketer, nm_dependency_bracketer;

#endif
