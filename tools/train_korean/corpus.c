#include "corpus.h"

#include "korean/words.h"

typedef struct tokeniser {
    corpus *text;
    const nm_ko_segmenter *segmenter;
    nm_ko_letters letters;
    nm_ko_words words;
    nm_buffer verb;
} tokeniser;

/* An example is known to hold its headword, also where the segmenter would not have seen it. */
static void mark_headword(nm_ko_letters *letters, nomina_text headword)
{
    size_t length = nm_text_code_points(headword);
    for (size_t first = 0, end; first < letters->count; first = end) {
        end = nm_ko_eojeol_end(letters, first);
        size_t last = end;
        while (last > first && letters->items[last - 1].script == NM_KO_SYMBOL)
            last--;
        if (first + length > last ||
            !nm_text_equal(nm_ko_letters_text(letters, first, first + length), headword))
            continue;
        nomina_text tail = nm_ko_letters_text(letters, first + length, last);
        if (tail.length && nm_ko_case_of(tail) > NM_KO_GENITIVE && !nm_text_among(tail, "은|는|도"))
            continue;
        for (size_t i = first; i < last; i++)
            letters->items[i].tag = i == first           ? NM_KO_NOUN
                                    : i < first + length ? NM_KO_NOUN_INSIDE
                                                         : NM_KO_PARTICLE;
    }
}

/* The stem with 다. An ending that has become the stem's final consonant is taken off: 간, 갔. */
static nomina_text verb_term(tokeniser *reader, const nm_ko_word *word)
{
    const nm_ko_segmenter *segmenter = reader->segmenter;
    nomina_text stem = nm_ko_letters_text(&reader->letters, word->core, word->core_end);
    uint32_t known = nm_strings_find(segmenter->words, stem);
    uint32_t last = reader->letters.items[word->core_end - 1].key;
    bool is_stem = known != NM_NONE && segmenter->word_classes[known] & NM_KO_IS_STEM;
    nm_buffer_clear(&reader->verb);
    nm_buffer_add(&reader->verb,
                  nm_ko_letters_text(&reader->letters, word->core, word->core_end - 1));
    nm_ko_add_code_point(&reader->verb, is_stem ? last : nm_ko_open_syllable(last));
    nm_buffer_add_string(&reader->verb, "다");
    return nm_buffer_text(&reader->verb);
}

static token token_of(tokeniser *reader, const nm_ko_word *word, const passage *source)
{
    corpus *text = reader->text;
    const nm_ko_letters *letters = &reader->letters;
    bool is_noun = word->kind != NM_KO_VERB;
    nomina_text term =
        is_noun ? nm_ko_word_lemma(word, reader->segmenter, letters) : verb_term(reader, word);
    nomina_text tail = nm_ko_letters_text(letters, word->end, word->tail_end);
    nm_ids senses = dictionary_nouns(text->book, term);
    token made = {
        .term = nm_intern(&text->terms, term),
        .sense = is_noun && senses.count == 1 ? senses.items[0] : NM_NONE,
        .marked = word->tail == NM_KO_PARTICLE ? nm_ko_case_of(tail) : NM_KO_NO_CASE,
        .voice = word->tail == NM_KO_LIGHT_VERB ? nm_ko_voice_of(tail) : NM_KO_VOICES,
        .is_noun = is_noun,
        .ends_clause = !nm_ko_word_is_noun(word) || word->tail == NM_KO_COPULA,
        .continues_run = word->continues_run,
        .is_last = letters->items[word->tail_end].key == '.',
    };
    if (is_noun && is_example(source) && made.term == text->headword_terms.items[source->entry])
        made.sense = noun_of(text, source);
    made.guess = made.sense;
    return made;
}

static bool tokenise(tokeniser *reader, passage *source)
{
    corpus *text = reader->text;
    if (!nm_ko_letters_read(&reader->letters, source->text))
        return false;
    nm_ko_segment(reader->segmenter, &reader->letters, false);
    if (is_example(source) && noun_of(text, source) == source->entry)
        mark_headword(&reader->letters, text->book->entries.items[source->entry].headword);
    if (!nm_ko_words_collect(&reader->words, reader->segmenter, &reader->letters, false))
        return false;
    source->first_token = (uint32_t)text->tokens.count;
    source->token_count = (uint32_t)reader->words.count;
    for (size_t i = 0; i < reader->words.count; i++) {
        token next = token_of(reader, &reader->words.items[i], source);
        if (next.term == NM_NONE || !nm_array_push(&text->tokens, next))
            return false;
    }
    return true;
}

static bool seed_terms(corpus *text, const nm_strings *words)
{
    const dictionary *book = text->book;
    text->word_count = words->count;
    for (uint32_t word = 0; word < words->count; word++)
        if (nm_intern(&text->terms, nm_strings_get(words, word)) == NM_NONE)
            return false;
    for (size_t i = 0; i < book->entries.count; i++) {
        uint32_t noun = book->entries.items[i].noun;
        uint32_t term =
            nm_intern(&text->terms, book->entries.items[noun == NM_NONE ? i : noun].headword);
        if (term == NM_NONE || !nm_array_push(&text->headword_terms, term))
            return false;
    }
    return true;
}

static bool count_terms(corpus *text)
{
    for (uint32_t term = 0; term < text->terms.strings.count; term++)
        if (!nm_array_push(&text->frequencies, 0))
            return false;
    for (size_t i = 0; i < text->tokens.count; i++)
        text->frequencies.items[text->tokens.items[i].term]++;
    return true;
}

bool corpus_build(corpus *text, dictionary *book, const nm_ko_segmenter *segmenter)
{
    *text = (corpus){.book = book};
    tokeniser reader = {.text = text, .segmenter = segmenter};
    bool ok = seed_terms(text, segmenter->words);
    for (size_t i = 0; ok && i < book->passages.count; i++)
        if (book->passages.items[i].kind != SENTENCE_FRAME)
            ok = tokenise(&reader, &book->passages.items[i]);
    ok = ok && !reader.verb.failed && count_terms(text);
    nm_ko_letters_free(&reader.letters);
    nm_array_free(&reader.words);
    nm_buffer_free(&reader.verb);
    return ok;
}

void corpus_free(corpus *text)
{
    nm_interner_free(&text->terms);
    nm_array_free(&text->tokens);
    nm_array_free(&text->frequencies);
    nm_array_free(&text->headword_terms);
}
