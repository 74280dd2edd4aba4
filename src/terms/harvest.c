#include "terms/collect.h"

/* A longer span counts only as a whole compound; a shorter word is too often a pair by chance. */
enum { LONGEST_NESTED = 6, SHORTEST_CLOSED = 6, EXAMPLE_MARGIN = 160 };

/* These point or count, and so make no term: "other pumps", "the same valve". */
#define POINTING_ADJECTIVES                                                                        \
    "other|such|same|many|much|more|most|less|least|few|fewer|several|own|various|certain|"        \
    "following|former|latter|next|last|previous|further|additional|different|similar|only|"        \
    "respective|numerous|enough|present|above"

typedef struct layout {
    const nomina_word *words;
    size_t count, first_proper; /* the words before that one are adjectives in front */
    const char *sentence;
    bool adjectives;
    size_t key_starts[NOMINA_MOST_WORDS + 1], text_starts[NOMINA_MOST_WORDS + 1];
} layout;

static bool is_noun(const nomina_word *word)
{
    return strcmp(word->pos, "NOUN") == 0 || strcmp(word->pos, "PROPN") == 0;
}

static bool is_bare_number(const nomina_word *word)
{
    return !word->joins_next && strcmp(word->pos, "NUM") == 0;
}

static void close_gaps(nm_buffer *key, size_t start)
{
    size_t end = key->length;
    key->length = start;
    for (size_t i = start; i < end; i++)
        if (key->data[i] != ' ' && key->data[i] != '-')
            key->data[key->length++] = key->data[i];
}

static uint64_t hash_between(const nm_buffer *text, size_t start, size_t end)
{
    return nm_text_hash(nm_text_slice(nm_buffer_text(text), start, end)) >> 1;
}

uint64_t nm_term_hash(nm_buffer *key)
{
    close_gaps(key, 0);
    return hash_between(key, 0, key->length);
}

static bool add_word(nm_harvest *harvest, layout *phrase, size_t i)
{
    const nomina_word *word = &phrase->words[i];
    bool last = i + 1 == phrase->count;
    nm_buffer *keys = &harvest->keys;
    size_t start = phrase->key_starts[i] = keys->length;
    nm_buffer_add_folded(keys, word->lemma);
    nm_term_word kept = {
        .text = word->text,
        .lemma = nm_arena_copy(&harvest->arena,
                               nm_text_slice(nm_buffer_text(keys), start, keys->length)),
        .gap = nm_text_of(last || word[1].start == word->end ? ""
                          : word->joins_next                 ? "-"
                                                             : " "),
        .plural = word->plural,
        .opens_sentence = word->text.data - phrase->sentence <= 1 /* after a bracket or a quote */};
    kept.common = nm_text_equal(kept.lemma, word->lemma);
    close_gaps(keys, start);
    phrase->key_starts[i + 1] = keys->length;
    phrase->text_starts[i] = harvest->spellings.length;
    nm_buffer_add(&harvest->spellings, kept.text);
    nm_buffer_add(&harvest->spellings, kept.gap);
    harvest->noun_pairs += i > phrase->first_proper && is_noun(word) && is_noun(word - 1);
    return nm_array_push(&harvest->words, kept);
}

/* A span ends in a noun and cuts no hyphenated word in two. */
static bool is_span(const layout *phrase, size_t first, size_t last)
{
    const nomina_word *words = phrase->words;
    if (first == last)
        return is_noun(&words[last]) && words[last].text.length >= SHORTEST_CLOSED;
    if (last + 1 == phrase->count && first == phrase->first_proper)
        return true;
    return last - first < LONGEST_NESTED && is_noun(&words[last]) &&
           !(first && words[first - 1].joins_next) &&
           !(last + 1 < phrase->count && words[last].joins_next);
}

static bool add_span(nm_harvest *harvest, const layout *phrase, size_t first, size_t last)
{
    const nomina_word *words = phrase->words;
    bool in_front = first < phrase->first_proper;
    nm_span span = {
        .hash =
            hash_between(&harvest->keys, phrase->key_starts[first], phrase->key_starts[last + 1]),
        .spelling = hash_between(&harvest->spellings, phrase->text_starts[first],
                                 phrase->text_starts[last] + words[last].text.length),
        .first = (uint8_t)first,
        .last = (uint8_t)last,
        .alone = last + 1 == phrase->count && (first == 0 || first == phrase->first_proper)};
    span.listable = phrase->adjectives || (!in_front && (span.alone || is_noun(&words[first])));
    return nm_array_push(&harvest->spans, span);
}

/* The sentence, or in a long one the words around the compound. */
static nomina_text example_of(const nomina_compound *compound)
{
    nomina_text sentence = compound->sentence.data ? compound->sentence : compound->text;
    size_t start = (size_t)(compound->text.data - sentence.data),
           end = start + compound->text.length;
    if (sentence.length <= compound->text.length + 2 * EXAMPLE_MARGIN)
        return sentence;
    size_t from = start - NM_MIN(start, (size_t)EXAMPLE_MARGIN);
    size_t to = NM_MIN(sentence.length, end + EXAMPLE_MARGIN);
    while (from && from < start && !nm_is_space(sentence.data[from - 1]))
        from++;
    while (to < sentence.length && to > end && !nm_is_space(sentence.data[to]))
        to--;
    return nm_text_slice(sentence, from, to);
}

/* Even without `adjectives`, the nearest one is counted, to show that "artery disease" hardly
 * stands without "coronary". */
static layout lay_out(const nomina_compound *compound, bool adjectives)
{
    size_t proper = 0, first;
    while (compound->words[proper].end <= compound->start)
        proper++;
    /* "90 mm Hg" is a measurement, of which the unit may be a term. */
    while (proper + 1 < compound->word_count && is_bare_number(&compound->words[proper]))
        proper++;
    for (first = proper; first && (adjectives || first == proper); first--)
        if (nm_text_among(compound->words[first - 1].text, POINTING_ADJECTIVES) ||
            is_bare_number(&compound->words[first - 1]))
            break;
    if (!adjectives && proper + 1 == compound->word_count)
        first = proper;
    return (layout){.words = compound->words + first,
                    .count = compound->word_count - first,
                    .first_proper = proper - first,
                    .sentence =
                        (compound->sentence.data ? compound->sentence : compound->text).data,
                    .adjectives = adjectives};
}

static bool add_phrase(nm_harvest *harvest, const nomina_compound *compound, bool adjectives)
{
    layout phrase = lay_out(compound, adjectives);
    size_t first_word = harvest->words.count, first_span = harvest->spans.count;
    harvest->keys.length = harvest->spellings.length = 0;
    bool ok = true;
    for (size_t i = 0; ok && i < phrase.count; i++)
        ok = add_word(harvest, &phrase, i);
    if (!ok || harvest->keys.failed || harvest->spellings.failed || harvest->arena.failed)
        return false;
    /* The spans inside a span come before it. */
    for (size_t last = 0; last < phrase.count; last++)
        for (size_t first = last + 1; ok && first-- > 0;)
            ok = !is_span(&phrase, first, last) || add_span(harvest, &phrase, first, last);
    nm_phrase kept = {compound->doc, example_of(compound), first_word,
                      harvest->spans.count - first_span};
    return ok && (!kept.span_count || nm_array_push(&harvest->phrases, kept));
}

bool nm_harvest_add(nm_harvest *harvest, const nm_analysis *analysis, bool adjectives)
{
    for (size_t i = 0; i < analysis->compounds.count; i++)
        if (!add_phrase(harvest, &analysis->compounds.items[i], adjectives))
            return false;
    return true;
}

void nm_harvest_free(nm_harvest *harvest)
{
    nm_array_free(&harvest->phrases);
    nm_array_free(&harvest->words);
    nm_array_free(&harvest->spans);
    nm_arena_free(&harvest->arena);
    nm_buffer_free(&harvest->keys);
    nm_buffer_free(&harvest->spellings);
}
