#ifndef NM_BASE_FOLDER_H
#define NM_BASE_FOLDER_H

#include "base/error.h"

/* Makes the folders that lead to `path`, which is a file's, or a folder's with a slash at its end.
 */
bool nm_make_folders(const char *path, nomina_error *error);

#endif
