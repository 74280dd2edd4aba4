#include "english/given.h"

#include "english/characters.h"
#include "english/tokenizer.h"

nomina_word nm_english_word(const nm_lexicon *lexicon, nm_analysis *analysis, size_t start,
                            size_t end, nm_tag tag)
{
    nomina_word word = {.start = start, .end = end, .pos = nm_tag_name(tag)};
    nomina_text text = nm_text_slice(analysis->passage->text, start, end);
    word.plural = nm_lemmatise(lexicon, text, tag, &analysis->text);
    word.lemma = nm_keep_text(analysis);
    return word;
}

void nm_merge_listed_words(const nm_lexicon *lexicon, nm_analysis *analysis,
                           nomina_compound *compound)
{
    for (size_t first = 0, last; first < compound->word_count; first = last + 1) {
        for (last = first; compound->words[last].joins_next && last + 1 < compound->word_count;)
            last++;
        bool phrasal = last > first && nm_is_particle(compound->words[last].lemma);
        if (last == first || (last - first == 1 && compound->word_count == 2 && !phrasal))
            continue;
        nm_buffer *phrase = nm_begin_text(analysis);
        for (size_t i = first; i <= last; i++) {
            nm_buffer_add_string(phrase, i > first ? "-" : "");
            nm_buffer_add_folded(phrase, compound->words[i].lemma);
        }
        if (phrasal || nm_lists_noun(lexicon, nm_buffer_text(phrase))) {
            nm_merge_words(analysis, compound, first, last);
            last = first;
        }
    }
}

typedef struct spans {
    nomina_word words[NOMINA_MOST_WORDS];
    size_t count;
} spans;

static bool add_span(spans *spans, nomina_text text, size_t start, size_t end, nomina_error *error)
{
    if (spans->count == NOMINA_MOST_WORDS)
        return nm_fail(error, NOMINA_BAD_INPUT,
                       "\"%.*s...\" has more than %d words; for running text, use `analyze`",
                       NM_SHOW(nm_text_prefix(text, 40)), NOMINA_MOST_WORDS);
    spans->words[spans->count++] = (nomina_word){.start = start, .end = end};
    return true;
}

static bool split_at_tabs(spans *spans, nomina_text text, nomina_error *error)
{
    for (nomina_text rest = text, cell; nm_text_next_field(&rest, '\t', &cell);) {
        cell = nm_text_trim(cell);
        size_t start = (size_t)(cell.data - text.data);
        if (cell.length && !add_span(spans, text, start, start + cell.length, error))
            return false;
    }
    return true;
}

/* Punctuation and clitics are passed over, and underscores separate words. */
static bool split_tokens(spans *spans, nm_sentence *sentence, nomina_error *error)
{
    nomina_text text = sentence->passage;
    size_t position = 0;
    do {
        if (!nm_next_sentence(sentence, &position))
            return nm_no_memory(error);
        for (size_t i = 0; i < sentence->tokens.count; i++) {
            nomina_text rest = nm_token_text(sentence, i), word;
            if (sentence->tokens.items[i].hyphen)
                spans->words[spans->count - 1].joins_next = true;
            if (!nm_is_alphanumeric(nm_character_at(rest, 0)))
                continue;
            while (nm_text_next_field(&rest, '_', &word)) {
                size_t start = (size_t)(word.data - text.data);
                if (word.length && !add_span(spans, text, start, start + word.length, error))
                    return false;
            }
        }
    } while (sentence->tokens.count);
    return true;
}

bool nm_split_given(const nm_lexicon *lexicon, nm_sentence *sentence, nm_analysis *analysis,
                    nomina_error *error)
{
    nomina_text text = sentence->passage = analysis->passage->text;
    spans spans;
    spans.count = 0;
    if (!(memchr(text.data, '\t', text.length) ? split_at_tabs(&spans, text, error)
                                               : split_tokens(&spans, sentence, error)))
        return false;
    if (spans.count == 0)
        return nm_fail(error, NOMINA_BAD_INPUT, "\"%.*s\" has no words",
                       NM_SHOW(nm_text_prefix(text, 40)));
    for (size_t i = 0; i < spans.count; i++) {
        nomina_word span = spans.words[i];
        nm_tag tag = nm_likely_tag(lexicon, nm_text_slice(text, span.start, span.end),
                                   i + 1 == spans.count, &analysis->text);
        spans.words[i] = nm_english_word(lexicon, analysis, span.start, span.end, tag);
        spans.words[i].joins_next = span.joins_next;
    }
    nomina_compound *compound = nm_add_compound(analysis, spans.words, spans.count);
    if (compound)
        nm_merge_listed_words(lexicon, analysis, compound);
    return true;
}
