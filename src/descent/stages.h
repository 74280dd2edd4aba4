/* The stages of an analysis by category-pair rules. */
#ifndef NM_DESCENT_STAGES_H
#define NM_DESCENT_STAGES_H

#include "analysis/stage.h"
#include "taxonomy/thesaurus.h"

/* The paper's extraction rule: two adjacent words of the taxonomy, with none on either side. */
extern const nm_stage nm_term_pair_finder;
/* Before bracketing: makes one word of each multi-word term. */
extern const nm_stage nm_term_merger;
/* Lauer's dependency model, on counts of words that are backed off to their categories. */
extern const nm_stage nm_category_bracketer;
/* After the general method, whose answer it keeps as a detail. */
extern const nm_stage nm_rule_method;

/* Whether `relations`, which may be NULL, is "mesh" or a file that is no compiled model. */
bool nm_names_rules(const char *relations);

/* The taxonomy that the options name, else that of their rules, else MeSH. */
bool nm_open_chosen_thesaurus(nm_thesaurus *thesaurus, const nm_setup *setup, nomina_error *error);

#endif
