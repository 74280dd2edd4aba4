/* Plain text: a file as one document, or each line as one. */
#include "read/reader.h"

/* A paragraph that is longer is cut, at a place that depends only on its own text. */
enum { LONGEST_PIECE = 128 << 10 };

typedef struct prose {
    uint64_t offset;
    bool started;
    nm_buffer before;
} prose;

static bool is_line_end(char c) { return c == '\n' || c == '\r'; }

/* Just past the last blank line, or 0. */
static size_t last_paragraph_end(nomina_text text)
{
    for (size_t end = text.length; end > 1; end--) {
        if (!is_line_end(text.data[end - 1]))
            continue;
        size_t at = end - 1 - (text.data[end - 1] == '\n' && text.data[end - 2] == '\r');
        while (at > 0 && (text.data[at - 1] == ' ' || text.data[at - 1] == '\t'))
            at--;
        if (at > 0 && is_line_end(text.data[at - 1]))
            return end;
    }
    return 0;
}

/* How safe it is to cut before the white space at `at`, which has 8 bytes before it and 1 after:
 * most at a full stop that no abbreviation can explain, then at punctuation that no compound
 * crosses. */
static int safety_of_cut(const char *at)
{
    if (!strchr(".!?;:,", at[-1]))
        return 1;
    bool long_word = true;
    for (int i = 2; i <= 8; i++)
        long_word &= nm_is_lower(at[-i]) || at[-i] & 0x80;
    if (at[-1] == '.')
        return long_word && !nm_is_lower(at[1]) ? 5 : 2;
    return at[-1] == ',' ? 3 : 4;
}

static size_t safest_cut(nomina_text text)
{
    size_t cut = nm_text_prefix(text, text.length - 1).length;
    for (size_t at = text.length - 2, best = 0; at > text.length / 2 && best < 5; at--) {
        size_t safety = nm_is_space(text.data[at]) ? (size_t)safety_of_cut(text.data + at) : 0;
        if (safety > best) {
            best = safety;
            cut = at;
        }
    }
    return cut ? cut : text.length;
}

static bool find_piece(nm_stream *stream, size_t *length, nomina_error *error)
{
    for (;;) {
        if (!nm_stream_peek(stream, LONGEST_PIECE, error))
            return false;
        nomina_text window = nm_stream_window(stream);
        bool full = window.length >= LONGEST_PIECE;
        window.length = NM_MIN(window.length, (size_t)LONGEST_PIECE);
        *length = !full && nm_stream_ended(stream) ? window.length : last_paragraph_end(window);
        if (!*length && full)
            *length = safest_cut(window);
        if (*length || nm_stream_ended(stream))
            return true;
        if (!nm_stream_read_more(stream, error))
            return false;
    }
}

static void remember(nm_buffer *before, nomina_text text)
{
    nm_buffer_add(before, text);
    if (before->length > NM_REMEMBERED_TEXT) {
        memmove(before->data, before->data + before->length - NM_REMEMBERED_TEXT,
                NM_REMEMBERED_TEXT);
        before->length = NM_REMEMBERED_TEXT;
    }
}

static bool read_prose(void *state, nm_reading *reading, nomina_error *error)
{
    prose *self = state;
    nm_stream *stream = reading->stream;
    size_t length;
    if (!find_piece(stream, &length, error) || !nm_stream_check_text(stream, length, error))
        return false;
    reading->documents += !self->started;
    reading->ended = nm_stream_ended(stream) && length == nm_stream_window(stream).length;
    nm_passage passage = {.doc = nm_text_of(nm_stream_name(stream)),
                          .text = nm_text_slice(nm_stream_window(stream), 0, length),
                          .before = nm_buffer_text(&self->before),
                          .offset = self->offset,
                          .starts_record = true};
    self->offset += nm_text_code_points(passage.text);
    self->started = true;
    bool ok = nm_add_passage(reading, &passage, error);
    if (!reading->ended)
        remember(&self->before, passage.text);
    nm_stream_consume(stream, length);
    return ok && (!self->before.failed || nm_no_memory(error));
}

static void close_prose(void *state) { nm_buffer_free(&((prose *)state)->before); }

static bool read_line(void *state, nm_reading *reading, nomina_error *error)
{
    (void)state;
    nm_passage passage = {.starts_record = true};
    if (!nm_stream_line(reading->stream, &passage.text, error))
        return false;
    reading->ended = !passage.text.data;
    if (passage.text.length == 0)
        return true;
    reading->documents++;
    passage.doc = nm_line_doc(reading, nm_stream_line_number(reading->stream));
    return nm_add_passage(reading, &passage, error);
}

const nm_reader nm_prose_reader = {.name = "text",
                                   .extensions = "text|md",
                                   .size = sizeof(prose),
                                   .read = read_prose,
                                   .close = close_prose};
const nm_reader nm_lines_reader = {.name = "lines", .read = read_line};
