/* Borrowed spans of UTF-8. */
#ifndef NM_BASE_TEXT_H
#define NM_BASE_TEXT_H

#include <string.h>

#include "nomina.h"

#define NM_TEXT(literal) ((nomina_text){"" literal, sizeof(literal) - 1})
#define NM_NO_TEXT ((nomina_text){NULL, 0})
/* The arguments of "%.*s". */
#define NM_SHOW(text) (int)(text).length, ((text).data ? (text).data : "")

/* NULL gives the absent text. */
static inline nomina_text nm_text_of(const char *string)
{
    return (nomina_text){string, string ? strlen(string) : 0};
}

static inline nomina_text nm_text_slice(nomina_text text, size_t start, size_t end)
{
    return (nomina_text){text.data + start, end - start};
}

static inline bool nm_text_equal(nomina_text a, nomina_text b)
{
    return a.length == b.length &&
           (a.length == 0 || (a.data && b.data && memcmp(a.data, b.data, a.length) == 0));
}

static inline bool nm_text_is(nomina_text text, const char *string)
{
    return nm_text_equal(text, nm_text_of(string));
}

static inline bool nm_text_starts_with(nomina_text text, const char *prefix)
{
    size_t length = strlen(prefix);
    return text.length >= length && nm_text_is(nm_text_slice(text, 0, length), prefix);
}

static inline bool nm_text_ends_with(nomina_text text, const char *suffix)
{
    size_t length = strlen(suffix);
    return text.length >= length &&
           nm_text_is(nm_text_slice(text, text.length - length, text.length), suffix);
}

/* ASCII classes that, unlike <ctype.h>, do not depend on the caller's locale. */
static inline bool nm_is_lower(char c) { return c >= 'a' && c <= 'z'; }
static inline bool nm_is_upper(char c) { return c >= 'A' && c <= 'Z'; }
static inline bool nm_is_letter(char c) { return nm_is_lower(c) || nm_is_upper(c); }
static inline bool nm_is_digit(char c) { return c >= '0' && c <= '9'; }
static inline bool nm_is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
static inline char nm_to_lower(char c) { return (char)(nm_is_upper(c) ? c + ('a' - 'A') : c); }
static inline char nm_to_upper(char c) { return (char)(nm_is_lower(c) ? c - ('a' - 'A') : c); }
static inline bool nm_is_continuation_byte(char c) { return ((unsigned char)c & 0xC0) == 0x80; }

int nm_text_compare(nomina_text a, nomina_text b);
bool nm_text_equal_ignoring_case(nomina_text a, nomina_text b);
/* Whether `text` is one of the '|'-separated `choices`, ignoring ASCII case. */
bool nm_text_among(nomina_text text, const char *choices);
/* Without white space, no-break spaces or a byte order mark at either end. */
nomina_text nm_text_trim(nomina_text text);
/* Takes the next field off `rest`; false once the last one has been taken. */
bool nm_text_next_field(nomina_text *rest, char separator, nomina_text *field);
/* Takes the next run of non-space characters off `rest`; empty at the end. */
nomina_text nm_text_next_word(nomina_text *rest);
/* Both want the whole of `text` to be the number. */
bool nm_text_to_unsigned(nomina_text text, unsigned base, uint64_t *value);
bool nm_text_to_double(nomina_text text, double *value);

size_t nm_text_code_points(nomina_text text);
/* The length of the longest prefix that is well-formed UTF-8 without a NUL. */
size_t nm_text_valid_length(nomina_text text);
/* At most `limit` bytes of `text`, cut between characters: for quoting input in a message. */
nomina_text nm_text_prefix(nomina_text text, size_t limit);
uint64_t nm_text_hash(nomina_text text);

#endif
