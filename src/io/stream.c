#include "io/stream.h"

#include <errno.h>
#include <iconv.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/array.h"

enum { READ_SIZE = 128 << 10 };

struct nm_stream {
    char *name;
    nm_source source;
    nm_buffer window;
    size_t start;
    bool ended;
    bool after_carriage_return; /* a line feed that comes next belongs to the last line */
    uint64_t lines;
    bool decoding;
    iconv_t decoder;
    nm_buffer undecoded;
};

nm_stream *nm_stream_new(const char *name, nm_source source, const char *encoding,
                         nomina_error *error)
{
    nm_stream *stream = calloc(1, sizeof *stream);
    if (!stream || !(stream->name = strdup(name))) {
        free(stream);
        nm_no_memory(error);
        return NULL;
    }
    stream->source = source;
    if (encoding) {
        stream->decoder = iconv_open("UTF-8", encoding);
        stream->decoding = (intptr_t)stream->decoder != -1;
    }
    if (encoding && !stream->decoding) {
        nm_set_error(error, NOMINA_BAD_OPTION, "unknown encoding \"%s\"; `iconv -l` lists them",
                     encoding);
        nm_stream_free(stream);
        return NULL;
    }
    return stream;
}

nm_stream *nm_stream_of_text(const char *name, nomina_text text, nomina_error *error)
{
    nm_stream *stream = nm_stream_new(name, (nm_source){0}, NULL, error);
    if (!stream)
        return NULL;
    stream->ended = true;
    nm_buffer_add(&stream->window, text);
    if (!stream->window.failed)
        return stream;
    nm_stream_free(stream);
    nm_no_memory(error);
    return NULL;
}

void nm_stream_free(nm_stream *stream)
{
    if (!stream)
        return;
    if (stream->decoding)
        iconv_close(stream->decoder);
    nm_buffer_free(&stream->window);
    nm_buffer_free(&stream->undecoded);
    free(stream->name);
    free(stream);
}

const char *nm_stream_name(const nm_stream *stream) { return stream->name; }

static nomina_text extension_of(nomina_text name)
{
    const char *dot = memrchr(name.data, '.', name.length);
    return dot ? nm_text_slice(name, (size_t)(dot - name.data) + 1, name.length) : NM_TEXT("");
}

bool nm_stream_is_decoded(const nm_stream *stream) { return stream->decoding; }

nomina_text nm_without_compression(nomina_text name)
{
    nomina_text extension = extension_of(name);
    if (nm_text_among(extension, "gz|bz2|xz|zst|lz4"))
        name.length -= extension.length + 1;
    return name;
}

nomina_text nm_stream_plain_name(const nm_stream *stream)
{
    return nm_without_compression(nm_text_of(stream->name));
}

bool nm_stream_has_extension(const nm_stream *stream, const char *extensions)
{
    return nm_text_among(extension_of(nm_stream_plain_name(stream)), extensions);
}

nomina_text nm_stream_window(const nm_stream *stream)
{
    if (!stream->window.data)
        return NM_TEXT("");
    return (nomina_text){stream->window.data + stream->start,
                         stream->window.length - stream->start};
}

bool nm_stream_ended(const nm_stream *stream) { return stream->ended; }

bool nm_stream_would_wait(const nm_stream *stream)
{
    return !stream->ended && stream->source.would_wait &&
           stream->source.would_wait(stream->source.context);
}

static uint64_t count_line_feeds(nomina_text text)
{
    uint64_t count = 0;
    for (size_t i = 0; i < text.length; i++)
        count += text.data[i] == '\n';
    return count;
}

static uint64_t line_at(const nm_stream *stream, size_t offset)
{
    return stream->lines + 1 + count_line_feeds(nm_text_slice(nm_stream_window(stream), 0, offset));
}

static bool decode(nm_stream *stream, nomina_error *error)
{
    nm_buffer *from = &stream->undecoded, *to = &stream->window;
    size_t left = from->length, room = 4 * left + 16;
    if (!nm_buffer_reserve(to, room))
        return nm_no_memory(error);
    char *in = from->data, *out = to->data + to->length;
    bool whole = iconv(stream->decoder, &in, &left, &out, &room) != (size_t)-1;
    to->length = (size_t)(out - to->data);
    if (!whole && (errno == EILSEQ || stream->ended))
        return nm_fail(error, NOMINA_BAD_INPUT,
                       "%s:%" PRIu64 ": not text in the encoding given; check --encoding",
                       stream->name, line_at(stream, nm_stream_window(stream).length));
    memmove(from->data, in, left);
    from->length = left;
    return true;
}

bool nm_stream_read_more(nm_stream *stream, nomina_error *error)
{
    if (stream->ended)
        return true;
    if (stream->start) {
        stream->window.length -= stream->start;
        memmove(stream->window.data, stream->window.data + stream->start, stream->window.length);
        stream->start = 0;
    }
    nm_buffer *target = stream->decoding ? &stream->undecoded : &stream->window;
    if (!nm_buffer_reserve(target, READ_SIZE))
        return nm_no_memory(error);
    ssize_t size = stream->source.read(stream->source.context, target->data + target->length,
                                       READ_SIZE, error);
    if (size < 0)
        return false;
    target->length += (size_t)size;
    stream->ended = size == 0;
    return !stream->decoding || decode(stream, error);
}

static bool fill(nm_stream *stream, size_t size, bool patient, nomina_error *error)
{
    for (size_t held; (held = nm_stream_window(stream).length) < size && !stream->ended;) {
        if (!patient && held && nm_stream_would_wait(stream))
            break;
        if (!nm_stream_read_more(stream, error))
            return false;
    }
    return true;
}

bool nm_stream_fill(nm_stream *stream, size_t size, nomina_error *error)
{
    return fill(stream, size, true, error);
}

bool nm_stream_peek(nm_stream *stream, size_t size, nomina_error *error)
{
    return fill(stream, size, false, error);
}

void nm_stream_consume(nm_stream *stream, size_t size)
{
    stream->lines += count_line_feeds(nm_text_slice(nm_stream_window(stream), 0, size));
    stream->start += size;
}

bool nm_stream_check_text(const nm_stream *stream, size_t size, nomina_error *error)
{
    nomina_text text = nm_text_slice(nm_stream_window(stream), 0, size);
    size_t valid = nm_text_valid_length(text);
    return valid == size ||
           nm_fail(error, NOMINA_BAD_INPUT,
                   "%s:%" PRIu64 ": not UTF-8 text (byte 0x%02X); if it is text in another "
                   "encoding, name that with --encoding, such as windows-1252 or utf-16",
                   stream->name, line_at(stream, valid), (unsigned char)text.data[valid]);
}

/* The offset of the first line end at or after `from`, or the window's length. */
static size_t find_line_end(nomina_text window, size_t from)
{
    /* In steps, so that a file with only one kind of line end is not searched for the other. */
    for (size_t step; from < window.length; from += step) {
        step = NM_MIN(window.length - from, 256);
        const char *feed = memchr(window.data + from, '\n', step);
        size_t before_feed = feed ? (size_t)(feed - window.data) - from : step;
        const char *carriage_return = memchr(window.data + from, '\r', before_feed);
        if (feed || carriage_return)
            return (size_t)((carriage_return ? carriage_return : feed) - window.data);
    }
    return window.length;
}

static bool starts_with_stray_feed(const nm_stream *stream)
{
    return stream->after_carriage_return && nm_text_starts_with(nm_stream_window(stream), "\n");
}

bool nm_stream_line_ready(const nm_stream *stream)
{
    nomina_text window = nm_stream_window(stream);
    return find_line_end(window, starts_with_stray_feed(stream)) < window.length ||
           !nm_stream_would_wait(stream);
}

static bool read_to_line_end(nm_stream *stream, size_t *end, nomina_error *error)
{
    for (*end = 0;;) {
        if (nm_stream_window(stream).length) {
            stream->start += starts_with_stray_feed(stream);
            stream->after_carriage_return = false;
        }
        nomina_text window = nm_stream_window(stream);
        *end = find_line_end(window, *end);
        if (*end < window.length || stream->ended)
            return true;
        if (*end > NM_LONGEST_LINE)
            return nm_fail(error, NOMINA_BAD_INPUT,
                           "%s:%" PRIu64 ": the line is longer than %d MiB; split it", stream->name,
                           stream->lines + 1, NM_LONGEST_LINE >> 20);
        if (!nm_stream_read_more(stream, error))
            return false;
    }
}

bool nm_stream_line(nm_stream *stream, nomina_text *line, nomina_error *error)
{
    size_t end;
    *line = NM_NO_TEXT;
    if (!read_to_line_end(stream, &end, error) || !nm_stream_check_text(stream, end, error))
        return false;
    nomina_text window = nm_stream_window(stream);
    if (window.length == 0)
        return true;
    bool marked = stream->lines == 0 && nm_text_starts_with(window, "\xEF\xBB\xBF");
    *line = nm_text_slice(window, marked ? 3 : 0, end);
    stream->after_carriage_return = end < window.length && window.data[end] == '\r';
    stream->start += NM_MIN(end + 1, window.length);
    stream->lines++;
    return true;
}

uint64_t nm_stream_line_number(const nm_stream *stream) { return stream->lines; }

void nm_stream_set_error(const nm_stream *stream, nomina_error *error, const char *format, ...)
{
    char cause[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    nm_set_error(error, NOMINA_BAD_INPUT, "%s:%" PRIu64 ": %s", stream->name, stream->lines, cause);
}
