/* Gathers noun-verb pairs from a source, and writes them as a root lexicon. */
#ifndef NM_ROLE_ROOT_BUILDER_H
#define NM_ROLE_ROOT_BUILDER_H

#include "base/map.h"
#include "role/roots.h"

typedef struct nm_root_entry {
    uint32_t noun, verb, kinds;
    float share;
    float rank; /* orders a noun's verbs, the highest first */
} nm_root_entry;

/* A zeroed builder is empty. Running out of memory is reported on saving. */
typedef struct nm_root_builder {
    nm_interner nouns, verbs;
    NM_ARRAY(nm_root_entry) entries;
    nm_map entry_of_pair;
    nm_root_entry spare;
    bool failed;
} nm_root_builder;

/* The entry of a folded pair, added if new; valid until the next call. */
nm_root_entry *nm_root_builder_add(nm_root_builder *builder, nomina_text noun, nomina_text verb);
/* The builder takes no more pairs after this. */
bool nm_root_builder_save(nm_root_builder *builder, nm_model_writer *writer, nomina_error *error);
void nm_root_builder_free(nm_root_builder *builder);

/* Whether an affix made the verb of the noun, as in "hospitalize" and "encircle". */
bool nm_verb_extends_noun(nomina_text verb, nomina_text noun);

#endif
