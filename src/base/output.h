/* A file that appears under its name only once it is whole. */
#ifndef NM_BASE_OUTPUT_H
#define NM_BASE_OUTPUT_H

#include "base/error.h"

typedef struct nm_output nm_output;

/* NULL or "-" is standard output. That, a pipe and a device are written directly. */
nm_output *nm_output_open(const char *path, nomina_error *error);
/* Not buffered: write in large pieces. */
bool nm_output_write(nm_output *output, const void *data, size_t size, nomina_error *error);
/* With `keep`, puts the file in place; without, leaves what was there before and returns false,
 * so that `return nm_output_close(output, ok, error)` ends a writer. `output` may be NULL. */
bool nm_output_close(nm_output *output, bool keep, nomina_error *error);

/* Opens, writes and closes. */
bool nm_output_save(const char *path, nomina_text contents, nomina_error *error);

#endif
