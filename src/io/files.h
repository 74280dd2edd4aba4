/* Paths to streams: folders and archives are walked, and compressed files unpacked. */
#ifndef NM_IO_FILES_H
#define NM_IO_FILES_H

#include "io/stream.h"

typedef struct nm_files nm_files;

/* No paths, or "-", is standard input. A folder gives its files in order of name, without hidden
 * ones; a tar or zip archive gives its members, named "archive/member". A path that does not
 * exist is refused here, before any work is done. */
nm_files *nm_files_open(const char *const *paths, size_t count, const char *encoding,
                        nomina_error *error);
void nm_files_close(nm_files *files);

/* The next stream, NULL after the last; `files` owns it until the next call. After a failure the
 * next call goes on with the next file. */
bool nm_files_next(nm_files *files, nm_stream **stream, nomina_error *error);

/* Fails if writing `output`, which may be NULL, would replace one of the files. */
bool nm_files_spare(const nm_files *files, const char *output, nomina_error *error);

/* The files on disk, with folders expanded. */
size_t nm_files_count(const nm_files *files);
const char *nm_files_path(const nm_files *files, size_t index);
/* The path below the folder that was given, or else the file's own name. */
const char *nm_files_short_path(const nm_files *files, size_t index);
/* Of the last call of nm_files_next: the file's index, and the name in its archive or NULL. */
size_t nm_files_current(const nm_files *files);
const char *nm_files_member(const nm_files *files);
/* Bytes of those files; the total is 0 if one of them is a pipe. */
uint64_t nm_files_bytes_read(const nm_files *files);
uint64_t nm_files_bytes_total(const nm_files *files);

/* Calls `visit` on every stream under `path`, stopping at the first failure. */
typedef bool nm_stream_visitor(void *context, nm_stream *stream, nomina_error *error);
bool nm_files_visit(const char *path, const char *encoding, nm_stream_visitor *visit, void *context,
                    nomina_error *error);

#endif
