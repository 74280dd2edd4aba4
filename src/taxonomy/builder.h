/* Gathers concepts, words and links from a loader, and writes them as a taxonomy. */
#ifndef NM_TAXONOMY_BUILDER_H
#define NM_TAXONOMY_BUILDER_H

#include "base/map.h"
#include "taxonomy/taxonomy.h"

/* A zeroed builder is empty. Running out of memory is reported on saving. */
typedef struct nm_taxonomy_builder {
    nm_interner names, words, gloss_texts;
    nm_id_array gloss_of;
    nm_memberships senses, members, parents;
    nm_map seen_senses, seen_members, seen_parents;
    nm_buffer folded;
    bool failed;
} nm_taxonomy_builder;

/* The concept with this name, added if new: ids count from 0 in order of first mention. */
uint32_t nm_taxonomy_add_concept(nm_taxonomy_builder *builder, nomina_text name);
void nm_taxonomy_set_gloss(nm_taxonomy_builder *builder, uint32_t concept, nomina_text gloss);

/* These ignore a repeat, and fold the word. */
void nm_taxonomy_add_parent(nm_taxonomy_builder *builder, uint32_t concept, uint32_t parent);
/* Makes `concept` the word's next sense, and the word the concept's next member. */
void nm_taxonomy_add_word(nm_taxonomy_builder *builder, uint32_t concept, nomina_text word);
/* Only the first half of that, for a source that orders senses apart from members. Gives the
 * word's id. */
uint32_t nm_taxonomy_add_sense(nm_taxonomy_builder *builder, uint32_t concept, nomina_text word);

/* Refuses a cycle, naming a concept on it, and a hierarchy deeper than NM_DEEPEST_TAXONOMY. */
bool nm_taxonomy_save(const nm_taxonomy_builder *builder, nm_model_writer *writer,
                      const char *prefix, nomina_error *error);
void nm_taxonomy_builder_free(nm_taxonomy_builder *builder);

#endif
