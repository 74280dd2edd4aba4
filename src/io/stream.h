/* A window of bytes that slides over one input, decoded to UTF-8. */
#ifndef NM_IO_STREAM_H
#define NM_IO_STREAM_H

#include <sys/types.h>

#include "base/buffer.h"

enum { NM_LONGEST_LINE = 64 << 20 };

typedef struct nm_stream nm_stream;

/* Where a stream's bytes come from. */
typedef struct nm_source {
    /* Up to `size` bytes: 0 at the end, negative with `error` set on failure. */
    ssize_t (*read)(void *context, char *bytes, size_t size, nomina_error *error);
    /* Whether `read` would have to wait for another program. May be NULL. */
    bool (*would_wait)(void *context);
    void *context;
} nm_source;

/* `encoding` is an iconv name, or NULL to pass the bytes through. */
nm_stream *nm_stream_new(const char *name, nm_source source, const char *encoding,
                         nomina_error *error);
/* Over a copy of `text`. */
nm_stream *nm_stream_of_text(const char *name, nomina_text text, nomina_error *error);
void nm_stream_free(nm_stream *stream);

const char *nm_stream_name(const nm_stream *stream);
/* Whether it was given an encoding, which then overrides any that the content declares. */
bool nm_stream_is_decoded(const nm_stream *stream);
nomina_text nm_without_compression(nomina_text name);
/* The name without a compression suffix: what says how to read it. */
nomina_text nm_stream_plain_name(const nm_stream *stream);
/* Whether the plain name ends in one of the '|'-separated `extensions` ("jsonl|ndjson"). */
bool nm_stream_has_extension(const nm_stream *stream, const char *extensions);

/* ---- By bytes -------------------------------------------------------------------------------- */

/* What has been read but not consumed; valid until the stream next reads. */
nomina_text nm_stream_window(const nm_stream *stream);
/* Whether the window holds all that is left. */
bool nm_stream_ended(const nm_stream *stream);
bool nm_stream_would_wait(const nm_stream *stream);
/* Reads once, waiting if need be. */
bool nm_stream_read_more(nm_stream *stream, nomina_error *error);
/* Reads until the window holds `size` bytes, or all that is left. */
bool nm_stream_fill(nm_stream *stream, size_t size, nomina_error *error);
/* As nm_stream_fill, but does not wait for more once the window holds something. */
bool nm_stream_peek(nm_stream *stream, size_t size, nomina_error *error);
void nm_stream_consume(nm_stream *stream, size_t size);
/* Fails, naming the line, unless the first `size` bytes of the window are UTF-8 text. */
bool nm_stream_check_text(const nm_stream *stream, size_t size, nomina_error *error);

/* ---- By lines -------------------------------------------------------------------------------- */

/* The next line, checked to be UTF-8, without its LF, CRLF or CR or the file's byte order mark;
 * absent at the end. Valid until the stream next reads. */
bool nm_stream_line(nm_stream *stream, nomina_text *line, nomina_error *error);
/* Whether nm_stream_line would return without waiting. */
bool nm_stream_line_ready(const nm_stream *stream);
/* How many lines have been consumed: the number of the line that was returned last. */
uint64_t nm_stream_line_number(const nm_stream *stream);

/* Bad input, as "name:line: message", about the line that was returned last. */
void nm_stream_set_error(const nm_stream *stream, nomina_error *error, const char *format, ...)
    NM_PRINTF(3, 4);
#define nm_stream_fail(...) (nm_stream_set_error(__VA_ARGS__), false)

#endif
