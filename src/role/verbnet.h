/* VerbNet's selectional restrictions, mapped to WordNet (Fokkens 2007, section 3.5). */
#ifndef NM_ROLE_VERBNET_H
#define NM_ROLE_VERBNET_H

#include "frames/frames.h"
#include "taxonomy/taxonomy.h"

#define NM_VERBNET_KIND "verb frames"
enum { NM_RESTRICTION_TYPES = 41, NM_MOST_RESTRICTION_SYNSETS = 3 };

/* The number of a restriction, such as "animate", or NM_NONE. */
uint32_t nm_restriction_named(nomina_text name);

/* In the frames, a slot's marker is a role, a restriction's concept is the number of its type, and
 * a negative weight negates it. A noun must meet all of a slot's restrictions; "or" repeats the
 * slot. */
typedef struct nm_verbnet {
    const nm_taxonomy *nouns;
    nm_strings verbs;
    nm_frames frames;
    uint32_t synsets[NM_RESTRICTION_TYPES][NM_MOST_RESTRICTION_SYNSETS];
} nm_verbnet;

bool nm_verbnet_load(nm_verbnet *verbnet, const nm_model *model, const nm_taxonomy *nouns,
                     nomina_error *error);

/* Adds to `roles` those of a verb that some sense of a noun can fill. The verb is one of
 * `verbnet->verbs`, the noun a word of WordNet. False when memory runs out. */
bool nm_verbnet_admit(const nm_verbnet *verbnet, uint32_t verb, uint32_t noun, nm_id_array *scratch,
                      unsigned *roles);

#endif
