/* Growing text. A zeroed buffer is empty. Running out of memory sets `failed` and drops what
 * follows, so a writer checks once, at the end. */
#ifndef NM_BASE_BUFFER_H
#define NM_BASE_BUFFER_H

#include "base/error.h"
#include "base/text.h"

typedef struct nm_buffer {
    char *data;
    size_t length, capacity;
    bool failed;
} nm_buffer;

bool nm_buffer_grow(nm_buffer *buffer, size_t extra);
void nm_buffer_free(nm_buffer *buffer);

/* Makes room for `extra` more bytes and a NUL. */
static inline bool nm_buffer_reserve(nm_buffer *buffer, size_t extra)
{
    return extra < buffer->capacity - buffer->length || nm_buffer_grow(buffer, extra);
}

static inline void nm_buffer_add(nm_buffer *buffer, nomina_text text)
{
    if (text.length && nm_buffer_reserve(buffer, text.length)) {
        memcpy(buffer->data + buffer->length, text.data, text.length);
        buffer->length += text.length;
    }
}

static inline void nm_buffer_add_string(nm_buffer *buffer, const char *string)
{
    nm_buffer_add(buffer, nm_text_of(string));
}

static inline void nm_buffer_add_char(nm_buffer *buffer, char c)
{
    if (nm_buffer_reserve(buffer, 1))
        buffer->data[buffer->length++] = c;
}

static inline void nm_buffer_clear(nm_buffer *buffer)
{
    buffer->length = 0;
    buffer->failed = false;
}

/* The contents, followed by a NUL; valid until the buffer next changes. */
static inline nomina_text nm_buffer_text(const nm_buffer *buffer)
{
    if (!buffer->data)
        return NM_TEXT("");
    buffer->data[buffer->length] = '\0';
    return (nomina_text){buffer->data, buffer->length};
}

void nm_buffer_add_unsigned(nm_buffer *buffer, uint64_t value);
/* Rounded to at most `decimals` (up to 9) places, with a point whatever the locale. */
void nm_buffer_add_decimal(nm_buffer *buffer, double value, unsigned decimals);
void nm_buffer_format(nm_buffer *buffer, const char *format, ...) NM_PRINTF(2, 3);

/* The form in which words are looked up: composed, in lower case, without accents, with plain
 * quotes and hyphens, and one space for each run of white space or underscores. */
void nm_buffer_add_folded(nm_buffer *buffer, nomina_text text);

#endif
