/* Universal Dependencies trees to tags, functions and bonds. */
#include "io/files.h"
#include "treebank.h"

bool treebank_add(treebank *treebank, gold_words *words, nomina_error *error)
{
    gold_sentence sentence = {nm_arena_new(&treebank->arena, gold_word, words->count),
                              words->count};
    words->count = 0;
    if (sentence.count == 0)
        return true;
    if (treebank->arena.failed || !nm_array_push(&treebank->sentences, sentence))
        return nm_no_memory(error);
    memcpy(sentence.words, words->items, sentence.count * sizeof *sentence.words);
    return true;
}

static nm_tag tag_of(nomina_text universal, nomina_text penn)
{
    nm_tag tag = nm_tag_named(universal);
    if (tag == NM_TAG_NOUN && nm_text_ends_with(penn, "S"))
        return NM_TAG_PLURAL_NOUN;
    if (tag == NM_TAG_VERB && nm_text_among(penn, "VBG|VBN"))
        return nm_text_is(penn, "VBG") ? NM_TAG_ING_VERB : NM_TAG_PAST_PARTICIPLE;
    return tag;
}

static bool read_word(treebank *treebank, nomina_text line, gold_words *words)
{
    enum { ID, FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS, MISC, COLUMN_COUNT };
    nomina_text columns[COLUMN_COUNT] = {0}, rest = nm_arena_copy(&treebank->arena, line);
    for (size_t i = 0; i < COLUMN_COUNT; i++)
        nm_text_next_field(&rest, '\t', &columns[i]);
    uint64_t head;
    if (!columns[MISC].data || !nm_text_to_unsigned(columns[HEAD], 10, &head))
        return true;
    if (words->count &&
        (columns[FORM].data[0] == '\'' || nm_text_starts_with(columns[FORM], "’") ||
         nm_text_among(columns[FORM], "n't|n’t")) &&
        !nm_text_is(columns[UPOS], "PUNCT"))
        words->items[words->count - 1].space_after = false;
    gold_word word = {columns[FORM],
                      columns[LEMMA],
                      columns[DEPREL],
                      columns[XPOS],
                      .space_after = !strstr(columns[MISC].data, "SpaceAfter=No"),
                      .tag = tag_of(columns[UPOS], columns[XPOS]),
                      .function = nm_function_named(columns[DEPREL]),
                      .head = (uint32_t)head - 1};
    return nm_array_push(words, word);
}

static bool read_stream(void *context, nm_stream *stream, nomina_error *error)
{
    treebank *treebank = context;
    gold_words words = {0};
    nomina_text line = NM_TEXT("");
    bool ok = true;
    while (ok && line.data && (ok = nm_stream_line(stream, &line, error)))
        if (line.length == 0) {
            for (size_t i = 0; i < words.count; i++)
                if (words.items[i].head >= words.count)
                    words.items[i].head = NM_NONE;
            ok = treebank_add(treebank, &words, error);
        } else if (line.data[0] != '#') {
            ok = read_word(treebank, line, &words) || nm_no_memory(error);
        }
    nm_array_free(&words);
    return ok;
}

static bool set_bonds(gold_sentence sentence)
{
    nm_sentence tokens = {0};
    bool ok = nm_array_reserve(&tokens.tokens, sentence.count);
    for (size_t i = 0; ok && i < sentence.count; i++) {
        const gold_word *word = &sentence.words[i];
        tokens.tokens.items[tokens.tokens.count++] =
            (nm_token){.tag = word->tag, .function = word->function, .head = word->head};
    }
    nm_set_bonds_from_arcs(&tokens);
    for (size_t i = 0; i < tokens.tokens.count; i++)
        sentence.words[i].bond = tokens.tokens.items[i].bond;
    nm_array_free(&tokens.tokens);
    return ok;
}

bool read_dependencies(treebank *treebank, const char *path, nomina_error *error)
{
    size_t first = treebank->sentences.count;
    bool ok = nm_files_visit(path, NULL, read_stream, treebank, error);
    for (size_t i = first; ok && i < treebank->sentences.count; i++)
        ok = set_bonds(treebank->sentences.items[i]) || nm_no_memory(error);
    return ok;
}
