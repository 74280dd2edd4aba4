/* WordNet's database files (wndb(5WN)), parsed but not yet linked. */
#ifndef NM_TAXONOMY_WORDNET_SOURCE_H
#define NM_TAXONOMY_WORDNET_SOURCE_H

#include "base/arena.h"
#include "base/map.h"
#include "taxonomy/wordnet.h"

typedef struct nm_source_pointer {
    char symbol[3];
    nm_wordnet_pos pos;
    uint32_t offset;
    uint8_t source_member, target_member; /* from 1; 0 for a pointer between synsets */
} nm_source_pointer;

typedef struct nm_source_synset {
    uint32_t offset, member_count, pointer_count;
    uint8_t lexicographer_file;
    char type; /* n, v, a, s or r */
    nomina_text *members, gloss;
    nm_source_pointer *pointers;
} nm_source_synset;

typedef struct nm_source_sense {
    nomina_text word; /* in lower case, with underscores */
    uint32_t synset, number;
    uint16_t tag_count;
} nm_source_sense;

typedef struct nm_source_exception {
    nomina_text form, base;
} nm_source_exception;

typedef struct nm_source_part {
    NM_ARRAY(nm_source_synset) synsets;
    NM_ARRAY(nm_source_sense) senses; /* by word, then by number */
    NM_ARRAY(nm_source_exception) exceptions;
    nm_map synset_at_offset, sense_of_key;
} nm_source_part;

/* A zeroed one is empty. */
typedef struct nm_wordnet_source {
    nm_source_part parts[NM_WORDNET_POS_COUNT];
    nm_arena arena;
} nm_wordnet_source;

bool nm_wordnet_source_read(nm_wordnet_source *source, const char *folder, nomina_error *error);
void nm_wordnet_source_free(nm_wordnet_source *source);

/* Both give NM_NONE where there is none. */
uint32_t nm_source_synset_at(const nm_source_part *part, uint64_t offset);
uint32_t nm_source_sense_of(const nm_source_part *part, nomina_text word, uint32_t synset);

#endif
