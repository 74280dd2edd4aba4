/* An English sentence as tagged tokens. */
#ifndef NM_ENGLISH_SENTENCE_H
#define NM_ENGLISH_SENTENCE_H

#include "base/array.h"
#include "base/text.h"

/* Universal Dependencies tags, with the inflections that matter here told apart. */
typedef enum nm_tag {
    NM_TAG_NOUN,
    NM_TAG_PLURAL_NOUN,
    NM_TAG_PROPER_NOUN,
    NM_TAG_VERB,
    NM_TAG_ING_VERB,
    NM_TAG_PAST_PARTICIPLE,
    NM_TAG_ADJECTIVE,
    NM_TAG_NUMBER,
    NM_TAG_ADVERB,
    NM_TAG_AUXILIARY,
    NM_TAG_ADPOSITION,
    NM_TAG_DETERMINER,
    NM_TAG_PRONOUN,
    NM_TAG_COORDINATOR,
    NM_TAG_SUBORDINATOR,
    NM_TAG_PARTICLE,
    NM_TAG_PUNCTUATION,
    NM_TAG_OTHER,
    NM_TAG_COUNT
} nm_tag;

/* The token's dependency relation to its head. */
typedef enum nm_function {
    NM_FUNCTION_OTHER,
    NM_FUNCTION_SUBJECT,
    NM_FUNCTION_PASSIVE_SUBJECT,
    NM_FUNCTION_OBJECT,
    NM_FUNCTION_INDIRECT_OBJECT,
    NM_FUNCTION_OBLIQUE,
    NM_FUNCTION_AGENT,
    NM_FUNCTION_NOUN_MODIFIER, /* nmod, with a preposition */
    NM_FUNCTION_POSSESSOR,
    NM_FUNCTION_CONJUNCT,
    NM_FUNCTION_APPOSITION,
    NM_FUNCTION_COMPOUND,
    NM_FUNCTION_FLAT,
    NM_FUNCTION_ADJECTIVAL, /* amod and nummod */
    NM_FUNCTION_CASE,
    NM_FUNCTION_AUXILIARY,
    NM_FUNCTION_PASSIVE_AUXILIARY,
    NM_FUNCTION_COPULA,
    NM_FUNCTION_MARKER,
    NM_FUNCTION_VERB_PARTICLE,
    NM_FUNCTION_ROOT,
    NM_FUNCTION_COMPLEMENT_CLAUSE,
    NM_FUNCTION_OPEN_COMPLEMENT,
    NM_FUNCTION_ADVERBIAL_CLAUSE,
    NM_FUNCTION_NOUN_CLAUSE, /* acl */
    NM_FUNCTION_RELATIVE_CLAUSE,
    NM_FUNCTION_COUNT
} nm_function;

/* How a token is tied to the next word within a compound. */
typedef enum nm_bond {
    NM_BOND_NONE,
    NM_BOND_MODIFIER, /* a noun that modifies a later noun */
    NM_BOND_NAME,     /* the next token is part of the same name: "Ada Lovelace", "type 2" */
    NM_BOND_INSIDE,   /* an adjective or number inside: "high" in "high school teacher" */
    NM_BOND_SHARED,   /* a modifier whose head comes after a conjunct: "breast and lung cancer" */
    NM_BOND_COUNT
} nm_bond;

typedef struct nm_token {
    size_t start, end; /* bytes of the passage */
    nm_tag tag;
    nm_function function;
    nm_bond bond;
    bool hyphen;       /* a hyphen that ties the tokens on either side */
    uint32_t head;     /* an index; NM_NONE for the root, or where the input has no arcs */
    nomina_text lemma; /* only where the input gave one */
    /* With the functions: the chance that the tagger has the tag, or the function, wrong. */
    float tag_doubt, function_doubt;
} nm_token;

typedef struct nm_sentence {
    nomina_text passage;
    NM_ARRAY(nm_token) tokens;
    bool has_arcs;
    bool continues; /* it is the rest of a sentence that was too long to take whole */
} nm_sentence;

static inline nomina_text nm_token_text(const nm_sentence *sentence, size_t index)
{
    const nm_token *token = &sentence->tokens.items[index];
    return nm_text_slice(sentence->passage, token->start, token->end);
}

static inline bool nm_is_noun(nm_tag tag) { return tag <= NM_TAG_PROPER_NOUN; }
static inline bool nm_is_verb(nm_tag tag)
{
    return tag >= NM_TAG_VERB && tag <= NM_TAG_PAST_PARTICIPLE;
}

/* The Universal Dependencies name. */
const char *nm_tag_name(nm_tag tag);
/* From such a name, as far as it tells; NM_TAG_OTHER for one that is not known. */
nm_tag nm_tag_named(nomina_text name);
nm_function nm_function_named(nomina_text dependency);

/* Sets each token's bond from its tag, function and head. */
void nm_set_bonds_from_arcs(nm_sentence *sentence);

#endif
