/* The nouns of one compound, each with all that it may mean. */
#ifndef NM_KOREAN_NOUNS_H
#define NM_KOREAN_NOUNS_H

#include "korean/additions.h"
#include "korean/words.h"

typedef struct nm_ko_reading {
    uint32_t concept; /* an entry; for a user's sense or an unknown word, the code; or NM_NONE */
    uint32_t code;
    uint16_t path[NM_KO_DEEPEST_CODE]; /* the code and those above it, by depth */
    const nm_ko_added_sense *added;
    double frequency, score;
} nm_ko_reading;

typedef struct nm_ko_noun {
    nomina_text lemma;
    nomina_text spoken;  /* as it stands in the recovered sentence */
    uint32_t word;       /* of the lexicon, or NM_NONE */
    uint32_t like;       /* the word that lends it a vector: itself, or its last part */
    uint32_t added_noun; /* among the user's, or NM_NONE */
    bool is_name;
    bool has_purpose; /* it carries 용, a sign of a verb that modifies the next noun */
    uint32_t reading_count, chosen;
    nm_ko_reading readings[NM_MOST_SENSES];
} nm_ko_noun;

/* All that is known of Korean. */
typedef struct nm_ko_knowledge {
    nm_ko_lexicon lexicon;
    nm_ko_additions added;
} nm_ko_knowledge;

/* `spoken` is the word with its suffixes; both texts are in NFC. */
void nm_ko_noun_look_up(nm_ko_noun *noun, const nm_ko_knowledge *known, nomina_text lemma,
                        nomina_text spoken, bool is_name);

/* Makes a name of a surname that stands before a title: 문 대통령 has no door in it. */
void nm_ko_spot_surname(nm_ko_noun *noun, const nm_ko_noun *next, const nm_ko_lexicon *lexicon);

static inline const nm_ko_reading *nm_ko_chosen(const nm_ko_noun *noun)
{
    return &noun->readings[noun->chosen];
}

static inline bool nm_ko_is_under(const nm_ko_lexicon *lexicon, const nm_ko_reading *reading,
                                  uint32_t code)
{
    return reading->path[lexicon->taxonomy.max_depth[code]] == code;
}

/* NULL unless the reading is an entry of the lexicon. */
static inline const nm_ko_entry *nm_ko_entry_of(const nm_ko_lexicon *lexicon,
                                                const nm_ko_reading *reading)
{
    return reading->concept != reading->code ? &lexicon->entries[reading->concept] : NULL;
}

#endif
