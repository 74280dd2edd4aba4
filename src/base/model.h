/* The one file format of every model: named, checksummed sections, mapped into memory.
 * docs/formats.md gives the layout. Section names are printf formats, at most 47 bytes long. */
#ifndef NM_BASE_MODEL_H
#define NM_BASE_MODEL_H

#include "base/error.h"

/* ---- Reading. An open model is read-only and may be shared between threads. ------------------ */

typedef struct nm_model nm_model;

/* `kind` says what the file must hold ("counts", "taxonomy"); NULL takes any. */
nm_model *nm_model_open(const char *path, const char *kind, nomina_error *error);
void nm_model_close(nm_model *model);
/* Whether `path` is a regular file that starts as a model does. */
bool nm_is_model_file(const char *path);

const char *nm_model_path(const nm_model *model);
const char *nm_model_kind(const nm_model *model);
size_t nm_model_section_count(const nm_model *model);
const char *nm_model_section_name(const nm_model *model, size_t index);
bool nm_model_has(const nm_model *model, const char *name, ...) NM_PRINTF(2, 3);

/* A section as an array, aligned to 64 bytes; its checksum is verified on first use. */
const void *nm_model_array(const nm_model *model, size_t item_size, size_t *count,
                           nomina_error *error, const char *name, ...) NM_PRINTF(5, 6);
/* The same for a section that must hold exactly `count` items. */
const void *nm_model_exact(const nm_model *model, size_t item_size, size_t count,
                           nomina_error *error, const char *name, ...) NM_PRINTF(5, 6);
/* For a loader that finds that the contents of `part` make no sense. */
void nm_model_set_damaged(const nm_model *model, const char *part, nomina_error *error);
#define nm_model_damaged(...) (nm_model_set_damaged(__VA_ARGS__), false)

/* ---- Writing. Sections go to disk as they are added; a failure is reported on closing. ------- */

typedef struct nm_model_writer nm_model_writer;

nm_model_writer *nm_model_writer_open(const char *path, const char *kind, nomina_error *error);
void nm_model_add(nm_model_writer *writer, const void *data, size_t size, const char *name, ...)
    NM_PRINTF(4, 5);
/* Adds to the section that was added last, for one that is too large to hold in memory. */
void nm_model_extend(nm_model_writer *writer, const void *data, size_t size);
/* As nm_output_close. */
bool nm_model_writer_close(nm_model_writer *writer, bool keep, nomina_error *error);

#endif
