/* The preposition of a prepositional object: "walk ON a glacier". */
#ifndef NM_ROLE_PREPOSITION_H
#define NM_ROLE_PREPOSITION_H

#include "role/features.h"

/* The one that the corpus has between the modifier and the verb or the head. Where it has few, the
 * one that each of them takes most. */
nomina_text nm_choose_preposition(const nm_role_evidence *evidence, const nm_candidate *candidate,
                                  const nm_verb_profile *profile);

#endif
