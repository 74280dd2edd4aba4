#include "base/folder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool nm_make_folders(const char *path, nomina_error *error)
{
    char *copy = strdup(path);
    bool ok = copy || nm_no_memory(error);
    for (char *slash = copy; ok && *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        ok = mkdir(copy, 0777) == 0 || errno == EEXIST ||
             nm_fail_system(error, "cannot make the folder %s", copy);
        *slash = '/';
    }
    free(copy);
    return ok;
}
