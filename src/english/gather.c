#include "english/gather.h"

enum { LONGEST_COUNTED_WORD = 48 };

/* The lemma of a verb that WordNet lacks, by the usual endings of such verbs: "phosphorylated". */
static void guess_verb_lemma(nm_buffer *lemma)
{
    nomina_text form = nm_buffer_text(lemma);
    size_t cut = nm_text_ends_with(form, "ing") ? 3
                 : nm_text_ends_with(form, "ed") || nm_text_ends_with(form, "es")
                     ? 2
                     : nm_text_ends_with(form, "s") && !nm_text_ends_with(form, "ss");
    if (!cut || form.length < cut + 4)
        return;
    lemma->length -= cut;
    nomina_text end = nm_text_slice(form, lemma->length - 2, lemma->length);
    if (cut == 2 && end.data[1] == 'i')
        lemma->data[lemma->length - 1] = 'y';
    else if (cut > 1 &&
             nm_text_among(
                 end,
                 "at|iz|is|yz|ys|os|as|us|uc|nc|iv|lv|ag|rg|ur|ar|in|od|id|ud|ut|bl|pl|gl|cl|ib"))
        nm_buffer_add_char(lemma, 'e');
    else if (cut > 1 && end.data[0] == end.data[1] && !strchr("lsfz", end.data[0]))
        lemma->length--;
}

/* Counts want more than results do: "marine" for "Marines", and the lemmas of a field's own verbs.
 */
static void lemmatise(nm_gatherer *gatherer, const nm_lexicon *lexicon, nomina_text form,
                      nm_tag tag)
{
    nm_buffer *lemma = &gatherer->lemma;
    if (tag == NM_TAG_PROPER_NOUN && nm_text_ends_with(form, "s")) {
        nm_buffer_clear(lemma);
        nm_add_spelling(lemma, form);
        nomina_text plural = nm_buffer_text(lemma);
        if (plural.length > 3 && !nm_lists_noun(lexicon, plural) &&
            nm_lists_noun(lexicon, nm_text_slice(plural, 0, plural.length - 1))) {
            lemma->length--;
            return;
        }
    }
    if (nm_lemmatise(lexicon, form, tag, lemma) || !nm_is_verb(tag) ||
        nm_lists_verb(lexicon, nm_buffer_text(lemma)))
        return;
    if (nm_text_among(nm_buffer_text(lemma), "'s|'re|s")) {
        nm_buffer_clear(lemma);
        nm_buffer_add_string(lemma, "be");
    }
    guess_verb_lemma(lemma);
}

static bool find_lemmas(nm_gatherer *gatherer, const nm_lexicon *lexicon,
                        const nm_sentence *sentence)
{
    nm_arena_reset(&gatherer->arena);
    if (!nm_array_reserve(&gatherer->lemmas, sentence->tokens.count))
        return false;
    for (size_t i = 0; i < sentence->tokens.count; i++) {
        const nm_token *token = &sentence->tokens.items[i];
        gatherer->lemmas.items[i] = NM_TEXT("");
        if ((token->tag > NM_TAG_ADJECTIVE && token->tag != NM_TAG_ADPOSITION) ||
            token->end - token->start > LONGEST_COUNTED_WORD)
            continue;
        if (!token->lemma.data)
            lemmatise(gatherer, lexicon, nm_token_text(sentence, i), token->tag);
        nm_buffer_clear(&gatherer->folded);
        nm_buffer_add_folded(&gatherer->folded,
                             token->lemma.data ? token->lemma : nm_buffer_text(&gatherer->lemma));
        gatherer->lemmas.items[i] =
            nm_arena_copy(&gatherer->arena, nm_buffer_text(&gatherer->folded));
    }
    return !gatherer->arena.failed && !gatherer->lemma.failed && !gatherer->folded.failed;
}

static nomina_text tag_word(nm_tag tag)
{
    return tag == NM_TAG_PROPER_NOUN ? NM_TEXT("propn")
           : nm_is_noun(tag)         ? NM_TEXT("noun")
           : nm_is_verb(tag)         ? NM_TEXT("verb")
           : tag == NM_TAG_ADJECTIVE ? NM_TEXT("adj")
                                     : NM_TEXT("adp");
}

/* The kind of pair that token `i` makes with a noun just after it, at `*second`;
 * NM_TUPLE_KIND_COUNT for none. */
static nm_tuple_kind pair_at(const nm_sentence *sentence, size_t i, size_t *second)
{
    const nm_token *tokens = sentence->tokens.items, *first = &tokens[i];
    bool possessive = nm_is_noun(first->tag) && tokens[i + 1].tag == NM_TAG_PARTICLE &&
                      tokens[i + 1].start == first->end;
    *second = i + 1 + (possessive || tokens[i + 1].hyphen);
    if (*second >= sentence->tokens.count || !nm_is_noun(tokens[*second].tag))
        return NM_TUPLE_KIND_COUNT;
    if (*second > i + 1)
        return possessive ? NM_POSSESSIVE : NM_HYPHENATED;
    bool ends_phrase = tokens[*second].bond == NM_BOND_NONE;
    if (first->bond == NM_BOND_MODIFIER)
        return ends_phrase &&
                       (i == 0 || (tokens[i - 1].bond == NM_BOND_NONE && !tokens[i - 1].hyphen))
                   ? NM_NOUN_NOUN
                   : NM_NOUN_NOUN_NEXT;
    return first->tag == NM_TAG_ADJECTIVE && ends_phrase ? NM_ADJECTIVE_NOUN : NM_TUPLE_KIND_COUNT;
}

/* "the" stands for any definite word or possessor. */
static nomina_text noun_form(const nm_sentence *sentence, size_t noun)
{
    enum { LONGEST_PHRASE = 8 };
    const nm_token *tokens = sentence->tokens.items;
    if (tokens[noun].tag == NM_TAG_PLURAL_NOUN)
        return NM_TEXT("plural");
    for (size_t i = noun; i-- && noun - i < LONGEST_PHRASE;) {
        const nm_token *token = &tokens[i];
        if (token->tag == NM_TAG_DETERMINER)
            return nm_text_among(nm_token_text(sentence, i), "a|an|each|every|another")
                       ? NM_TEXT("a")
                       : NM_TEXT("the");
        if (token->function == NM_FUNCTION_POSSESSOR ||
            (token->function == NM_FUNCTION_CASE && token->tag == NM_TAG_PARTICLE))
            return NM_TEXT("the");
        if (token->function != NM_FUNCTION_ADJECTIVAL && token->function != NM_FUNCTION_COMPOUND &&
            token->bond == NM_BOND_NONE && token->tag != NM_TAG_ADVERB && !token->hyphen)
            break;
    }
    return NM_TEXT("bare");
}

void nm_gather(nm_gatherer *gatherer, const nm_lexicon *lexicon, const nm_sentence *sentence,
               nm_counter *counter)
{
    counter->failed |= !find_lemmas(gatherer, lexicon, sentence);
    const nomina_text *lemmas = gatherer->lemmas.items;
    for (size_t i = 0, second; !counter->failed && i < sentence->tokens.count; i++) {
        if (lemmas[i].length == 0)
            continue;
        nm_counter_add(counter, NM_WORD_TAG, lemmas[i], tag_word(sentence->tokens.items[i].tag), 1);
        const nm_token *token = &sentence->tokens.items[i];
        if (token->tag <= NM_TAG_PLURAL_NOUN && token->bond == NM_BOND_NONE)
            nm_counter_add(counter, NM_NOUN_FORM, lemmas[i], noun_form(sentence, i), 1);
        if (i + 1 == sentence->tokens.count)
            break;
        nm_tuple_kind kind = pair_at(sentence, i, &second);
        if (kind != NM_TUPLE_KIND_COUNT && lemmas[second].length)
            nm_counter_add(counter, kind, lemmas[i], lemmas[second], 1);
    }
    if (!counter->failed)
        nm_gather_tuples(gatherer, lexicon, sentence, counter);
}

void nm_gatherer_free(nm_gatherer *gatherer)
{
    nm_array_free(&gatherer->lemmas);
    nm_arena_free(&gatherer->arena);
    nm_buffer_free(&gatherer->lemma);
    nm_buffer_free(&gatherer->folded);
}
