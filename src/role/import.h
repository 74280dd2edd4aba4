/* What `nomina data install` calls for the lexicons that cannot ship. `paths` are files, folders or
 * archives; whatever else they hold is passed over. */
#ifndef NM_ROLE_IMPORT_H
#define NM_ROLE_IMPORT_H

#include "base/model.h"
#include "io/files.h"

bool nm_nomlex_import(const char *const *paths, size_t count, const char *output,
                      const nomina_monitor *monitor, nomina_error *error);
bool nm_catvar_import(const char *const *paths, size_t count, const char *output,
                      const nomina_monitor *monitor, nomina_error *error);
bool nm_verbnet_import(const char *const *paths, size_t count, const char *output,
                       const nomina_monitor *monitor, nomina_error *error);

/* Calls `visit` on each stream under `paths` that has `signature` near its start. */
bool nm_visit_signed_files(const char *const *paths, size_t count, const char *signature,
                           nm_stream_visitor *visit, void *context, const nomina_monitor *monitor,
                           nomina_error *error);
/* The line that `nomina data list` shows: "VerbNet: 4577 verbs". */
void nm_add_import_title(nm_model_writer *writer, const char *name, uint32_t count,
                         const char *things);

#endif
