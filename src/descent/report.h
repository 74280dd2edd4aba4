/* How far rules descend, how much they generalise, and how often they are right. */
#ifndef NM_DESCENT_REPORT_H
#define NM_DESCENT_REPORT_H

#include "descent/learn.h"

/* A zeroed one is empty. It may gather the results of several sets of rules. */
typedef struct nm_rule_score {
    size_t compounds, covered, right;
    size_t rules_used;
    double sum_of_rule_accuracies;
} nm_rule_score;

/* False when memory runs out. */
bool nm_score_rules(nm_rule_score *score, const nm_rules *rules, const nm_pair_example *examples,
                    size_t count);

/* Each adds lines of "name TAB value" to a report. */
void nm_report_score(nm_buffer *report, const nm_rule_score *score);
void nm_report_levels(nm_buffer *report, const nm_rules *rules);
void nm_report_generalisation(nm_buffer *report, const nm_rules *rules,
                              const nm_pair_example *examples, size_t count);

#endif
