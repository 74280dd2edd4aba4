#include "english/lexicon.h"

#include "english/characters.h"

bool nm_lexicon_load(nm_lexicon *lexicon, nm_shelf *shelf, nomina_error *error)
{
    const nm_model *model = nm_wordnet_model(shelf, error);
    bool ok = model != NULL;
    for (nm_wordnet_pos pos = 0; ok && pos < NM_WORDNET_POS_COUNT; pos++)
        ok = nm_wordnet_load(&lexicon->parts[pos], model, pos, error);
    return ok;
}

static void close_wraps(nm_buffer *text, size_t start)
{
    size_t kept = start;
    for (size_t i = start; i < text->length; i++)
        if (!nm_is_space(text->data[i]) || kept == start ||
            (text->data[kept - 1] != '-' && text->data[kept - 1] != ' '))
            text->data[kept++] = (char)(nm_is_space(text->data[i]) ? ' ' : text->data[i]);
    text->length = kept;
}

void nm_add_spelling(nm_buffer *spelling, nomina_text token)
{
    size_t start = spelling->length;
    nm_buffer_add_folded(spelling, token);
    close_wraps(spelling, start);
}

/* The likeliest of the words that a form may be, or NM_NONE. By SemCor's counts "years" is "year"
 * and "gas" is not "Ga"; a tie goes to the form itself, unless it is known to be inflected. */
static uint32_t likeliest_word(const nm_wordnet *part, nomina_text form, bool inflected)
{
    uint32_t words[NM_MOST_BASE_FORMS], best = NM_NONE, best_count = 0;
    size_t count = nm_wordnet_base_forms(part, form, words);
    if (count == 1)
        return words[0];
    for (size_t i = 0; i < count; i++) {
        if (inflected && nm_text_equal(nm_strings_get(&part->taxonomy.words, words[i]), form))
            continue;
        uint32_t seen = nm_wordnet_tag_count(part, words[i]);
        if (best == NM_NONE || seen > best_count) {
            best = words[i];
            best_count = seen;
        }
    }
    return best;
}

static bool is_name(const nm_wordnet *nouns, uint32_t word)
{
    nm_ids senses = nm_lists_get(&nouns->taxonomy.senses, word);
    return senses.count && nouns->capitalised[senses.items - nouns->taxonomy.senses.items];
}

static bool has_inner_capital(nomina_text token)
{
    for (size_t i = 1; i < token.length; i++)
        if (nm_is_upper(token.data[i]) && token.data[i - 1] != ' ')
            return true;
    return token.length && nm_is_upper(token.data[0]) &&
           (token.length == 1 || token.data[1] == '-' || nm_is_digit(token.data[token.length - 1]));
}

static bool ends_with_any(nomina_text text, const char *const *suffixes)
{
    while (*suffixes && !nm_text_ends_with(text, *suffixes))
        suffixes++;
    return *suffixes;
}

/* For a noun that WordNet lacks. */
static bool strip_plural(nm_buffer *lemma)
{
    nomina_text form = nm_buffer_text(lemma);
    if (form.length < 3 || !nm_text_ends_with(form, "s") ||
        ends_with_any(form, (const char *const[]){"ss", "us", "is", "'s", NULL}))
        return false;
    if (form.length > 4 && nm_text_ends_with(form, "ies")) {
        lemma->length -= 3;
        nm_buffer_add_char(lemma, 'y');
    } else {
        lemma->length -= 1 + ends_with_any(form, (const char *const[]){"sses", "xes", "ches",
                                                                       "shes", "viruses", NULL});
    }
    return true;
}

static void set_text(nm_buffer *buffer, nomina_text text)
{
    buffer->length = 0;
    nm_buffer_add(buffer, text);
    close_wraps(buffer, 0);
}

static bool lemmatise_noun(const nm_wordnet *nouns, nomina_text token, nm_tag tag, nm_buffer *lemma)
{
    nomina_text form = nm_buffer_text(lemma);
    bool symbol = has_inner_capital(token);
    uint32_t itself = symbol ? nm_strings_find(&nouns->taxonomy.words, form) : NM_NONE;
    /* Plurals that have become words of their own. */
    uint32_t word = nm_text_among(form, "data|media|people|goods|arms|customs|clothes")
                        ? nm_strings_find(&nouns->taxonomy.words, form)
                        : likeliest_word(nouns, form, false);
    if (symbol &&
        (word == NM_NONE || token.length <= 3 || is_name(nouns, word) || is_name(nouns, itself))) {
        set_text(lemma, token);
        return tag == NM_TAG_PLURAL_NOUN && strip_plural(lemma);
    }
    if (word == NM_NONE)
        return tag == NM_TAG_PLURAL_NOUN && strip_plural(lemma);
    nomina_text base = nm_strings_get(&nouns->taxonomy.words, word);
    bool inflected = !nm_text_equal(base, form);
    if (inflected)
        set_text(lemma, base);
    return inflected;
}

bool nm_lemmatise(const nm_lexicon *lexicon, nomina_text token, nm_tag tag, nm_buffer *lemma)
{
    nm_buffer_clear(lemma);
    if (tag == NM_TAG_PROPER_NOUN) {
        set_text(lemma, token);
        return false;
    }
    nm_add_spelling(lemma, token);
    if (nm_is_noun(tag))
        return lemmatise_noun(&lexicon->parts[NM_WORDNET_NOUN], token, tag, lemma);
    if (!nm_is_verb(tag))
        return false;
    const nm_wordnet *verbs = &lexicon->parts[NM_WORDNET_VERB];
    uint32_t word = likeliest_word(verbs, nm_buffer_text(lemma), tag != NM_TAG_VERB);
    nomina_text base = nm_strings_get(&verbs->taxonomy.words, word);
    bool inflected = word != NM_NONE && !nm_text_equal(base, nm_buffer_text(lemma));
    if (inflected)
        set_text(lemma, base);
    return inflected;
}

nm_tag nm_likely_tag(const nm_lexicon *lexicon, nomina_text token, bool is_head, nm_buffer *scratch)
{
    const nm_wordnet *nouns = &lexicon->parts[NM_WORDNET_NOUN];
    const nm_wordnet *adjectives = &lexicon->parts[NM_WORDNET_ADJECTIVE];
    nm_buffer_clear(scratch);
    nm_add_spelling(scratch, token);
    nomina_text form = nm_buffer_text(scratch);
    uint64_t number;
    if (nm_text_to_unsigned(form, 10, &number))
        return NM_TAG_NUMBER;
    uint32_t noun = likeliest_word(nouns, form, false);
    uint32_t adjective = is_head ? NM_NONE : nm_strings_find(&adjectives->taxonomy.words, form);
    if (adjective != NM_NONE && (noun == NM_NONE || nm_wordnet_tag_count(adjectives, adjective) >
                                                        3 * nm_wordnet_tag_count(nouns, noun) + 3))
        return NM_TAG_ADJECTIVE;
    if (nm_character_at(token, 0).kind == NM_UPPER && !has_inner_capital(token) &&
        (noun == NM_NONE || is_name(nouns, noun)))
        return NM_TAG_PROPER_NOUN;
    return nm_text_ends_with(form, "s") ? NM_TAG_PLURAL_NOUN : NM_TAG_NOUN;
}
