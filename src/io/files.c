#include "io/files.h"

#include <errno.h>
#include <fts.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/strings.h"
#include "io/unpack.h"

struct nm_files {
    nm_interner paths;
    nm_id_array short_starts;
    uint32_t next_path;
    const char *encoding;
    nm_unpacker *unpacker;
    nm_stream *stream;
    uint64_t bytes_finished, bytes_total;
    bool has_pipe;
};

static bool add_file(nm_files *files, const char *path, const char *folder,
                     const struct stat *status, nomina_error *error)
{
    const char *slash = strrchr(path, '/');
    size_t start = folder ? strlen(folder) : slash ? (size_t)(slash - path) : 0;
    start += strspn(path + start, "/");
    if (status && S_ISREG(status->st_mode))
        files->bytes_total += (uint64_t)status->st_size;
    else
        files->has_pipe = true;
    return (nm_array_push(&files->short_starts, (uint32_t)start) &&
            nm_interner_append(&files->paths, nm_text_of(path)) != NM_NONE) ||
           nm_no_memory(error);
}

static int by_name(const FTSENT **a, const FTSENT **b)
{
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

static bool add_folder(nm_files *files, const char *path, nomina_error *error)
{
    FTS *walk = fts_open((char *[]){(char *)path, NULL}, FTS_LOGICAL | FTS_NOCHDIR, by_name);
    bool ok = walk || nm_fail_system(error, "cannot read %s", path);
    for (FTSENT *entry; ok && (entry = fts_read(walk));) {
        if (entry->fts_level > 0 && entry->fts_name[0] == '.') {
            fts_set(walk, entry, FTS_SKIP);
        } else if (entry->fts_info == FTS_F) {
            ok = add_file(files, entry->fts_path, path, entry->fts_statp, error);
        } else if (entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR ||
                   entry->fts_info == FTS_NS) {
            errno = entry->fts_errno;
            ok = nm_fail_system(error, "cannot read %s", entry->fts_path);
        }
    }
    if (walk)
        fts_close(walk);
    return ok;
}

static bool add_path(nm_files *files, const char *path, nomina_error *error)
{
    struct stat status;
    if (strcmp(path, "-") == 0)
        return add_file(files, path, NULL, NULL, error);
    if (stat(path, &status) != 0)
        return nm_fail_system(error, "cannot open %s", path);
    if (!S_ISDIR(status.st_mode))
        return add_file(files, path, NULL, &status, error);
    size_t before = nm_files_count(files);
    return add_folder(files, path, error) &&
           (nm_files_count(files) > before ||
            nm_fail(error, NOMINA_BAD_INPUT, "the folder %s holds no files", path));
}

nm_files *nm_files_open(const char *const *paths, size_t count, const char *encoding,
                        nomina_error *error)
{
    nm_files *files = calloc(1, sizeof *files);
    if (!files) {
        nm_no_memory(error);
        return NULL;
    }
    files->encoding = encoding;
    bool ok = count || add_path(files, "-", error);
    for (size_t i = 0; ok && i < count; i++)
        ok = add_path(files, paths[i], error);
    if (ok)
        return files;
    nm_files_close(files);
    return NULL;
}

static void finish_file(nm_files *files)
{
    files->bytes_finished = nm_files_bytes_read(files);
    nm_unpacker_close(files->unpacker);
    files->unpacker = NULL;
}

void nm_files_close(nm_files *files)
{
    if (!files)
        return;
    nm_stream_free(files->stream);
    finish_file(files);
    nm_interner_free(&files->paths);
    nm_array_free(&files->short_starts);
    free(files);
}

static nm_unpacker *open_file(const char *path, nomina_error *error)
{
    const char *dot = strrchr(path, '.');
    nomina_text extension = nm_text_of(dot ? dot + 1 : "");
    bool sheet = nm_text_among(extension, "xlsx|xlsm|xls|ods");
    if (!sheet && !nm_text_among(extension, "pdf|doc|rtf|odt|pptx|ppt|odp|epub|hwp|hwpx"))
        return nm_unpacker_open(path, error);
    nm_set_error(error, NOMINA_BAD_INPUT, "%s: cannot read a .%s file; save it as %s", path,
                 extension.data, sheet ? "CSV" : "plain text, .docx or HTML");
    return NULL;
}

bool nm_files_next(nm_files *files, nm_stream **stream, nomina_error *error)
{
    nm_stream_free(files->stream);
    *stream = files->stream = NULL;
    while (files->unpacker || files->next_path < nm_files_count(files)) {
        if (!files->unpacker)
            files->unpacker = open_file(nm_files_path(files, files->next_path++), error);
        const char *name = NULL;
        bool ok = files->unpacker && nm_unpacker_next(files->unpacker, &name, error);
        if (ok && name) {
            *stream = files->stream =
                nm_stream_new(name, nm_unpacker_source(files->unpacker), files->encoding, error);
            return *stream != NULL;
        }
        finish_file(files);
        if (!ok)
            return false;
    }
    return true;
}

bool nm_files_spare(const nm_files *files, const char *output, nomina_error *error)
{
    struct stat written, read;
    if (!output || stat(output, &written) != 0 || !S_ISREG(written.st_mode))
        return true;
    for (size_t i = 0; i < nm_files_count(files); i++) {
        const char *path = nm_files_path(files, i);
        if ((strcmp(path, "-") == 0 ? fstat(STDIN_FILENO, &read) : stat(path, &read)) == 0 &&
            read.st_dev == written.st_dev && read.st_ino == written.st_ino)
            return nm_fail(error, NOMINA_BAD_OPTION,
                           "%s is both an input and the output; write to another file", output);
    }
    return true;
}

size_t nm_files_count(const nm_files *files) { return files->paths.strings.count; }

const char *nm_files_path(const nm_files *files, size_t index)
{
    return nm_strings_get(&files->paths.strings, (uint32_t)index).data;
}

const char *nm_files_short_path(const nm_files *files, size_t index)
{
    return nm_files_path(files, index) + files->short_starts.items[index];
}

size_t nm_files_current(const nm_files *files) { return files->next_path - 1; }

const char *nm_files_member(const nm_files *files)
{
    return files->stream ? nm_unpacker_member(files->unpacker) : NULL;
}

uint64_t nm_files_bytes_read(const nm_files *files)
{
    return files->bytes_finished + (files->unpacker ? nm_unpacker_bytes_read(files->unpacker) : 0);
}

uint64_t nm_files_bytes_total(const nm_files *files)
{
    return files->has_pipe ? 0 : files->bytes_total;
}

bool nm_files_visit(const char *path, const char *encoding, nm_stream_visitor *visit, void *context,
                    nomina_error *error)
{
    nm_files *files = nm_files_open(&path, 1, encoding, error);
    nm_stream *stream = NULL;
    bool ok = files != NULL;
    while (ok && (ok = nm_files_next(files, &stream, error)) && stream)
        ok = visit(context, stream, error);
    nm_files_close(files);
    return ok;
}
