/* A recovered sentence, and the patterns behind it, in words. */
#ifndef NM_KOREAN_WORDING_H
#define NM_KOREAN_WORDING_H

#include "korean/recovery.h"

void nm_ko_add_sentence(nm_buffer *out, const nm_ko_sentence *sentence);
/* The particle that the sentence puts after the noun, or after its 것; empty if there is none. */
const char *nm_ko_part_particle(const nm_ko_sentence *sentence, int noun);
/* The dictionary form of a noun that has become a verb: 시식하다. */
void nm_ko_add_verb(nm_buffer *out, const nm_ko_sentence *sentence, int verb);
/* Its pattern in the notation of Yang et al.'s Figure 2, and the nouns in its slots. */
void nm_ko_add_pattern(nm_buffer *out, const nm_ko_sentence *sentence, int verb);

#endif
