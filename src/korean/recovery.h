/* Yang, Seo, Kim & Ra (2010), Figure 5: the sentence that a compound stands for. */
#ifndef NM_KOREAN_RECOVERY_H
#define NM_KOREAN_RECOVERY_H

#include "korean/nouns.h"

/* How a noun is tied to a later one. */
typedef enum nm_ko_tie {
    NM_KO_UNTIED,     /* the last noun */
    NM_KO_COMPLEMENT, /* it fills a slot of a verb */
    NM_KO_THING,      /* it is a verb, and the 것 after it fills a slot of the next */
    NM_KO_CLAUSE, /* it is a verb that modifies the next noun, which may fill one of its slots */
    NM_KO_MANNER, /* 공동으로, 긴급 */
    NM_KO_HAS_A,
    NM_KO_IS_A,
    NM_KO_ATTRIBUTE /* it takes no particle: 국제 대회 */
} nm_ko_tie;

/* A pattern as it was matched for one verb. */
typedef struct nm_ko_match {
    const nm_frames *patterns;
    const nm_frame *pattern; /* NULL where the noun has stayed a noun */
    struct nm_ko_filler {
        int noun;             /* -1 for an open slot */
        uint32_t restriction; /* the code that it satisfied, or NM_NONE if it satisfied none */
        float weight;         /* of that restriction */
    } fillers[NM_MOST_SLOTS];
    unsigned matched; /* fillers that satisfy a restriction */
    double strength;
} nm_ko_match;

typedef struct nm_ko_part {
    nm_ko_tie tie;
    int head;
    nm_ko_case marked; /* of the slot that is filled, or the particle that a rule adds */
    nm_ko_match match;
} nm_ko_part;

typedef struct nm_ko_sentence {
    const nm_ko_knowledge *known;
    const nm_ko_noun *nouns;
    int count;
    uint32_t undecided; /* a bit for each noun that may fill a slot in any of its readings */
    nm_ko_part parts[NOMINA_MOST_WORDS];
} nm_ko_sentence;

/* Sets the parts from the other members. */
void nm_ko_recover(nm_ko_sentence *sentence);

static inline double nm_ko_matched_proportion(const nm_ko_match *match)
{
    return match->pattern && match->pattern->slot_count
               ? (double)match->matched / match->pattern->slot_count
               : 0;
}

static inline const nm_slot *nm_ko_slot(const nm_ko_match *match, unsigned index)
{
    return &match->patterns->slots[match->pattern->first_slot + index];
}

/* The slot that `noun` fills, or -1. */
static inline int nm_ko_slot_filled_by(const nm_ko_match *match, int noun)
{
    for (int slot = 0; match->pattern && slot < match->pattern->slot_count; slot++)
        if (match->fillers[slot].noun == noun)
            return slot;
    return -1;
}

#endif
