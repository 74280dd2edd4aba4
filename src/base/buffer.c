#include "base/buffer.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <utf8proc.h>

#include "base/array.h"

bool nm_buffer_grow(nm_buffer *buffer, size_t extra)
{
    size_t wanted = buffer->length + extra + 1;
    if (wanted > extra)
        buffer->data = nm_array_grow(buffer->data, &buffer->capacity, wanted, 1);
    bool grown = wanted > extra && wanted <= buffer->capacity;
    buffer->failed |= !grown;
    return grown;
}

void nm_buffer_free(nm_buffer *buffer)
{
    free(buffer->data);
    *buffer = (nm_buffer){0};
}

static void add_digits(nm_buffer *buffer, uint64_t value, size_t width)
{
    char digits[20];
    size_t start = sizeof digits;
    while (value || sizeof digits - start < width) {
        digits[--start] = (char)('0' + value % 10);
        value /= 10;
    }
    nm_buffer_add(buffer, (nomina_text){digits + start, sizeof digits - start});
}

void nm_buffer_add_unsigned(nm_buffer *buffer, uint64_t value) { add_digits(buffer, value, 1); }

void nm_buffer_add_decimal(nm_buffer *buffer, double value, unsigned decimals)
{
    static const uint32_t powers[] = {1,      10,      100,      1000,      10000,
                                      100000, 1000000, 10000000, 100000000, 1000000000};
    double scaled = fabs(value) * powers[decimals] + 0.5;
    if (!(scaled < 1e18)) {
        nm_buffer_format(buffer, "%.0f", value);
        return;
    }
    uint64_t units = (uint64_t)scaled, fraction = units % powers[decimals];
    if (value < 0 && units)
        nm_buffer_add_char(buffer, '-');
    add_digits(buffer, units / powers[decimals], 1);
    if (!fraction)
        return;
    for (; fraction % 10 == 0; fraction /= 10)
        decimals--;
    nm_buffer_add_char(buffer, '.');
    add_digits(buffer, fraction, decimals);
}

void nm_buffer_format(nm_buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length <= 0 || !nm_buffer_reserve(buffer, (size_t)length))
        return;
    va_start(arguments, format);
    vsnprintf(buffer->data + buffer->length, (size_t)length + 1, format, arguments);
    va_end(arguments);
    buffer->length += (size_t)length;
}

static void add_lowered_words(nm_buffer *buffer, nomina_text text)
{
    if (!nm_buffer_reserve(buffer, text.length))
        return;
    char *start = buffer->data + buffer->length, *out = start;
    for (size_t i = 0; i < text.length; i++) {
        if (!nm_is_space(text.data[i]) && text.data[i] != '_')
            *out++ = nm_to_lower(text.data[i]);
        else if (out > start && out[-1] != ' ')
            *out++ = ' ';
    }
    buffer->length += (size_t)(out - start) - (out > start && out[-1] == ' ');
}

void nm_buffer_add_folded(nm_buffer *buffer, nomina_text text)
{
    int bits = 0;
    for (size_t i = 0; i < text.length; i++)
        bits |= (unsigned char)text.data[i];
    if (bits < 0x80) {
        add_lowered_words(buffer, text);
        return;
    }
    utf8proc_uint8_t *mapped = NULL;
    utf8proc_ssize_t length =
        utf8proc_map((const utf8proc_uint8_t *)text.data, (utf8proc_ssize_t)text.length, &mapped,
                     UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK |
                         UTF8PROC_LUMP | UTF8PROC_IGNORE);
    buffer->failed |= length == UTF8PROC_ERROR_NOMEM;
    add_lowered_words(buffer, length < 0 ? text : (nomina_text){(char *)mapped, (size_t)length});
    free(mapped);
}
