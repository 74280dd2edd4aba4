/* One file on disk, or standard input, as the members that libarchive finds in it. */
#ifndef NM_IO_UNPACK_H
#define NM_IO_UNPACK_H

#include "io/stream.h"

typedef struct nm_unpacker nm_unpacker;

nm_unpacker *nm_unpacker_open(const char *path, nomina_error *error);
void nm_unpacker_close(nm_unpacker *unpacker);
/* Moves to the next member and gives its name, NULL after the last. A file that is no archive is
 * its own one member. */
bool nm_unpacker_next(nm_unpacker *unpacker, const char **name, nomina_error *error);
/* The name within the archive; NULL if the file is none. */
const char *nm_unpacker_member(const nm_unpacker *unpacker);
nm_source nm_unpacker_source(nm_unpacker *unpacker);
uint64_t nm_unpacker_bytes_read(const nm_unpacker *unpacker);

#endif
