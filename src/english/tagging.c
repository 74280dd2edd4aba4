#include "english/tagging.h"

#include "english/tokenizer.h"

bool nm_english_load(nm_english *english, nm_shelf *shelf, nomina_error *error)
{
    return nm_lexicon_load(&english->lexicon, shelf, error) &&
           nm_tagger_load(&english->tagger, shelf, error);
}

void nm_tagging_start(nm_tagging *tagging, const nm_passage *passage)
{
    tagging->passage = passage;
    tagging->position = 0;
    tagging->sentence.passage = passage->text;
    tagging->failed = false;
}

static bool take_given_tokens(nm_tagging *tagging)
{
    const nm_passage *passage = tagging->passage;
    nm_sentence *sentence = &tagging->sentence;
    sentence->tokens.count = 0;
    sentence->has_arcs = true;
    sentence->continues = false;
    for (size_t *i = &tagging->position; *i < passage->token_count; ++*i) {
        const nomina_token *given = &passage->tokens[*i];
        nm_token token = {given->start, given->end, .head = (uint32_t)given->head - 1,
                          .lemma = given->lemma};
        token.hyphen = *i > 0 && *i + 1 < passage->token_count && given[-1].end == given->start &&
                       given->end == given[1].start &&
                       nm_text_is(nm_text_slice(passage->text, given->start, given->end), "-");
        sentence->has_arcs &= given->dependency.data && given->pos.data;
        if (!nm_array_push(&sentence->tokens, token))
            return false;
    }
    return true;
}

/* The given tag wins. Where that makes two nouns neighbours and the tagger saw otherwise, it has no
 * opinion worth keeping on whether they are bound, and they are. */
static void apply_given_tags(nm_sentence *sentence, const nomina_token *given)
{
    bool noun_follows = false, overruled_follows = false;
    for (size_t i = sentence->tokens.count; i-- > 0;) {
        nm_token *token = &sentence->tokens.items[i];
        nm_tag tag = given[i].pos.data ? nm_tag_named(given[i].pos) : token->tag;
        bool overruled = sentence->has_arcs || nm_is_noun(tag) != nm_is_noun(token->tag);
        if (overruled || strcmp(nm_tag_name(tag), nm_tag_name(token->tag)) != 0)
            token->tag = tag == NM_TAG_NOUN && nm_text_ends_with(nm_token_text(sentence, i), "s")
                             ? NM_TAG_PLURAL_NOUN
                             : tag;
        if (nm_is_noun(tag) && noun_follows && (overruled || overruled_follows))
            token->bond = NM_BOND_MODIFIER;
        if (given[i].dependency.data)
            token->function = nm_function_named(given[i].dependency);
        noun_follows = nm_is_noun(tag);
        overruled_follows = overruled;
    }
    if (sentence->has_arcs)
        nm_set_bonds_from_arcs(sentence);
}

bool nm_tagging_next(const nm_english *english, nm_tagging *tagging, bool whole)
{
    nm_sentence *sentence = &tagging->sentence;
    const nomina_token *given = tagging->passage->tokens;
    bool ok = given ? take_given_tokens(tagging) : nm_next_sentence(sentence, &tagging->position);
    if (ok && sentence->tokens.count && !sentence->has_arcs)
        ok = (tagging->memory || (tagging->memory = nm_tagger_memory_new())) &&
             nm_tag_sentence(&english->tagger, &english->lexicon, tagging->memory, sentence, whole);
    if (ok && given)
        apply_given_tags(sentence, given);
    tagging->failed = !ok;
    return ok && sentence->tokens.count;
}

void nm_tagging_free(nm_tagging *tagging)
{
    nm_array_free(&tagging->sentence.tokens);
    nm_tagger_memory_free(tagging->memory);
}
