#include "base/text.h"

#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <utf8proc.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include "base/array.h"

int nm_text_compare(nomina_text a, nomina_text b)
{
    size_t shared = NM_MIN(a.length, b.length);
    int order = shared ? memcmp(a.data, b.data, shared) : 0;
    return order ? order : NM_COMPARE(a.length, b.length);
}

bool nm_text_equal_ignoring_case(nomina_text a, nomina_text b)
{
    if (a.length != b.length)
        return false;
    for (size_t i = 0; i < a.length; i++)
        if (nm_to_lower(a.data[i]) != nm_to_lower(b.data[i]))
            return false;
    return true;
}

bool nm_text_among(nomina_text text, const char *choices)
{
    nomina_text rest = nm_text_of(choices), choice;
    while (nm_text_next_field(&rest, '|', &choice))
        if (nm_text_equal_ignoring_case(text, choice))
            return true;
    return false;
}

/* The length of the blank that `text` starts or ends with. */
static size_t blank_length(nomina_text text, char edge, bool (*has)(nomina_text, const char *))
{
    if (!(edge & 0x80))
        return nm_is_space(edge);
    return has(text, "\xC2\xA0") ? 2 : has(text, "\xEF\xBB\xBF") ? 3 : 0;
}

nomina_text nm_text_trim(nomina_text text)
{
    size_t blank;
    while (text.length && (blank = blank_length(text, text.data[0], nm_text_starts_with)))
        text = nm_text_slice(text, blank, text.length);
    while (text.length &&
           (blank = blank_length(text, text.data[text.length - 1], nm_text_ends_with)))
        text.length -= blank;
    return text;
}

bool nm_text_next_field(nomina_text *rest, char separator, nomina_text *field)
{
    if (!rest->data)
        return false;
    const char *end = memchr(rest->data, separator, rest->length);
    *field = end ? nm_text_slice(*rest, 0, (size_t)(end - rest->data)) : *rest;
    *rest = end ? nm_text_slice(*rest, field->length + 1, rest->length) : NM_NO_TEXT;
    return true;
}

nomina_text nm_text_next_word(nomina_text *rest)
{
    if (!rest->data)
        return *rest;
    size_t start = 0;
    while (start < rest->length && nm_is_space(rest->data[start]))
        start++;
    size_t end = start;
    while (end < rest->length && !nm_is_space(rest->data[end]))
        end++;
    nomina_text word = nm_text_slice(*rest, start, end);
    *rest = nm_text_slice(*rest, end, rest->length);
    return word;
}

bool nm_text_to_unsigned(nomina_text text, unsigned base, uint64_t *value)
{
    *value = 0;
    for (size_t i = 0; i < text.length; i++) {
        char c = nm_to_lower(text.data[i]);
        unsigned digit = nm_is_digit(c) ? c - '0' : nm_is_lower(c) ? c - 'a' + 10 : (int)base;
        if (digit >= base || *value > (UINT64_MAX - digit) / base)
            return false;
        *value = *value * base + digit;
    }
    return text.length > 0;
}

bool nm_text_to_double(nomina_text text, double *value)
{
    char digits[64], *end;
    if (text.length == 0 || text.length >= sizeof digits)
        return false;
    memcpy(digits, text.data, text.length);
    digits[text.length] = '\0';
    locale_t decimal_point = newlocale(LC_ALL_MASK, "C", NULL);
    if (!decimal_point)
        return false;
    *value = strtod_l(digits, &end, decimal_point);
    freelocale(decimal_point);
    return *end == '\0' && isfinite(*value);
}

size_t nm_text_code_points(nomina_text text)
{
    size_t count = 0;
    for (size_t i = 0; i < text.length; i++)
        count += !nm_is_continuation_byte(text.data[i]);
    return count;
}

static bool eight_ascii_bytes(const char *bytes)
{
    uint64_t block;
    memcpy(&block, bytes, sizeof block);
    return !((block | (block - 0x0101010101010101)) & 0x8080808080808080);
}

size_t nm_text_valid_length(nomina_text text)
{
    size_t at = 0;
    while (at < text.length) {
        if (text.length - at >= 8 && eight_ascii_bytes(text.data + at)) {
            at += 8;
            continue;
        }
        utf8proc_int32_t code_point = (unsigned char)text.data[at];
        utf8proc_ssize_t length =
            code_point < 0x80 ? 1
                              : utf8proc_iterate((const utf8proc_uint8_t *)text.data + at,
                                                 (utf8proc_ssize_t)(text.length - at), &code_point);
        if (length <= 0 || code_point == 0)
            break;
        at += (size_t)length;
    }
    return at;
}

nomina_text nm_text_prefix(nomina_text text, size_t limit)
{
    if (text.length <= limit)
        return text;
    while (limit && nm_is_continuation_byte(text.data[limit]))
        limit--;
    return nm_text_slice(text, 0, limit);
}

uint64_t nm_text_hash(nomina_text text) { return XXH3_64bits(text.data, text.length); }
