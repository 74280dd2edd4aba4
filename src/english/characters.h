/* Characters as the English tokeniser sees them. */
#ifndef NM_ENGLISH_CHARACTERS_H
#define NM_ENGLISH_CHARACTERS_H

#include "base/text.h"

typedef enum nm_character_kind {
    NM_LOWER, /* also a letter without case */
    NM_UPPER,
    NM_DIGIT,
    NM_MARK, /* an accent, or a soft hyphen */
    NM_HYPHEN,
    NM_PUNCTUATION,
    NM_SPACE
} nm_character_kind;

typedef struct nm_character {
    nm_character_kind kind;
    char plain;     /* the ASCII character that it is or stands for; '#' if there is none */
    uint8_t length; /* in bytes; 0 past the end, where it is a space */
} nm_character;

nm_character nm_wide_character_at(nomina_text text, size_t at);

static inline nm_character nm_character_at(nomina_text text, size_t at)
{
    if (at >= text.length)
        return (nm_character){NM_SPACE, ' ', 0};
    char c = text.data[at];
    if (c & 0x80)
        return nm_wide_character_at(text, at);
    nm_character_kind kind = nm_is_lower(c)   ? NM_LOWER
                             : c <= ' '       ? NM_SPACE
                             : nm_is_upper(c) ? NM_UPPER
                             : nm_is_digit(c) ? NM_DIGIT
                             : c == '-'       ? NM_HYPHEN
                                              : NM_PUNCTUATION;
    return (nm_character){kind, c, 1};
}

static inline bool nm_is_alphanumeric(nm_character character) { return character.kind <= NM_DIGIT; }

#endif
