#include "base/output.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct nm_output {
    int descriptor;
    bool owned;
    char path[PATH_MAX];
    char temporary[PATH_MAX + 32]; /* empty when writing directly */
};

static void open_temporary(nm_output *output, const struct stat *replaced)
{
    static atomic_uint serial;
    do {
        snprintf(output->temporary, sizeof output->temporary, "%s.%d-%u.tmp", output->path,
                 (int)getpid(), atomic_fetch_add(&serial, 1));
        output->descriptor = open(output->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                                  replaced ? 0600 : 0666);
    } while (output->descriptor < 0 && errno == EEXIST);
    if (replaced && output->descriptor >= 0)
        fchmod(output->descriptor, replaced->st_mode & 0777);
}

static void open_file(nm_output *output, const char *path)
{
    struct stat status;
    bool exists = stat(path, &status) == 0;
    /* Resolving a symbolic link replaces the file behind it and keeps the link. */
    if (!exists || !realpath(path, output->path))
        snprintf(output->path, sizeof output->path, "%s", path);
    if (exists && !S_ISREG(status.st_mode))
        output->descriptor = open(path, O_WRONLY | O_CLOEXEC);
    else
        open_temporary(output, exists ? &status : NULL);
    output->owned = true;
}

nm_output *nm_output_open(const char *path, nomina_error *error)
{
    nm_output *output = malloc(sizeof *output);
    if (!output) {
        nm_no_memory(error);
        return NULL;
    }
    *output = (nm_output){.descriptor = STDOUT_FILENO, .path = "standard output"};
    if (path && strcmp(path, "-") != 0)
        open_file(output, path);
    if (output->descriptor < 0) {
        nm_set_system_error(error, "cannot write %s", path);
        free(output);
        return NULL;
    }
    return output;
}

bool nm_output_write(nm_output *output, const void *data, size_t size, nomina_error *error)
{
    for (size_t done = 0; done < size;) {
        ssize_t written = write(output->descriptor, (const char *)data + done, size - done);
        if (written < 0 && errno != EINTR)
            return nm_fail_system(error, "cannot write %s", output->path);
        done += written > 0 ? (size_t)written : 0;
    }
    return true;
}

bool nm_output_close(nm_output *output, bool keep, nomina_error *error)
{
    if (!output)
        return false;
    bool staged = output->temporary[0];
    bool ok = keep && (!staged || fdatasync(output->descriptor) == 0);
    if (output->owned)
        ok = close(output->descriptor) == 0 && ok;
    ok = ok && (!staged || rename(output->temporary, output->path) == 0);
    if (keep && !ok)
        nm_set_system_error(error, "cannot write %s", output->path);
    if (staged && !ok)
        unlink(output->temporary);
    free(output);
    return ok;
}

bool nm_output_save(const char *path, nomina_text contents, nomina_error *error)
{
    nm_output *output = nm_output_open(path, error);
    bool ok = output && nm_output_write(output, contents.data, contents.length, error);
    return nm_output_close(output, ok, error);
}
