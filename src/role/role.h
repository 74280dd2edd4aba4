/* The grammatical relation of a modifier to the root verb of its head. */
#ifndef NM_ROLE_ROLE_H
#define NM_ROLE_ROLE_H

#include "base/text.h"

typedef enum nm_grammatical_role {
    NM_AS_SUBJECT,
    NM_AS_OBJECT,
    NM_AS_PREP_OBJECT,
    NM_AS_NOTHING /* the compound is no nominalisation */
} nm_grammatical_role;

enum { NM_ROLES = NM_AS_NOTHING, NM_ROLES_AND_NONE };

/* Sets of roles are bits. */
#define NM_ROLE_BIT(role) (1U << (role))
enum { NM_EVERY_ROLE = (1 << NM_ROLES) - 1 };

/* The prepositions that a compound commonly leaves out. */
enum { NM_PREPOSITIONS = 13 };
extern const char *const nm_prepositions[NM_PREPOSITIONS];
/* The place of a word among them, or NM_PREPOSITIONS. */
unsigned nm_preposition_number(nomina_text word);

#endif
