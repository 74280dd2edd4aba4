/* The user's own lexicon entries and verb patterns, in the notation of Yang et al.'s Figures 2
 * and 3. docs/korean.md describes it. */
#ifndef NM_KOREAN_ADDITIONS_H
#define NM_KOREAN_ADDITIONS_H

#include "base/arena.h"
#include "io/stream.h"
#include "korean/lexicon.h"

enum { NM_KO_MOST_ADDED_SENSES = NM_MOST_SENSES / 2 };

typedef struct nm_ko_added_sense {
    nomina_text id, gloss;
    uint32_t code;
    double frequency;
    bool is_name;
} nm_ko_added_sense;

/* A zeroed one is empty. */
typedef struct nm_ko_additions {
    nm_interner nouns;
    NM_ARRAY(nm_ko_added_sense) senses;
    nm_memberships owners;
    nm_lists senses_of;         /* by noun */
    nm_frames_builder patterns; /* by noun */
    nm_arena texts;
} nm_ko_additions;

bool nm_ko_additions_read(nm_ko_additions *added, const nm_ko_lexicon *lexicon, nm_stream *stream,
                          nomina_error *error);
/* Once, after the last file. */
bool nm_ko_additions_finish(nm_ko_additions *added, nomina_error *error);
void nm_ko_additions_free(nm_ko_additions *added);

#endif
