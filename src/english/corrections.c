#include "english/corrections.h"

enum { RECALLED_WORDS = 1 << 15, DOMINANCE = 2, RAREST_NOUN_USE = 6 };

typedef struct nm_recalled_word {
    uint64_t key;     /* a hash of the token and its tag */
    uint32_t counted; /* its lemma among the counted words */
    bool inflected, may_be_noun, often_modifier;
    uint8_t lemma_length; /* more than `lemma` holds, if it did not fit */
    char lemma[16];
} recalled_word;

bool nm_corrector_load(nm_corrector *corrector, const nm_lexicon *lexicon, nm_shelf *shelf,
                       nomina_error *error)
{
    const nm_model *counts = nm_counts_model(shelf, NULL, error);
    if (!counts || !nm_counts_load_words(&corrector->words, counts, error))
        return false;
    corrector->lexicon = lexicon;
    corrector->noun = nm_strings_find(&corrector->words, NM_TEXT("noun"));
    corrector->proper_noun = nm_strings_find(&corrector->words, NM_TEXT("propn"));
    return nm_counts_load(&corrector->tags, counts, NM_WORD_TAG, error) &&
           nm_counts_load(&corrector->compounds, counts, NM_NOUN_NOUN, error) &&
           nm_counts_load(&corrector->adjective_phrases, counts, NM_ADJECTIVE_NOUN, error);
}

void nm_word_memory_free(nm_word_memory *memory)
{
    free(memory->words);
    nm_buffer_free(&memory->text);
}

static const recalled_word *recall(const nm_corrector *corrector, nm_word_memory *memory,
                                   nomina_text token, nm_tag tag)
{
    static const recalled_word unknown = {.counted = NM_NONE, .lemma_length = UINT8_MAX};
    if (!memory->words && !(memory->words = calloc(RECALLED_WORDS, sizeof *memory->words)))
        return &unknown;
    uint64_t key = nm_text_hash(token) + tag;
    recalled_word *word = &memory->words[key % RECALLED_WORDS];
    if (word->key == key)
        return word;
    *word = (recalled_word){.key = key};
    word->may_be_noun = tag == NM_TAG_ADJECTIVE && nm_likely_tag(corrector->lexicon, token, false,
                                                                 &memory->text) == NM_TAG_NOUN;
    word->inflected = nm_lemmatise(corrector->lexicon, token, tag, &memory->text);
    nomina_text lemma = nm_buffer_text(&memory->text);
    word->counted = nm_strings_find(&corrector->words, lemma);
    word->may_be_noun &= nm_pairs_count(&corrector->tags, word->counted, corrector->noun) >=
                         nm_pairs_first_total(&corrector->tags, word->counted) / RAREST_NOUN_USE;
    word->often_modifier =
        (uint64_t)DOMINANCE * nm_pairs_first_total(&corrector->compounds, word->counted) >
        nm_pairs_first_total(&corrector->adjective_phrases, word->counted);
    word->lemma_length = (uint8_t)NM_MIN(lemma.length, (size_t)UINT8_MAX);
    memcpy(word->lemma, lemma.data, NM_MIN(lemma.length, sizeof word->lemma));
    memory->failed |= memory->text.failed;
    return word;
}

nomina_text nm_recall_lemma(const nm_corrector *corrector, nm_word_memory *memory,
                            nomina_text token, nm_tag tag, bool *inflected)
{
    const recalled_word *word =
        tag == NM_TAG_PROPER_NOUN ? NULL : recall(corrector, memory, token, tag);
    if (word && word->lemma_length <= sizeof word->lemma) {
        *inflected = word->inflected;
        return (nomina_text){word->lemma, word->lemma_length};
    }
    *inflected = nm_lemmatise(corrector->lexicon, token, tag, &memory->text);
    memory->failed |= memory->text.failed || (word && !memory->words);
    return nm_buffer_text(&memory->text);
}

static recalled_word word_at(const nm_corrector *corrector, nm_word_memory *memory,
                             const nm_sentence *sentence, size_t i)
{
    nm_tag tag = sentence->tokens.items[i].tag;
    return *recall(corrector, memory, nm_token_text(sentence, i),
                   tag == NM_TAG_PROPER_NOUN ? NM_TAG_NOUN : tag);
}

static bool wordnet_lists_pair(const nm_lexicon *lexicon, nm_buffer *phrase,
                               const nm_sentence *sentence, size_t i)
{
    nm_buffer_clear(phrase);
    nm_buffer_add_folded(phrase, nm_token_text(sentence, i));
    nm_buffer_add_char(phrase, ' ');
    nm_buffer_add_folded(phrase, nm_token_text(sentence, i + 1));
    phrase->length -= sentence->tokens.items[i + 1].tag == NM_TAG_PLURAL_NOUN &&
                      nm_text_ends_with(nm_buffer_text(phrase), "s");
    return nm_lists_noun(lexicon, nm_buffer_text(phrase));
}

static void make_modifier(nm_token *token)
{
    token->tag = NM_TAG_NOUN;
    token->bond = NM_BOND_MODIFIER;
}

/* The dictionary knows terms that the treebanks are too small to hold: "baking" in "baking soda"
 * and "olive" in "olive oil" are nouns, and "solar" in "solar panel factory" belongs inside. */
static void bind_if_listed(const nm_corrector *corrector, nm_word_memory *memory,
                           nm_sentence *sentence, size_t i, bool may_retag)
{
    nm_token *token = &sentence->tokens.items[i];
    bool noun = may_retag && (token->tag == NM_TAG_ING_VERB ||
                              word_at(corrector, memory, sentence, i).may_be_noun);
    if (!(noun || token[1].bond == NM_BOND_MODIFIER) ||
        !wordnet_lists_pair(corrector->lexicon, &memory->text, sentence, i))
        return;
    if (noun)
        make_modifier(token);
    else
        token->bond = NM_BOND_INSIDE;
}

/* The tagger's verdict on a pair over a whole corpus is surer than its verdict in one sentence. */
static void bind_if_attested(const nm_corrector *corrector, nm_word_memory *memory,
                             nm_sentence *sentence, size_t i)
{
    enum { ATTESTED = 4 };
    recalled_word first = word_at(corrector, memory, sentence, i);
    if (!first.often_modifier)
        return;
    uint32_t second = word_at(corrector, memory, sentence, i + 1).counted;
    uint32_t seen = nm_pairs_count(&corrector->compounds, first.counted, second);
    if (seen >= ATTESTED &&
        seen / DOMINANCE > nm_pairs_count(&corrector->adjective_phrases, first.counted, second))
        make_modifier(&sentence->tokens.items[i]);
}

/* "follow-up" before a noun is one noun, whatever its parts look like. */
static void bind_if_phrasal(const nm_lexicon *lexicon, nm_buffer *spelling, nm_sentence *sentence,
                            size_t i)
{
    nm_token *token = &sentence->tokens.items[i];
    if (i + 3 >= sentence->tokens.count || !nm_is_noun(token[3].tag) ||
        !nm_is_particle(nm_token_text(sentence, i + 2)))
        return;
    nm_buffer_clear(spelling);
    nm_add_spelling(spelling, nm_text_slice(sentence->passage, token->start, token[2].end));
    if (!nm_lists_noun(lexicon, nm_buffer_text(spelling)))
        return;
    token->tag = NM_TAG_NOUN;
    token->bond = NM_BOND_NAME;
    make_modifier(&token[2]);
}

/* Whether a verb or a noun that the tagger took for a common one has a capital, and no long word
 * lacks one. */
static bool is_headline(const nm_sentence *sentence)
{
    enum { LONGEST_SMALL_WORD = 4 };
    bool shows = false;
    for (size_t i = 0; i < sentence->tokens.count; i++) {
        nomina_text word = nm_token_text(sentence, i);
        nm_tag tag = sentence->tokens.items[i].tag;
        if (nm_is_lower(word.data[0]) &&
            (word.length > LONGEST_SMALL_WORD || tag <= NM_TAG_ADJECTIVE))
            return false;
        shows |=
            i > 0 && nm_is_upper(word.data[0]) && (tag <= NM_TAG_PLURAL_NOUN || nm_is_verb(tag));
    }
    return shows;
}

/* A capital says nothing in a headline, or in "Fish markets are open". */
static void reconsider_names(const nm_corrector *corrector, nm_word_memory *memory,
                             nm_sentence *sentence)
{
    nm_token *tokens = sentence->tokens.items;
    size_t count = sentence->tokens.count;
    size_t doubted =
        is_headline(sentence) ? count : count > 1 && tokens[1].tag != NM_TAG_PROPER_NOUN;
    for (size_t i = 0; i < doubted; i++) {
        if (tokens[i].tag != NM_TAG_PROPER_NOUN || tokens[i].bond == NM_BOND_NAME ||
            (i > 0 && tokens[i - 1].bond == NM_BOND_NAME))
            continue;
        recalled_word word = word_at(corrector, memory, sentence, i);
        /* Words such as "bridge" are also in many names, which a headline's capitals do not show.
         */
        uint64_t as_noun = nm_pairs_count(&corrector->tags, word.counted, corrector->noun);
        uint64_t as_name = nm_pairs_count(&corrector->tags, word.counted, corrector->proper_noun);
        if (as_noun > (doubted > 1 ? as_name : DOMINANCE * as_name))
            tokens[i].tag = word.inflected ? NM_TAG_PLURAL_NOUN : NM_TAG_NOUN;
    }
}

void nm_correct_tags(const nm_corrector *corrector, nm_word_memory *memory, nm_sentence *sentence,
                     bool may_retag)
{
    if (may_retag)
        reconsider_names(corrector, memory, sentence);
    for (size_t i = 0; i + 1 < sentence->tokens.count; i++) {
        const nm_token *token = &sentence->tokens.items[i];
        if (token[1].hyphen && may_retag)
            bind_if_phrasal(corrector->lexicon, &memory->text, sentence, i);
        if (!nm_is_noun(token[1].tag))
            continue;
        if (token->tag == NM_TAG_ING_VERB || token->tag == NM_TAG_ADJECTIVE)
            bind_if_listed(corrector, memory, sentence, i, may_retag);
        bool unbound =
            token->tag == NM_TAG_NOUN && token->bond != NM_BOND_MODIFIER && !sentence->has_arcs;
        if ((unbound || (token->tag == NM_TAG_ADJECTIVE && may_retag)) &&
            token[1].tag != NM_TAG_PROPER_NOUN)
            bind_if_attested(corrector, memory, sentence, i);
    }
}

bool nm_is_usual_pair(const nm_corrector *corrector, nm_word_memory *memory,
                      const nm_sentence *sentence, size_t modifier, size_t head)
{
    enum { ATTESTED = 2, RAREST_SHARE = 2000 };
    uint32_t second = word_at(corrector, memory, sentence, head).counted;
    uint64_t seen = nm_pairs_count(&corrector->compounds,
                                   word_at(corrector, memory, sentence, modifier).counted, second);
    return seen >= ATTESTED &&
           seen * RAREST_SHARE >= nm_pairs_second_total(&corrector->compounds, second);
}
