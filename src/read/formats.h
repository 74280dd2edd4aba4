/* The readers of citations, tables and marked-up documents. docs/input.md says what each takes. */
#ifndef NM_READ_FORMATS_H
#define NM_READ_FORMATS_H

#include "read/reader.h"

extern const nm_reader nm_table_reader, nm_pubmed_reader, nm_medline_reader;
extern const nm_reader nm_html_reader, nm_docx_reader, nm_xml_reader;
extern const nm_reader nm_xliff_reader, nm_tmx_reader;

/* Lists the entries of a whole PubMed XML stream, for a survey. */
bool nm_skim_pubmed(nm_reading *reading, nomina_error *error);
/* Whether a member of an archive is a part of a Word file, with text or without. */
bool nm_is_docx_part(const char *member);

#endif
