/* Rules as a table that people read, edit and diff. docs/descent.md gives the format. */
#ifndef NM_DESCENT_RULE_FILE_H
#define NM_DESCENT_RULE_FILE_H

#include "descent/rules.h"

/* Rules with the taxonomy that they were resolved in. It must not be moved once open. */
typedef struct nm_rule_file {
    nm_thesaurus thesaurus;
    nm_rules rules;
    nm_buffer path, taxonomy;
    size_t unresolved;         /* rules left out, as a category of theirs is not in the taxonomy */
    nm_buffer unresolved_rows; /* those, to be written back for a year that has the category */
} nm_rule_file;

/* `name` is "mesh", for the shipped rules, or a path. `taxonomy` overrides the one that the file
 * names, and may be NULL. Each rule that does not resolve is a warning to `monitor`. */
bool nm_rule_file_open(nm_rule_file *file, nm_shelf *shelf, const char *name, const char *taxonomy,
                       const nomina_monitor *monitor, nomina_error *error);
/* Adds to `taxonomy` the name of the one that the rules are for. */
bool nm_rule_file_taxonomy(const char *name, nm_buffer *taxonomy, nomina_error *error);
/* Also after a failure to open. */
void nm_rule_file_close(nm_rule_file *file);

/* "Body Regions [D001829]", "Therapeutics [D013812] only" or "any". */
void nm_buffer_add_category(nm_buffer *buffer, const nm_thesaurus *thesaurus, nm_category category);
/* The whole file, in an order that does not depend on the one in which the rules were found. */
void nm_buffer_add_rules(nm_buffer *buffer, const nm_rule_file *file);

#endif
