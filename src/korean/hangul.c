#include "korean/hangul.h"

#include <utf8proc.h>

/* The Unicode Standard, section 3.12: conjoining jamo. */
enum {
    FIRST_INITIAL = 0x1100,
    FIRST_VOWEL = 0x1161,
    BEFORE_FIRST_FINAL = 0x11A7,
    INITIALS = 19,
    VOWELS = 21,
    FINALS = 28,
    RIEUL = 8,
    FULL_WIDTH_SHIFT = 0xFEE0
};

static bool within(uint32_t value, uint32_t first, uint32_t count) { return value - first < count; }

static bool is_syllable(uint32_t code)
{
    return within(code, NM_KO_FIRST_SYLLABLE, NM_KO_SYLLABLES);
}

static uint32_t final_index(uint32_t syllable)
{
    return (syllable - NM_KO_FIRST_SYLLABLE) % FINALS;
}

uint32_t nm_ko_open_syllable(uint32_t syllable)
{
    return is_syllable(syllable) ? syllable - final_index(syllable) : syllable;
}

void nm_ko_add_code_point(nm_buffer *buffer, uint32_t code_point)
{
    if (nm_buffer_reserve(buffer, 4))
        buffer->length += (size_t)utf8proc_encode_char((int32_t)code_point,
                                                       (uint8_t *)buffer->data + buffer->length);
}

/* Moves `at` past a character. Full-width forms give their ASCII twins, and the end gives 0. */
static inline uint32_t decode(nomina_text text, size_t *at)
{
    if (*at >= text.length)
        return 0;
    const uint8_t *bytes = (const uint8_t *)text.data + *at;
    int32_t code = bytes[0];
    utf8proc_ssize_t length = 1;
    if (code >= 0x80)
        length = utf8proc_iterate(bytes, (utf8proc_ssize_t)(text.length - *at), &code);
    *at += length > 0 ? (size_t)length : 1;
    if (length <= 0)
        return 0xFFFD;
    return (uint32_t)(within((uint32_t)code, 0xFF01, 94) ? code - FULL_WIDTH_SHIFT : code);
}

/* Takes the next character if it lies in a range, and gives its place there; else NM_NONE. */
static uint32_t take_within(nomina_text text, size_t *at, uint32_t first, uint32_t count)
{
    size_t next = *at;
    if (next >= text.length || (uint8_t)text.data[next] != 0xE1) /* the lead byte of all jamo */
        return NM_NONE;
    uint32_t code = decode(text, &next);
    if (!within(code, first, count))
        return NM_NONE;
    *at = next;
    return code - first;
}

static uint32_t compose(uint32_t code, nomina_text text, size_t *at)
{
    if (within(code, FIRST_INITIAL, INITIALS)) {
        uint32_t vowel = take_within(text, at, FIRST_VOWEL, VOWELS);
        if (vowel != NM_NONE)
            code = NM_KO_FIRST_SYLLABLE + ((code - FIRST_INITIAL) * VOWELS + vowel) * FINALS;
    } else if (within(code, 0xF900, 0x200)) { /* Hanja that are encoded twice, once per reading */
        int32_t unified[4];
        if (utf8proc_decompose_char((int32_t)code, unified, 4, UTF8PROC_DECOMPOSE, NULL) == 1)
            return (uint32_t)unified[0];
    }
    if (is_syllable(code) && final_index(code) == 0) {
        uint32_t final = take_within(text, at, BEFORE_FIRST_FINAL + 1, FINALS - 1);
        if (final != NM_NONE)
            code += final + 1;
    }
    return code;
}

static nm_ko_script script_of(uint32_t code)
{
    if (is_syllable(code))
        return NM_KO_HANGUL;
    if (code < 0x80)
        return nm_is_letter((char)code)  ? NM_KO_LATIN
               : nm_is_digit((char)code) ? NM_KO_DIGITS
                                         : NM_KO_SYMBOL;
    if (within(code, 0x3400, 0xA000 - 0x3400) || within(code, 0x20000, 0x20000))
        return NM_KO_HANJA;
    utf8proc_category_t category = utf8proc_category((int32_t)code);
    bool is_cased = category == UTF8PROC_CATEGORY_LU || category == UTF8PROC_CATEGORY_LL;
    return is_cased ? NM_KO_LATIN : NM_KO_SYMBOL;
}

static bool is_alphanumeric(nm_ko_script script)
{
    return script == NM_KO_LATIN || script == NM_KO_DIGITS;
}

/* Marks that stand inside a word or a number: R&D, F-35, 2.46, 1,000. */
static bool joins(uint32_t mark, nm_ko_script before, nm_ko_script after)
{
    if (mark == ',')
        return before == NM_KO_DIGITS && after == NM_KO_DIGITS;
    return is_alphanumeric(after) &&
           (mark == '.' || (before == NM_KO_LATIN && (mark == '-' || mark == '&')));
}

/* Reads the rest of a Latin word or a number, which is Latin as soon as it has one letter. */
static nm_ko_script read_alphanumeric(nm_buffer *composed, nm_ko_script script, nomina_text text,
                                      size_t *at)
{
    for (;;) {
        size_t next = *at;
        uint32_t code = decode(text, &next);
        size_t ahead = next;
        bool is_accent = within(code, 0x300, 0x70);
        if (!is_alphanumeric(script_of(code)) && !is_accent &&
            !joins(code, script, script_of(decode(text, &ahead))))
            return script;
        if (script_of(code) == NM_KO_LATIN)
            script = NM_KO_LATIN;
        nm_ko_add_code_point(composed, code);
        *at = next;
    }
}

static bool is_space(uint32_t code)
{
    return code < 0x80 ? nm_is_space((char)code)
                       : utf8proc_category((int32_t)code) == UTF8PROC_CATEGORY_ZS;
}

/* Zero-width spaces and joiners, soft hyphens and byte order marks, as pasted text has them. */
static bool is_invisible(uint32_t code)
{
    return utf8proc_category((int32_t)code) == UTF8PROC_CATEGORY_CF;
}

bool nm_ko_letters_read(nm_ko_letters *letters, nomina_text text)
{
    nm_buffer *composed = &letters->composed;
    bool after_space = true;
    unsigned line_breaks = 0;
    letters->count = 0;
    nm_buffer_clear(composed);
    for (size_t at = 0; at < text.length;) {
        size_t start = at;
        uint32_t code = compose(decode(text, &at), text, &at);
        nm_ko_script script = script_of(code);
        if (script == NM_KO_SYMBOL && (is_space(code) || is_invisible(code))) {
            after_space |= is_space(code);
            line_breaks += code == '\t' ? 2 : code == '\n';
            continue;
        }
        uint32_t offset = (uint32_t)composed->length;
        nm_ko_add_code_point(composed, code);
        if (is_alphanumeric(script)) {
            script = read_alphanumeric(composed, script, text, &at);
            code = script == NM_KO_LATIN ? 'A' : '0';
        }
        if (!nm_array_push(letters, (nm_ko_letter){(uint32_t)start, (uint32_t)at, offset, code,
                                                   script, 0, after_space, line_breaks > 1}))
            return false;
        after_space = false;
        line_breaks = 0;
    }
    if (composed->failed || !nm_array_reserve(letters, letters->count + 1))
        return false;
    uint32_t end = (uint32_t)text.length;
    letters->items[letters->count] =
        (nm_ko_letter){end, end, (uint32_t)composed->length, 0, NM_KO_SYMBOL, 0, true, true};
    return true;
}

void nm_ko_letters_free(nm_ko_letters *letters)
{
    nm_array_free(letters);
    nm_buffer_free(&letters->composed);
}

/* Initials are read by their English names (엘, 엠, 엔, 알) and words by their sound (Google,
 * Facebook), for which the spelling is a fair guide. */
static nm_ko_final final_of_latin(nomina_text text)
{
    char last = text.data[text.length - 1];
    if (nm_to_lower(last) == 'l' || last == 'R' || nm_text_ends_with(text, "le"))
        return NM_KO_FINAL_RIEUL;
    bool is_closed = strchr("mnMN", last) || nm_text_ends_with(text, "ng") ||
                     nm_text_ends_with(text, "ok") || nm_text_ends_with(text, "ck");
    return is_closed ? NM_KO_OTHER_FINAL : NM_KO_NO_FINAL;
}

uint32_t nm_ko_last_letter(nomina_text text)
{
    size_t at = text.length ? text.length - 1 : 0;
    while (at && nm_is_continuation_byte(text.data[at]))
        at--;
    return decode(text, &at);
}

nm_ko_final nm_ko_final_of(nomina_text text, const uint16_t *readings)
{
    uint32_t code = nm_ko_last_letter(text);
    if (readings && within(code, NM_KO_FIRST_HANJA, NM_KO_COMMON_HANJA)) {
        code = readings[code - NM_KO_FIRST_HANJA];
    } else if (within(code, '0', 10)) {
        size_t at = (size_t)(code - '0') * NM_KO_SYLLABLE_BYTES;
        code = decode(NM_TEXT("영일이삼사오육칠팔구"), &at);
    }
    if (!is_syllable(code))
        return nm_is_letter((char)(code < 0x80 ? code : 0)) ? final_of_latin(text) : NM_KO_NO_FINAL;
    uint32_t final = final_index(code);
    return final == 0 ? NM_KO_NO_FINAL : final == RIEUL ? NM_KO_FINAL_RIEUL : NM_KO_OTHER_FINAL;
}
