/* A passage as tagged sentences, whether it is raw text or comes with tokens. */
#ifndef NM_ENGLISH_TAGGING_H
#define NM_ENGLISH_TAGGING_H

#include "analysis/passage.h"
#include "english/tagger.h"

/* Read-only once loaded. */
typedef struct nm_english {
    nm_lexicon lexicon;
    nm_tagger tagger;
} nm_english;

bool nm_english_load(nm_english *english, nm_shelf *shelf, nomina_error *error);

/* One thread's place in a passage. Starts zeroed. */
typedef struct nm_tagging {
    const nm_passage *passage;
    size_t position;
    nm_sentence sentence;
    nm_tagger_memory *memory;
    bool failed; /* memory ran out */
} nm_tagging;

void nm_tagging_start(nm_tagging *tagging, const nm_passage *passage);
/* Sets `tagging->sentence` to the next one; false after the last. Without `whole`, only what
 * finding compounds needs is sure to be worked out, which leaves out the functions. */
bool nm_tagging_next(const nm_english *english, nm_tagging *tagging, bool whole);
void nm_tagging_free(nm_tagging *tagging);

#endif
