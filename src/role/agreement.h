/* Which roles go with which relations, and the choice of a pair that does. */
#ifndef NM_ROLE_AGREEMENT_H
#define NM_ROLE_AGREEMENT_H

#include "role/role.h"

/* The roles, NM_AS_NOTHING among them, that a label of a shipped inventory allows: a bit each. Any
 * other label allows all. Tratz's OBJECTIVE also covers what undergoes a change of itself
 * ("population growth"), which is the subject of an `intransitive` verb. */
unsigned nm_roles_allowed_by(nomina_text relation, bool intransitive);

nm_grammatical_role nm_likeliest_role(const double probability[NM_ROLES_AND_NONE],
                                      unsigned allowed);

/* The likeliest role that agrees with the link's relation. If `relation_may_yield` and the role is
 * the surer of the two, the relation makes way for a runner-up, or for none. */
nm_grammatical_role nm_reconcile(nomina_link *link, const double probability[NM_ROLES_AND_NONE],
                                 bool intransitive, bool relation_may_yield);

/* The best preposition that agrees with the link's relation: a LOCATION is not "from". */
nomina_text nm_likeliest_preposition(const float scores[NM_PREPOSITIONS], const nomina_link *link);

#endif
