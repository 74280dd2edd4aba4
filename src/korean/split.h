/* The words of a text that is given as one compound. */
#ifndef NM_KOREAN_SPLIT_H
#define NM_KOREAN_SPLIT_H

#include "korean/words.h"

/* Every eojeol but bare punctuation gives at least one noun. False when memory runs out. */
bool nm_ko_split_compound(nm_ko_words *words, const nm_ko_segmenter *segmenter,
                          nm_ko_letters *letters);

#endif
