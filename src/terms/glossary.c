#include "analysis/naming.h"
#include "terms/collect.h"

/* Beyond this ratio the closed word is one of its own: "carpet" is no "car pet". */
enum { MOST_CLOSED_PER_OPEN = 20 };

typedef struct addition {
    nm_glossary *glossary;
    nm_buffer *text;
    const nm_phrase *phrase;
    const nm_term_word *words;
    const nm_span *spans;
    nm_id_array ids;  /* of the spans that have been added */
    uint32_t example; /* NM_NONE until a term needs it */
} addition;

static void count(nm_tally *tally, uint32_t document)
{
    tally->frequency += tally->frequency < UINT32_MAX;
    tally->documents += tally->last_document != document;
    tally->last_document = document;
}

/* Whether the span has capitals as a heading does. In "ENGINE OIL" they stay, since a word that is
 * taken for a symbol would be left alone with them. */
static bool is_title_case(const addition *adding, const nm_span *span)
{
    bool all_common = true, shouted = false;
    for (const nm_term_word *word = adding->words + span->first; word <= adding->words + span->last;
         word++) {
        if (!nm_is_upper(word->text.data[0]))
            return false;
        all_common &= word->common;
        shouted |= word->common && word->text.length > 1 && nm_is_upper(word->text.data[1]);
    }
    return all_common || !shouted;
}

static bool has_regular_plural(const nm_term_word *word)
{
    return word->plural && nm_to_lower(word->text.data[word->text.length - 1]) == 's';
}

/* As a dictionary would list it: with a singular head, and capitals only where they belong. Other
 * plurals stay, since a lemma is only a guess: "pylori" is no "pylorus". */
static void add_citation_word(const addition *adding, const nm_span *span, size_t index)
{
    const nm_term_word *word = &adding->words[index];
    nm_buffer *text = adding->text;
    size_t start = text->length;
    nm_add_word_text(text, word->text, ' ');
    if (text->failed)
        return;
    if (word->common && (word->opens_sentence || is_title_case(adding, span)))
        for (size_t i = start; i < text->length; i++)
            text->data[i] = nm_to_lower(text->data[i]);
    if (index < span->last || !has_regular_plural(word))
        return;
    /* The lemma is folded, so the word's own spelling is kept where only an "s" goes. */
    nomina_text written = nm_text_slice(nm_buffer_text(text), start, text->length);
    if (nm_text_code_points(written) == nm_text_code_points(word->lemma) + 1) {
        text->length--;
    } else if (word->common) {
        text->length = start;
        nm_buffer_add(text, word->lemma);
    }
}

enum { AS_WRITTEN, CITATION_FORM, KEY };

static uint32_t keep_form(addition *adding, const nm_span *span, int form)
{
    nm_buffer *text = adding->text;
    text->length = 0;
    for (size_t i = span->first; i <= span->last; i++) {
        const nm_term_word *word = &adding->words[i];
        if (form == AS_WRITTEN)
            nm_add_word_text(text, word->text, ' ');
        else if (form == CITATION_FORM)
            add_citation_word(adding, span, i);
        else
            nm_buffer_add(text, word->lemma);
        if (i < span->last)
            nm_buffer_add(text, form == KEY ? NM_TEXT(" ") : word->gap);
    }
    return text->failed ? NM_NONE
                        : nm_interner_append(&adding->glossary->texts, nm_buffer_text(text));
}

static bool describe_variant(addition *adding, const nm_span *span, nm_variant *variant)
{
    const nm_term_word *head = &adding->words[span->last];
    variant->word_count = (uint8_t)(span->last - span->first + 1);
    variant->opens_sentence = adding->words[span->first].opens_sentence;
    variant->plural = head->plural;
    variant->stays_plural = head->plural && !has_regular_plural(head);
    return (variant->text = keep_form(adding, span, AS_WRITTEN)) != NM_NONE &&
           keep_form(adding, span, CITATION_FORM) != NM_NONE &&
           keep_form(adding, span, KEY) != NM_NONE;
}

static bool count_variant(addition *adding, const nm_span *span, nm_term *term)
{
    nm_glossary *glossary = adding->glossary;
    uint64_t *id = nm_map_put(&glossary->variant_ids, span->spelling ^ (span->hash >> 1));
    if (!id || (!*id && !nm_array_push(&glossary->variants, (nm_variant){.next = term->variants})))
        return false;
    if (!*id) {
        *id = glossary->variants.count;
        term->variants = (uint32_t)*id - 1;
    }
    nm_variant *variant = &glossary->variants.items[*id - 1];
    /* Inside a sentence, a capital is the word's own. */
    bool better = variant->opens_sentence && !adding->words[span->first].opens_sentence;
    return (variant->frequency++ && !better) || describe_variant(adding, span, variant);
}

static bool set_example(addition *adding, nm_term *term)
{
    nm_interner *texts = &adding->glossary->texts;
    if (adding->example == NM_NONE &&
        ((adding->example = nm_interner_append(texts, adding->phrase->example)) == NM_NONE ||
         nm_interner_append(texts, adding->phrase->doc) == NM_NONE))
        return false;
    term->example = adding->example;
    return true;
}

static bool list_nested(addition *adding, const nm_span *span, uint32_t id)
{
    for (size_t i = 0; i < adding->ids.count; i++)
        if (adding->spans[i].first >= span->first &&
            !nm_array_push(&adding->glossary->nested, (nm_membership){id, adding->ids.items[i]}))
            return false;
    return true;
}

/* The example is the first sentence in which the term stands alone, else the first of all. */
static bool count_open(addition *adding, const nm_span *span, uint32_t id)
{
    nm_term *term = &adding->glossary->terms.items[id];
    uint32_t length = 1U << (span->last - span->first);
    count(&term->open, adding->glossary->document);
    if (!(term->lengths & length) && !list_nested(adding, span, id))
        return false;
    term->lengths |= length;
    term->leading += span->first == 0;
    if (!span->listable)
        return true;
    bool better_example = !term->listable || (span->alone && !term->alone);
    term->listable++;
    term->alone += span->alone;
    return !better_example || set_example(adding, term);
}

static bool add_span(addition *adding, const nm_span *span)
{
    nm_glossary *glossary = adding->glossary;
    uint64_t *slot = nm_map_put(&glossary->term_ids, span->hash);
    if (!slot || (!*slot && !nm_array_push(&glossary->terms, (nm_term){.variants = NM_NONE})))
        return false;
    *slot = *slot ? *slot : glossary->terms.count;
    uint32_t id = (uint32_t)*slot - 1;
    nm_term *term = &glossary->terms.items[id];
    bool closed = span->first == span->last;
    count(&term->any, glossary->document);
    return (closed || count_open(adding, span, id)) &&
           (!(closed || span->listable) || count_variant(adding, span, term)) &&
           nm_array_push(&adding->ids, id);
}

bool nm_glossary_add(nm_glossary *glossary, nm_harvest *harvest)
{
    addition adding = {.glossary = glossary, .text = &harvest->keys, .spans = harvest->spans.items};
    bool ok = true;
    for (size_t i = 0; ok && i < harvest->phrases.count; i++) {
        const nm_phrase *phrase = adding.phrase = &harvest->phrases.items[i];
        if (i == 0 || phrase->doc.data != phrase[-1].doc.data) {
            uint64_t name = nm_text_hash(phrase->doc);
            glossary->document += name != glossary->document_name;
            glossary->document_name = name;
        }
        adding.words = harvest->words.items + phrase->first_word;
        adding.ids.count = 0;
        adding.example = NM_NONE;
        for (size_t span = 0; ok && span < phrase->span_count; span++)
            ok = add_span(&adding, &adding.spans[span]);
        adding.spans += phrase->span_count;
    }
    nm_array_free(&adding.ids);
    glossary->noun_pairs += harvest->noun_pairs;
    harvest->noun_pairs = harvest->phrases.count = harvest->words.count = harvest->spans.count = 0;
    nm_arena_reset(&harvest->arena);
    return ok;
}

const nm_term *nm_glossary_find(const nm_glossary *glossary, uint64_t hash)
{
    const uint64_t *id = nm_map_find(&glossary->term_ids, hash);
    return id ? &glossary->terms.items[*id - 1] : NULL;
}

bool nm_counts_closed(const nm_term *term)
{
    return term->any.frequency - term->open.frequency <=
           (uint64_t)MOST_CLOSED_PER_OPEN * term->open.frequency;
}

void nm_glossary_free(nm_glossary *glossary)
{
    nm_map_free(&glossary->term_ids);
    nm_map_free(&glossary->variant_ids);
    nm_array_free(&glossary->terms);
    nm_array_free(&glossary->variants);
    nm_array_free(&glossary->nested);
    nm_interner_free(&glossary->texts);
}
