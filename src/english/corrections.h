/* What WordNet and the shipped counts know better than the tagger does in one sentence. A user's
 * own counts play no part, so the same text always gives the same compounds. */
#ifndef NM_ENGLISH_CORRECTIONS_H
#define NM_ENGLISH_CORRECTIONS_H

#include "corpus/counts.h"
#include "english/lexicon.h"

typedef struct nm_corrector {
    const nm_lexicon *lexicon;
    nm_strings words;
    nm_pairs tags, compounds, adjective_phrases;
    uint32_t noun, proper_noun; /* among the words */
} nm_corrector;

bool nm_corrector_load(nm_corrector *corrector, const nm_lexicon *lexicon, nm_shelf *shelf,
                       nomina_error *error);

/* One thread's memory of its recent look-ups. Starts zeroed. */
typedef struct nm_word_memory {
    struct nm_recalled_word *words;
    nm_buffer text;
    bool failed; /* memory ran out */
} nm_word_memory;

void nm_word_memory_free(nm_word_memory *memory);

/* As nm_lemmatise. The lemma lasts until the memory is next used. */
nomina_text nm_recall_lemma(const nm_corrector *corrector, nm_word_memory *memory,
                            nomina_text token, nm_tag tag, bool *inflected);

/* Binds the pairs that the tagger has missed; without `may_retag`, only as their tags allow. */
void nm_correct_tags(const nm_corrector *corrector, nm_word_memory *memory, nm_sentence *sentence,
                     bool may_retag);
/* Whether the corpus has the two tokens as a compound, as it has "breast cancer" but no "bread
 * oil". */
bool nm_is_usual_pair(const nm_corrector *corrector, nm_word_memory *memory,
                      const nm_sentence *sentence, size_t modifier, size_t head);

#endif
