/* The parts of the roots model. */
#ifndef NM_COMPILE_ROOTS_PARTS_H
#define NM_COMPILE_ROOTS_PARTS_H

#include "role/root_builder.h"
#include "taxonomy/wordnet.h"

typedef struct wordnet_parts {
    nm_wordnet nouns, verbs;
    nm_wordnet_pointers noun_pointers;
} wordnet_parts;

/* The builder's verbs get the ids that they have in WordNet. */
bool add_derivations(nm_root_builder *builder, const wordnet_parts *wordnet,
                     const char *morphosemantic_path, nomina_error *error);
bool write_spellings(nm_model_writer *writer, const char *varcon_path, nomina_error *error);
bool write_seed_mappings(nm_model_writer *writer, const nm_taxonomy *verbs, const char *moby_path,
                         nomina_error *error);

#endif
