/* MeSH's records, gathered from any of its files and joined by heading. */
#ifndef NM_TAXONOMY_IMPORT_MESH_H
#define NM_TAXONOMY_IMPORT_MESH_H

#include "io/stream.h"
#include "taxonomy/import/draft.h"

typedef struct nm_mesh_record {
    uint32_t heading, id; /* in `texts`; a file of trees has no ids */
    bool supplementary, numbered;
    uint32_t heir;  /* the record that this one's id and terms go to: itself, at first */
    uint32_t entry; /* in the draft */
} nm_mesh_record;

/* A zeroed one is empty. Running out of memory is reported on saving. */
typedef struct nm_mesh {
    NM_ARRAY(nm_mesh_record) records;
    nm_interner texts, numbers;
    nm_map descriptor_of;      /* the text of a heading -> its record + 1 */
    nm_id_array number_owners; /* parallel to `numbers` */
    nm_memberships terms;      /* record -> text */
    nm_memberships mappings; /* supplementary record -> the text of a descriptor's id or heading */
    bool failed;
} nm_mesh;

/* "A01.047" */
bool nm_is_tree_number(nomina_text text);

/* The descriptor with this heading, added if new; or a new supplementary concept. The calls below
 * ignore the NM_NONE of a failure. */
uint32_t nm_mesh_record_of(nm_mesh *mesh, nomina_text heading, bool supplementary);
void nm_mesh_set_id(nm_mesh *mesh, uint32_t record, nomina_text id);
void nm_mesh_add_term(nm_mesh *mesh, uint32_t record, nomina_text term);
/* `descriptor` is an id or a heading, with or without the star of a main one. */
void nm_mesh_add_mapping(nm_mesh *mesh, uint32_t record, nomina_text descriptor);
/* Refuses a malformed number, and one that another heading has; the caller adds the place. */
bool nm_mesh_add_number(nm_mesh *mesh, uint32_t record, nomina_text number, nomina_error *error);

bool nm_mesh_save(nm_mesh *mesh, nm_model_writer *writer, const nomina_monitor *monitor,
                  nomina_error *error);
void nm_mesh_free(nm_mesh *mesh);

#endif
