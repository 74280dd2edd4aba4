#include "io/escape.h"

#include <math.h>

static bool is_control(char c) { return (unsigned char)c < ' ' || c == 0x7F; }

static void add_json_escape(nm_buffer *out, char c)
{
    static const char shortened[] = "\"\\\n\r\t";
    const char *found = c ? strchr(shortened, c) : NULL;
    if (found)
        nm_buffer_add(out, (nomina_text){(char[]){'\\', "\"\\nrt"[found - shortened]}, 2});
    else
        nm_buffer_format(out, "\\u%04x", c);
}

void nm_add_json_string(nm_buffer *out, nomina_text text)
{
    if (!text.data) {
        nm_buffer_add(out, NM_TEXT("null"));
        return;
    }
    nm_buffer_add_char(out, '"');
    size_t plain = 0;
    for (size_t i = 0; i < text.length; i++) {
        char c = text.data[i];
        if ((unsigned char)c >= ' ' && c != '"' && c != '\\')
            continue;
        nm_buffer_add(out, nm_text_slice(text, plain, i));
        add_json_escape(out, c);
        plain = i + 1;
    }
    nm_buffer_add(out, nm_text_slice(text, plain, text.length));
    nm_buffer_add_char(out, '"');
}

void nm_add_json_number(nm_buffer *out, double number)
{
    if (isfinite(number))
        nm_buffer_add_decimal(out, number, 4);
    else
        nm_buffer_add(out, NM_TEXT("null"));
}

static void add_flattened(nm_buffer *out, nomina_text text, bool doubling_quotes)
{
    if (!nm_buffer_reserve(out, 2 * text.length))
        return;
    char *start = out->data + out->length, *at = start;
    for (size_t i = 0; i < text.length; i++) {
        char c = text.data[i];
        bool high_control = c == '\xC2' && i + 1 < text.length && (uint8_t)text.data[i + 1] < 0xA0;
        i += high_control;
        if (c != ' ' && !is_control(c) && !high_control)
            *at++ = c;
        else if (at > start && at[-1] != ' ')
            *at++ = ' ';
        if (c == '"' && doubling_quotes)
            *at++ = c;
    }
    out->length += (size_t)(at - start);
}

void nm_add_on_one_line(nm_buffer *out, nomina_text text) { add_flattened(out, text, false); }

void nm_add_cell(nm_buffer *out, nomina_text text, char separator)
{
    while (text.length && (text.data[0] == ' ' || is_control(text.data[0])))
        text = nm_text_slice(text, 1, text.length);
    if (text.length == 0)
        return;
    bool quoted = separator == '\t' ? text.data[0] == '"'
                                    : memchr(text.data, separator, text.length) ||
                                          memchr(text.data, ';', text.length) ||
                                          memchr(text.data, '"', text.length);
    nm_buffer_add_string(out, quoted ? "\"" : "");
    nm_buffer_add_string(out, strchr("=+-@", text.data[0]) ? "'" : "");
    add_flattened(out, text, quoted);
    nm_buffer_add_string(out, quoted ? "\"" : "");
}
