#include "english/tokenizer.h"

#include "english/characters.h"
#include "english/word_scanner.h"

enum { COMFORTABLE_SENTENCE = NM_LONGEST_SENTENCE / 2 };

/* Moves past white space, and says whether it held a blank line. */
static bool skip_space(nomina_text text, size_t *position)
{
    size_t at = *position, line_ends = 0;
    while (at < text.length) {
        nm_character next = nm_character_at(text, at);
        if (next.kind != NM_SPACE)
            break;
        bool crlf = next.plain == '\r' && at + 1 < text.length && text.data[at + 1] == '\n';
        line_ends += next.plain == '\f' ? 2 : next.plain == '\n' || (next.plain == '\r' && !crlf);
        at += next.length;
    }
    *position = at;
    return line_ends > 1;
}

/* A run of the same mark is one token. */
static size_t punctuation_end(nomina_text text, size_t at)
{
    nm_character first = nm_character_at(text, at), next = first;
    do
        at += next.length;
    while (strchr(".-!?*=_~`", first.plain) && (next = nm_character_at(text, at)).length &&
           next.plain == first.plain);
    return at;
}

static bool add_token(nm_sentence *sentence, size_t start, size_t end, bool hyphen)
{
    return nm_array_push(&sentence->tokens,
                         (nm_token){.start = start, .end = end, .hyphen = hyphen, .head = NM_NONE});
}

/* Adds a word, its parts and hyphens if it has them, and its clitic. */
static bool add_word(nm_sentence *sentence, size_t *position)
{
    nm_scanned_word word = nm_scan_word(sentence->passage, *position);
    size_t start = *position;
    *position = word.end;
    for (size_t at = start; word.splits_at_hyphens && at < word.clitic;) {
        nm_character next = nm_character_at(sentence->passage, at);
        at += next.length;
        if (next.kind != NM_HYPHEN)
            continue;
        if (!add_token(sentence, start, at - next.length, false) ||
            !add_token(sentence, at - next.length, at, true))
            return false;
        skip_space(sentence->passage, &at);
        start = at;
    }
    return add_token(sentence, start, word.clitic, false) &&
           (word.clitic == word.end || add_token(sentence, word.clitic, word.end, false));
}

static bool is_among(nm_character character, const char *marks)
{
    return character.kind == NM_PUNCTUATION && strchr(marks, character.plain);
}

bool nm_next_sentence(nm_sentence *sentence, size_t *position)
{
    nomina_text text = sentence->passage;
    sentence->continues = *position && sentence->tokens.count >= NM_LONGEST_SENTENCE;
    sentence->tokens.count = 0;
    sentence->has_arcs = false;
    bool ending = false;
    for (size_t at = *position;; *position = at) {
        /* Most tokens are plain letters before one space. */
        size_t start = at + (at < text.length && text.data[at] == ' '), end = start;
        while (end < text.length && nm_is_letter(text.data[end]))
            end++;
        if (end > start && end < text.length && text.data[end] == ' ' && !ending &&
            sentence->tokens.count < NM_LONGEST_SENTENCE) {
            if (!add_token(sentence, start, at = end, false))
                return false;
            continue;
        }

        bool paragraph_ends = skip_space(text, &at);
        nm_character next = nm_character_at(text, at);
        bool closes = at == *position && is_among(next, ".!?)]\"'");
        if (at == text.length || sentence->tokens.count >= NM_LONGEST_SENTENCE ||
            (sentence->tokens.count && (paragraph_ends || (ending && !closes))))
            return true;
        if (nm_is_alphanumeric(next)) {
            if (!add_word(sentence, &at))
                return false;
            continue;
        }
        start = at;
        if (!add_token(sentence, start, at = punctuation_end(text, at), false))
            return false;
        ending |=
            is_among(next, sentence->tokens.count > COMFORTABLE_SENTENCE ? ".!?;:," : ".!?") &&
            !nm_is_digit(nm_character_at(text, at).plain);
    }
}
