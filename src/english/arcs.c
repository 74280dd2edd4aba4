/* Bonds from a dependency tree. */
#include "english/sentence.h"

/* No compound is longer, hyphens and conjuncts included. */
enum { FARTHEST_HEAD = 4 * NOMINA_MOST_WORDS };

static bool is_modifier(const nm_sentence *sentence, size_t i)
{
    const nm_token *tokens = sentence->tokens.items, *token = &tokens[i];
    return token->function == NM_FUNCTION_COMPOUND && nm_is_noun(token->tag) && token->head > i &&
           token->head < sentence->tokens.count && nm_is_noun(tokens[token->head].tag);
}

/* The first token of the name that token `i` carries on ("Lovelace", the "2" of "type 2"), or `i`.
 */
static size_t name_start(const nm_sentence *sentence, size_t i)
{
    const nm_token *token = &sentence->tokens.items[i];
    bool carries_on = token->head < i && i - token->head <= 6 &&
                      nm_is_noun(sentence->tokens.items[token->head].tag) &&
                      (token->function == NM_FUNCTION_FLAT ||
                       (token->tag == NM_TAG_NUMBER && token->function == NM_FUNCTION_ADJECTIVAL));
    return carries_on ? token->head : i;
}

/* Marks what lies between a modifier and its head: its conjuncts, and adjectives of the head. */
static void bond_span(nm_sentence *sentence, size_t modifier)
{
    nm_token *tokens = sentence->tokens.items;
    size_t head = tokens[modifier].head, last = modifier;
    tokens[modifier].bond = NM_BOND_MODIFIER;
    for (size_t i = modifier + 1; i < head && i < modifier + FARTHEST_HEAD; i++) {
        bool conjunct = tokens[i].function == NM_FUNCTION_CONJUNCT && tokens[i].head == modifier &&
                        nm_is_noun(tokens[i].tag);
        if (conjunct || name_start(sentence, i) == modifier) {
            tokens[last].bond = conjunct ? NM_BOND_SHARED : NM_BOND_NAME;
            tokens[last = i].bond = NM_BOND_MODIFIER;
        } else if (tokens[i].function == NM_FUNCTION_ADJECTIVAL && tokens[i].head == head) {
            tokens[i].bond = NM_BOND_INSIDE;
        }
    }
}

void nm_set_bonds_from_arcs(nm_sentence *sentence)
{
    nm_token *tokens = sentence->tokens.items;
    for (size_t i = 0; i < sentence->tokens.count; i++) {
        size_t head = tokens[i].head;
        bool inside = tokens[i].function == NM_FUNCTION_ADJECTIVAL && head > i &&
                      head < sentence->tokens.count && is_modifier(sentence, head);
        tokens[i].bond = inside ? NM_BOND_INSIDE : NM_BOND_NONE;
        if (name_start(sentence, i) < i && tokens[i - 1].tag != NM_TAG_PUNCTUATION)
            tokens[i - 1].bond = NM_BOND_NAME;
    }
    for (size_t i = 0; i < sentence->tokens.count; i++)
        if (is_modifier(sentence, i))
            bond_span(sentence, i);
}
