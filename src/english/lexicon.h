/* What WordNet says of English word forms: their lemmas and their likely parts of speech. */
#ifndef NM_ENGLISH_LEXICON_H
#define NM_ENGLISH_LEXICON_H

#include "english/sentence.h"
#include "taxonomy/wordnet.h"

typedef struct nm_lexicon {
    nm_wordnet parts[NM_WORDNET_POS_COUNT];
} nm_lexicon;

bool nm_lexicon_load(nm_lexicon *lexicon, nm_shelf *shelf, nomina_error *error);

/* A token folded as by nm_buffer_add_folded, less a line break after a hyphen. */
void nm_add_spelling(nm_buffer *spelling, nomina_text token);

/* Sets `lemma` to that of a token. A name or symbol ("IL-2") keeps its capitals; anything else is
 * folded. Says whether the token is inflected. */
bool nm_lemmatise(const nm_lexicon *lexicon, nomina_text token, nm_tag tag, nm_buffer *lemma);

/* For a word of a given compound, which has no sentence to go by: a noun unless WordNet knows it
 * mainly as something else. `scratch` is overwritten. */
nm_tag nm_likely_tag(const nm_lexicon *lexicon, nomina_text token, bool is_head,
                     nm_buffer *scratch);

/* Whether the word can end a noun such as "follow-up". */
static inline bool nm_is_particle(nomina_text word)
{
    return nm_text_among(word, "up|down|in|out|on|off|over");
}

/* Whether WordNet has this folded word or phrase as a noun. */
static inline bool nm_lists_noun(const nm_lexicon *lexicon, nomina_text folded)
{
    return nm_strings_find(&lexicon->parts[NM_WORDNET_NOUN].taxonomy.words, folded) != NM_NONE;
}

#endif
