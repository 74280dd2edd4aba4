/* The readers of each format. Those for MeSH fill its records, and the others a draft. */
#ifndef NM_TAXONOMY_IMPORT_FORMATS_H
#define NM_TAXONOMY_IMPORT_FORMATS_H

#include "io/stream.h"
#include "taxonomy/import/mesh.h"

typedef struct nm_tree_row {
    nomina_text heading, number;
} nm_tree_row;

/* "Body Regions;A01", or the same with a tab. Without either, the whole line is the number. */
nm_tree_row nm_split_tree_row(nomina_text line);

bool nm_read_mesh_xml(nm_mesh *mesh, nm_stream *stream, nomina_error *error);
bool nm_read_mesh_ascii(nm_mesh *mesh, nm_stream *stream, nomina_error *error);
bool nm_read_mesh_trees(nm_mesh *mesh, nm_stream *stream, nomina_error *error);
bool nm_read_mesh_terms(nm_mesh *mesh, nm_stream *stream, nomina_error *error);

bool nm_read_obo(nm_draft *draft, nm_stream *stream, nomina_error *error);
bool nm_read_skos_xml(nm_draft *draft, nm_stream *stream, nomina_error *error);
/* Turtle, and so N-Triples. */
bool nm_read_skos_turtle(nm_draft *draft, nm_stream *stream, nomina_error *error);
bool nm_read_concept_table(nm_draft *draft, nm_stream *stream, nomina_error *error);

#endif
