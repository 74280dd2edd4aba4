/* A shallow parse: the tagger says what each token does, and these rules say to which word. */
#ifndef NM_ENGLISH_GATHER_HEADS_H
#define NM_ENGLISH_GATHER_HEADS_H

#include "english/sentence.h"

/* The index of the head of a token that a tuple may hold: its own if the sentence has arcs. NM_NONE
 * where the rules are unsure, or the head is neither a verb nor a noun. */
uint32_t nm_head_of(const nm_sentence *sentence, size_t index);

#endif
