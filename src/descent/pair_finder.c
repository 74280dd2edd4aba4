#include "descent/stages.h"
#include "english/given.h"
#include "english/tokenizer.h"
#include "taxonomy/terms.h"

typedef struct pair_finder {
    nm_thesaurus thesaurus;
    nm_lexicon lexicon;
} pair_finder;

/* A word, hyphens and all. */
typedef struct span {
    size_t start, end;
} span;

static bool open_finder(void *self, const nm_setup *setup, nomina_error *error)
{
    pair_finder *finder = self;
    return nm_open_chosen_thesaurus(&finder->thesaurus, setup, error) &&
           nm_lexicon_load(&finder->lexicon, setup->shelf, error);
}

static void free_scratch(void *scratch) { nm_array_free(&((nm_sentence *)scratch)->tokens); }

/* Look-up ignores case, so these would pass for acronyms (WHO, CAN) or for other senses. */
static bool is_function_word(nomina_text word)
{
    return word.length < 2 ||
           (nm_is_lower(word.data[1]) &&
            (word.length == 2
                 ? !nm_is_upper(word.data[0]) || nm_text_among(word, "in|as|at|no|an|he")
                 : nm_text_among(word, "who|will|can|may|all|are|was|has|its|not|"
                                       "and|but|for|the|they|these|those|does")));
}

static bool is_listed(const pair_finder *finder, nm_analysis *analysis, nomina_text word)
{
    return !is_function_word(word) &&
           nm_listed_word(&finder->thesaurus.taxonomy, word, &analysis->text) != NM_NONE;
}

static void add_pair(const pair_finder *finder, nm_analysis *analysis, const nm_sentence *sentence,
                     const span pair[2])
{
    nomina_word words[2];
    for (int i = 0; i < 2; i++) {
        nomina_text text = nm_text_slice(sentence->passage, pair[i].start, pair[i].end);
        words[i] = nm_english_word(&finder->lexicon, analysis, pair[i].start, pair[i].end,
                                   nm_likely_tag(&finder->lexicon, text, i, &analysis->text));
    }
    nomina_compound *compound = nm_add_compound(analysis, words, 2);
    if (compound)
        compound->sentence = nm_text_slice(sentence->passage, sentence->tokens.items[0].start,
                                           sentence->tokens.items[sentence->tokens.count - 1].end);
}

static void find_in_sentence(const pair_finder *finder, nm_analysis *analysis,
                             const nm_sentence *sentence)
{
    const nm_token *tokens = sentence->tokens.items;
    span last_two[2] = {{0}};
    size_t run = 0;
    for (size_t i = 0; i < sentence->tokens.count; i++) {
        size_t start = tokens[i].start;
        while (i + 2 < sentence->tokens.count && tokens[i + 1].hyphen)
            i += 2;
        if (is_listed(finder, analysis, nm_text_slice(sentence->passage, start, tokens[i].end))) {
            last_two[0] = last_two[1];
            last_two[1] = (span){start, tokens[i].end};
            run++;
            continue;
        }
        if (run == 2)
            add_pair(finder, analysis, sentence, last_two);
        run = 0;
    }
    if (run == 2)
        add_pair(finder, analysis, sentence, last_two);
}

static void find(const void *self, void *scratch, nm_analysis *analysis)
{
    nm_sentence *sentence = scratch;
    sentence->passage = analysis->passage->text;
    size_t position = 0;
    do {
        analysis->arena.failed |= !nm_next_sentence(sentence, &position);
        find_in_sentence(self, analysis, sentence);
    } while (sentence->tokens.count && !analysis->arena.failed);
}

static bool split(const void *self, void *scratch, nm_analysis *analysis, nomina_error *error)
{
    return nm_split_given(&((const pair_finder *)self)->lexicon, scratch, analysis, error);
}

const nm_stage nm_term_pair_finder = {.name = "term-pairs",
                                      .size = sizeof(pair_finder),
                                      .scratch_size = sizeof(nm_sentence),
                                      .open = open_finder,
                                      .free_scratch = free_scratch,
                                      .find = find,
                                      .split = split};
