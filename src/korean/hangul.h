/* Korean text as a row of letters, whether it came composed (NFC) or decomposed (NFD). */
#ifndef NM_KOREAN_HANGUL_H
#define NM_KOREAN_HANGUL_H

#include "base/array.h"
#include "base/buffer.h"

typedef enum nm_ko_script {
    NM_KO_HANGUL,
    NM_KO_HANJA,
    NM_KO_LATIN,
    NM_KO_DIGITS,
    NM_KO_SYMBOL
} nm_ko_script;

/* A syllable, a Hanja character, a symbol, a whole number, or a whole word in Latin letters. */
typedef struct nm_ko_letter {
    uint32_t start, end; /* in the source */
    uint32_t composed;   /* where it starts in the composed text */
    uint32_t key;        /* its code point; 'A' for any Latin word and '0' for any number */
    uint8_t script;
    uint8_t tag;      /* set by the segmenter */
    bool after_space; /* it starts an eojeol, a word between spaces */
    bool after_break; /* a tab or a blank line comes before it */
} nm_ko_letter;

/* A zeroed one is empty. One more letter than `count` is readable, and marks the end. */
typedef struct nm_ko_letters {
    nm_ko_letter *items;
    size_t count, capacity;
    nm_buffer composed; /* the letters in NFC, without spaces */
} nm_ko_letters;

/* Replaces the contents. False when memory runs out. */
bool nm_ko_letters_read(nm_ko_letters *letters, nomina_text text);
void nm_ko_letters_free(nm_ko_letters *letters);

static inline nomina_text nm_ko_letters_text(const nm_ko_letters *letters, size_t first, size_t end)
{
    uint32_t start = letters->items[first].composed;
    return (nomina_text){letters->composed.data + start, letters->items[end].composed - start};
}

/* Just past the eojeol that starts at `first`. */
static inline size_t nm_ko_eojeol_end(const nm_ko_letters *letters, size_t first)
{
    do
        first++;
    while (!letters->items[first].after_space);
    return first;
}

enum {
    NM_KO_SYLLABLE_BYTES = 3,
    NM_KO_FIRST_SYLLABLE = 0xAC00,
    NM_KO_SYLLABLES = 11172,
    NM_KO_FIRST_HANJA = 0x4E00,
    NM_KO_COMMON_HANJA = 0x5200
};

/* The last character of a text, or 0. */
uint32_t nm_ko_last_letter(nomina_text text);

typedef enum nm_ko_final { NM_KO_NO_FINAL, NM_KO_FINAL_RIEUL, NM_KO_OTHER_FINAL } nm_ko_final;

/* The consonant that composed text ends in when it is read aloud, digits and initials included.
 * `readings` has the syllable of each common Hanja, or 0; it may be NULL. */
nm_ko_final nm_ko_final_of(nomina_text text, const uint16_t *readings);

/* A syllable without its final consonant: 간 gives 가. */
uint32_t nm_ko_open_syllable(uint32_t syllable);
void nm_ko_add_code_point(nm_buffer *buffer, uint32_t code_point);

#endif
