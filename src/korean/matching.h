/* Steps 1, 2(a), 2(b) and 3 of Figure 5: the best pattern for one predicative noun. */
#ifndef NM_KOREAN_MATCHING_H
#define NM_KOREAN_MATCHING_H

#include "korean/recovery.h"

/* Whether the noun, in its chosen reading, has a light verb and is used with it often enough. */
bool nm_ko_is_predicative(const nm_ko_sentence *sentence, int noun);

/* Whether it is a verb so often that it may be read as one with little else to show for it. */
bool nm_ko_is_mostly_verbal(const nm_ko_sentence *sentence, int noun);

/* Matches the nouns before `verb` that are still untied and, if it `modifies` it, the one after. */
nm_ko_match nm_ko_best_match(const nm_ko_sentence *sentence, int verb, bool modifies);

/* Whether a slot of `verb` admits a 것 that has the code of `noun`. */
bool nm_ko_takes_thing(const nm_ko_sentence *sentence, int verb, int noun);

/* How often the examples have `noun` with that case before the verb made from `verb`. */
uint32_t nm_ko_times_filled(const nm_ko_sentence *sentence, int noun, nm_ko_case marked, int verb);

#endif
