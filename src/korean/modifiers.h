/* The heuristic rules for nouns that fill no slot (Yang et al., section IV.2), and what blocks
 * them. */
#ifndef NM_KOREAN_MODIFIERS_H
#define NM_KOREAN_MODIFIERS_H

#include "korean/recovery.h"

/* An occupation or a title before a person's name: 가수 김수미. */
bool nm_ko_is_apposition(const nm_ko_sentence *sentence, int noun);
/* A person's name before a title: 김수미 대표. */
bool nm_ko_is_titled_name(const nm_ko_sentence *sentence, int noun);
/* A noun that is hardly ever a subject or an object, and says how a thing is done: 공동, 긴급. */
bool nm_ko_is_adverbial(const nm_ko_sentence *sentence, int noun);
/* Whether the training text has the noun and the next one as a compound of their own. */
bool nm_ko_is_set_phrase(const nm_ko_sentence *sentence, int noun);

/* Ties the noun to the next one, which is a noun or the start of a clause. */
void nm_ko_tie_to_next(nm_ko_sentence *sentence, int noun);
void nm_ko_tie_as_manner(nm_ko_sentence *sentence, int noun, int verb);

/* The share of the noun's occurrences that have the case; -1 for an unknown word. */
double nm_ko_case_share(const nm_ko_sentence *sentence, int noun, nm_ko_case marked);

#endif
