#include "english/tagging.h"

#include "english/tokenizer.h"

bool nm_english_load(nm_english *english, nm_shelf *shelf, nomina_error *error)
{
    return nm_lexicon_load(&english->lexicon, shelf, error);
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
    for (; tagging->position < passage->token_count; tagging->position++) {
        const nomina_token *given = &passage->tokens[tagging->position];
        nm_token token = {given->start,
                          given->end,
                          nm_tag_named(given->pos),
                          nm_function_named(given->dependency),
                          .head = (uint32_t)given->head - 1,
                          .lemma = given->lemma};
        sentence->has_arcs &= given->dependency.data != NULL;
        if (!nm_array_push(&sentence->tokens, token))
            return false;
    }
    return true;
}

bool nm_tagging_next(const nm_english *english, nm_tagging *tagging, bool whole)
{
    (void)english, (void)whole;
    tagging->failed =
        !(tagging->passage->tokens ? take_given_tokens(tagging)
                                   : nm_next_sentence(&tagging->sentence, &tagging->position));
    return !tagging->failed && tagging->sentence.tokens.count;
}

void nm_tagging_free(nm_tagging *tagging)
{
    nm_array_free(&tagging->sentence.tokens);
    nm_buffer_free(&tagging->text);
}
