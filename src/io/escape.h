/* Users' text made safe for where it is written. */
#ifndef NM_IO_ESCAPE_H
#define NM_IO_ESCAPE_H

#include "base/buffer.h"

/* In quotes; null for the absent text. */
void nm_add_json_string(nm_buffer *out, nomina_text text);
/* To four places; null unless it is finite. */
void nm_add_json_number(nm_buffer *out, double number);
/* With one space for each run of white space or control characters, which a terminal would obey. */
void nm_add_on_one_line(nm_buffer *out, nomina_text text);
/* A table's cell, on one line and quoted if need be. One that a spreadsheet would take for a
 * formula gets an apostrophe in front. */
void nm_add_cell(nm_buffer *out, nomina_text text, char separator);

#endif
