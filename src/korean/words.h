/* Gathers tagged letters into words, and tells which of them continue a run of nouns. */
#ifndef NM_KOREAN_WORDS_H
#define NM_KOREAN_WORDS_H

#include "korean/segmenter.h"

/* Ranges of letters: 신제품들을 has the prefix 신, the core 제품, the suffix 들 and the tail 을. */
typedef struct nm_ko_word {
    uint32_t first, core, core_end, end, tail_end;
    uint8_t kind;       /* NM_KO_NOUN, NM_KO_NAME, NM_KO_FOREIGN or NM_KO_VERB */
    uint8_t tail;       /* the tag of the tail, or NM_KO_OTHER if there is none */
    bool continues_run; /* it is a noun, and nothing but space parts it from the noun before */
} nm_ko_word;

typedef NM_ARRAY(nm_ko_word) nm_ko_words;

/* Replaces the contents. Of letters given `as_compound`, no noun is passed over. False when memory
 * runs out. */
bool nm_ko_words_collect(nm_ko_words *words, const nm_ko_segmenter *segmenter,
                         const nm_ko_letters *letters, bool as_compound);

/* A noun that carries a light verb is the verb of its clause. */
static inline bool nm_ko_word_is_noun(const nm_ko_word *word)
{
    return word->kind != NM_KO_VERB && word->tail != NM_KO_LIGHT_VERB;
}

/* A Latin word is taken for a name, and so is a lone Hanja: 朴 대통령. */
static inline bool nm_ko_word_is_name(const nm_ko_word *word, const nm_ko_letters *letters)
{
    nm_ko_script script = letters->items[word->core].script;
    return word->kind == NM_KO_NAME || script == NM_KO_LATIN ||
           (script == NM_KO_HANJA && word->end == word->first + 1);
}

/* The word without a number before it and without suffixes such as 들 and 용. Affixes that make
 * another noun stay on: 비정규직, 거점화. */
nomina_text nm_ko_word_lemma(const nm_ko_word *word, const nm_ko_segmenter *segmenter,
                             const nm_ko_letters *letters);

/* The kind of word that a letter starts, or NM_KO_OTHER. */
nm_ko_tag nm_ko_kind_started(const nm_ko_letter *letter);

/* Whether the dictionary or the user lists `text` as a noun. */
bool nm_ko_is_listed_noun(const nm_ko_segmenter *segmenter, nomina_text text);

#endif
