/* Verb patterns: the slots of the dictionary's 문형, with further slots and all restrictions from
 * the examples. */
#ifndef TRAIN_KOREAN_PATTERNS_H
#define TRAIN_KOREAN_PATTERNS_H

#include "clauses.h"
#include "codes.h"

/* `concepts` gives the number under which each entry's patterns are filed. */
void learn_patterns(nm_frames_builder *patterns, const hierarchy *codes, const clauses *found,
                    const uint32_t *concepts);

#endif
