#include "english/lexeme.h"

#include "base/random.h"
#include "english/characters.h"

nomina_text nm_token_form(const nm_sentence *sentence, size_t index)
{
    nomina_text text = nm_token_text(sentence, index);
    if (sentence->tokens.items[index].hyphen)
        return NM_TEXT("-");
    if (text.length <= 3 && nm_character_at(text, 0).plain == '-')
        return NM_TEXT("--");
    size_t start = text.length - NM_MIN(text.length, (size_t)NM_LONGEST_FORM);
    while (nm_is_continuation_byte(text.data[start]))
        start++;
    return nm_text_slice(text, start, text.length);
}

void nm_spell_form(nomina_text form, nm_buffer *spelling)
{
    nm_buffer_clear(spelling);
    nm_character first = nm_character_at(form, 0);
    if (first.kind == NM_PUNCTUATION && first.length == form.length)
        nm_buffer_add_char(spelling, first.plain);
    else
        nm_add_spelling(spelling, form);
    for (size_t i = 0; i < spelling->length; i++)
        if (nm_is_digit(spelling->data[i]))
            spelling->data[i] = '0';
}

static uint16_t hashed_row(uint64_t feature, uint64_t value)
{
    return (uint16_t)(NM_OWN_ROWS + nm_mix(nm_mix(feature) + value) % NM_OWN_ROWS);
}

/* The first few runs of capitals, small letters, digits and marks: "IL-2" is "XX-9". */
static uint64_t shape_of(nomina_text form)
{
    uint64_t shape = 0;
    unsigned previous = 0, run = 0;
    nm_character next;
    for (size_t at = 0; at < form.length && shape <= UINT32_MAX; at += next.length) {
        next = nm_character_at(form, at);
        if (next.kind == NM_MARK || next.kind == NM_SPACE)
            continue;
        unsigned symbol = nm_is_alphanumeric(next) ? next.kind + 1 : (unsigned char)next.plain;
        run = symbol == previous ? run + 1 : 1;
        if (run == 1 || (run == 2 && next.kind == NM_UPPER))
            shape = shape << 8 | symbol;
        previous = symbol;
    }
    return shape;
}

/* 0 if the form cannot be this part of speech; else how common it is as one, and if inflected. */
static uint64_t standing_in(const nm_wordnet *part, nomina_text spelling)
{
    uint32_t words[NM_MOST_BASE_FORMS], seen = 0, level = 1;
    size_t count = nm_wordnet_base_forms(part, spelling, words);
    if (count == 0)
        return 0;
    for (size_t i = 0; i < count; i++)
        seen += nm_wordnet_tag_count(part, words[i]);
    for (; seen && level < 5; seen /= 5)
        level++;
    bool listed = nm_text_equal(nm_strings_get(&part->taxonomy.words, words[0]), spelling);
    return 4 * level + 2 * listed + (count > listed);
}

/* "IL-2-dependent" behaves as "dependent" does. */
static nomina_text last_part(nomina_text word)
{
    const char *hyphen = word.length > 1 ? memrchr(word.data, '-', word.length - 1) : NULL;
    return hyphen ? nm_text_slice(word, (size_t)(hyphen - word.data) + 1, word.length) : word;
}

nm_standings nm_standings_of(const nm_lexicon *lexicon, nomina_text spelling)
{
    nm_standings standings;
    for (nm_wordnet_pos pos = 0; pos < NM_WORDNET_POS_COUNT; pos++)
        standings.of[pos] = (uint8_t)standing_in(&lexicon->parts[pos], last_part(spelling));
    return standings;
}

nm_lexeme nm_lexeme_of(const nm_lexicon *lexicon, const nm_vocabulary *vocabulary, nomina_text form,
                       nm_buffer *spelling)
{
    nm_spell_form(form, spelling);
    nomina_text word = nm_buffer_text(spelling);
    nm_lexeme lexeme = {.word = nm_strings_find(&vocabulary->words, word)};
    uint16_t *row = lexeme.rows;
    *row++ = lexeme.word < NM_OWN_ROWS ? (uint16_t)lexeme.word : hashed_row(0, 0);
    *row++ = hashed_row(1, shape_of(form));
    for (size_t length = 2; length <= 4; length++)
        *row++ = hashed_row(
            length, word.length <= length
                        ? 0
                        : nm_text_hash(nm_text_slice(word, word.length - length, word.length)));
    nm_standings standings = vocabulary->standings && lexeme.word != NM_NONE
                                 ? vocabulary->standings[lexeme.word]
                                 : nm_standings_of(lexicon, word);
    for (nm_wordnet_pos pos = 0; pos < NM_WORDNET_POS_COUNT; pos++)
        *row++ = hashed_row(5 + pos, standings.of[pos]);
    nomina_text part = last_part(word);
    if (lexeme.word == NM_NONE && part.length < word.length && part.length > 2)
        lexeme.word = nm_strings_find(&vocabulary->words, part);
    return lexeme;
}
