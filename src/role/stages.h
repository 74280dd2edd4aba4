/* The stages of English analysis that rest on verbs. */
#ifndef NM_ROLE_STAGES_H
#define NM_ROLE_STAGES_H

#include "analysis/stage.h"
#include "role/arguments.h"

/* Fills in each link's role, verb and preposition. It follows the relation method. */
extern const nm_stage nm_role_stage;
/* The seed-verb classifier as a relation method, with the labels of the `barker` inventory. */
extern const nm_stage nm_seed_verb_method;

static inline bool nm_candidate_of_link(nm_candidate *candidate, const nm_role_sources *sources,
                                        const nomina_compound *compound, const nomina_link *link,
                                        nm_buffer *words)
{
    return nm_candidate_of_lemmas(candidate, sources, compound->words[link->modifier].lemma,
                                  compound->words[link->head].lemma, words);
}

#endif
