/* Where models are kept, and the ones that are open: each is mapped once, whoever asks for it. */
#ifndef NM_BASE_SHELF_H
#define NM_BASE_SHELF_H

#include "base/array.h"
#include "base/buffer.h"
#include "base/model.h"

/* Adds the folder of the shipped models: $NOMINA_MODELS, or the one beside the library. */
void nm_add_models_folder(nm_buffer *path);
/* Adds the folder of installed resources: $NOMINA_DATA, or nomina/ in the XDG data folder. */
void nm_add_data_folder(nm_buffer *path);

typedef struct nm_shelved {
    nm_model *model;
} nm_shelved;

/* A zeroed shelf is empty. Not for use by two threads at once; the models on it are. */
typedef struct nm_shelf {
    NM_ARRAY(nm_shelved) open;
} nm_shelf;

/* A model that comes with Nomina: NAME.nomina in the models folder. */
const nm_model *nm_shelf_shipped(nm_shelf *shelf, const char *name, const char *kind,
                                 nomina_error *error);
/* A model that the user names: a shipped one, else an installed one, else a file's path. */
const nm_model *nm_shelf_named(nm_shelf *shelf, const char *name, const char *kind,
                               nomina_error *error);
bool nm_is_installed(const char *name);
/* Closes every model. */
void nm_shelf_free(nm_shelf *shelf);

#endif
