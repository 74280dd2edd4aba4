/* What the readers of titles and abstracts share. */
#ifndef NM_READ_ABSTRACT_H
#define NM_READ_ABSTRACT_H

#include "read/reader.h"

/* Whether the job's text fields, if it names any, include `field`. */
bool nm_wants_field(const nm_reading *reading, const char *field);

/* Both pass over an empty text, and clear `starts_record` once they have added a passage. */
bool nm_add_field(nm_reading *reading, nm_passage *passage, nomina_error *error);
/* Leaves out the headings of a structured abstract ("STUDY DESIGN: "), which are not the author's
 * compounds. Offsets still count from the start of the field. */
bool nm_add_abstract(nm_reading *reading, nm_passage *passage, nomina_error *error);

#endif
