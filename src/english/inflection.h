/* English forms from base forms. */
#ifndef NM_ENGLISH_INFLECTION_H
#define NM_ENGLISH_INFLECTION_H

#include "base/buffer.h"

/* What follows the last space or hyphen. */
nomina_text nm_last_word(nomina_text all);

/* Each inflects the word that `text` ends with. */
void nm_make_plural(nm_buffer *text);
void nm_make_third_person(nm_buffer *text);
void nm_make_participle(nm_buffer *text);

/* Whether the word takes "an": "hour" and "MRI" do, "unit" does not. */
bool nm_starts_with_vowel_sound(nomina_text word);

#endif
