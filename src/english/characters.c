#include "english/characters.h"

#include <utf8proc.h>

static nm_character classify(utf8proc_int32_t code_point)
{
    switch (code_point) {
    case 0x00AD:
    case 0x200C:
    case 0x200D:
        return (nm_character){NM_MARK, '#', 0};
    case 0x2010:
    case 0x2011:
        return (nm_character){NM_HYPHEN, '-', 0};
    case 0x02BC:
    case 0x2018:
    case 0x2019:
        return (nm_character){NM_PUNCTUATION, '\'', 0};
    case 0x2026:
        return (nm_character){NM_PUNCTUATION, '.', 0};
    case 0x207A:
        return (nm_character){NM_PUNCTUATION, '+', 0};
    case 0x2212:
        return (nm_character){NM_PUNCTUATION, '-', 0};
    default:
        break;
    }
    switch (utf8proc_category(code_point)) {
    case UTF8PROC_CATEGORY_LU:
    case UTF8PROC_CATEGORY_LT:
        return (nm_character){NM_UPPER, '#', 0};
    case UTF8PROC_CATEGORY_LL:
    case UTF8PROC_CATEGORY_LM:
    case UTF8PROC_CATEGORY_LO:
        return (nm_character){NM_LOWER, '#', 0};
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_MC:
    case UTF8PROC_CATEGORY_ME:
        return (nm_character){NM_MARK, '#', 0};
    case UTF8PROC_CATEGORY_ND:
    case UTF8PROC_CATEGORY_NL:
    case UTF8PROC_CATEGORY_NO:
        return (nm_character){NM_DIGIT, '#', 0};
    case UTF8PROC_CATEGORY_PI:
    case UTF8PROC_CATEGORY_PF:
        return (nm_character){NM_PUNCTUATION, '"', 0};
    case UTF8PROC_CATEGORY_PD:
        return (nm_character){NM_PUNCTUATION, '-', 0};
    case UTF8PROC_CATEGORY_SC:
        return (nm_character){NM_PUNCTUATION, '$', 0};
    case UTF8PROC_CATEGORY_ZP:
        return (nm_character){NM_SPACE, '\f', 0};
    case UTF8PROC_CATEGORY_ZL:
        return (nm_character){NM_SPACE, '\n', 0};
    case UTF8PROC_CATEGORY_ZS:
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CF:
        return (nm_character){NM_SPACE, ' ', 0};
    default:
        return (nm_character){NM_PUNCTUATION, '#', 0};
    }
}

nm_character nm_wide_character_at(nomina_text text, size_t at)
{
    utf8proc_int32_t code_point;
    utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)text.data + at,
                                               (utf8proc_ssize_t)(text.length - at), &code_point);
    nm_character character = classify(length > 0 ? code_point : 0xFFFD);
    character.length = length > 0 ? (uint8_t)length : 1;
    return character;
}
