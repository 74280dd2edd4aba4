/* Runs of bound tokens to compounds. */
#include "english/finder.h"

#include "corpus/counts.h"
#include "english/given.h"
#include "english/tagging.h"

typedef struct finder {
    nm_english english;
    nm_strings words;
    nm_pairs compounds, adjective_phrases;
} finder;

/* A word of a compound: one token, or the several of a name. */
typedef struct run_word {
    size_t first, last;
} run_word;

typedef struct run {
    run_word words[NOMINA_MOST_WORDS];
    size_t count; /* may be more than `words` holds */
    size_t end;   /* the token after it */
} run;

typedef struct search {
    const finder *finder;
    const nm_lexicon *lexicon;
    nm_analysis *analysis;
    const nm_sentence *sentence;
    nm_token *tokens;
    size_t count;
    bool in_long_run; /* at the end of the last sentence */
} search;

static size_t next_word(const search *search, size_t i)
{
    return i + 1 + (i + 1 < search->count && search->tokens[i + 1].hyphen);
}

static bool is_noun_at(const search *search, size_t i)
{
    return i < search->count && nm_is_noun(search->tokens[i].tag);
}

/* More nouns in a row than any compound has are a list or debris, however the tagger binds them. */
static void skip_long_runs(search *search)
{
    bool carried = search->in_long_run && search->sentence->continues;
    for (size_t first = 0, end; first < search->count; first = end + 1, carried = false) {
        for (end = first; is_noun_at(search, end);)
            end++;
        bool too_long = end - first > NOMINA_MOST_WORDS || carried;
        search->analysis->skipped += too_long && !carried;
        search->in_long_run = too_long && end == search->count;
        for (size_t i = first; too_long && i < end; i++)
            search->tokens[i].tag = NM_TAG_OTHER;
    }
}

static bool wordnet_lists_pair(const search *search, size_t first, size_t second)
{
    nm_buffer *phrase = &search->analysis->text;
    const nm_token *tokens = search->tokens;
    nm_buffer_clear(phrase);
    nm_buffer_add_folded(phrase, nm_token_text(search->sentence, first));
    nm_buffer_add_char(phrase, ' ');
    nm_buffer_add_folded(phrase, nm_token_text(search->sentence, second));
    phrase->length -=
        tokens[second].tag == NM_TAG_PLURAL_NOUN && nm_text_ends_with(nm_buffer_text(phrase), "s");
    return nm_lists_noun(search->lexicon, nm_buffer_text(phrase));
}

/* The dictionary knows terms that the treebanks are too small to hold: "baking" in "baking soda"
 * and "olive" in "olive oil" are nouns, and "solar" in "solar panel factory" belongs inside. */
static void bind_listed_pairs(search *search)
{
    bool may_retag = !search->analysis->passage->tokens;
    for (size_t i = 0; i + 1 < search->count; i++) {
        nm_token *token = &search->tokens[i];
        bool gerund = token->tag == NM_TAG_ING_VERB, adjective = token->tag == NM_TAG_ADJECTIVE;
        if (!(gerund || adjective) || !is_noun_at(search, i + 1) ||
            !wordnet_lists_pair(search, i, i + 1))
            continue;
        if (may_retag &&
            (gerund || nm_likely_tag(search->lexicon, nm_token_text(search->sentence, i), false,
                                     &search->analysis->text) == NM_TAG_NOUN)) {
            token->tag = NM_TAG_NOUN;
            token->bond = NM_BOND_MODIFIER;
        } else if (token[1].bond == NM_BOND_MODIFIER) {
            token->bond = NM_BOND_INSIDE;
        }
    }
}

static uint32_t counted_word(const search *search, size_t i)
{
    nm_buffer *lemma = &search->analysis->text;
    nm_lemmatise(search->lexicon, nm_token_text(search->sentence, i), NM_TAG_PLURAL_NOUN, lemma);
    return nm_strings_find(&search->finder->words, nm_buffer_text(lemma));
}

/* The tagger's verdict on a pair over a whole corpus is surer than its verdict in one sentence. */
static void bind_attested_pairs(search *search)
{
    enum { ATTESTED = 4, DOMINANCE = 2 };
    const finder *finder = search->finder;
    for (size_t i = 0; i + 1 < search->count; i++) {
        nm_token *token = &search->tokens[i];
        bool unbound = token->tag == NM_TAG_NOUN && token->bond != NM_BOND_MODIFIER;
        if (!(unbound || (token->tag == NM_TAG_ADJECTIVE && !search->analysis->passage->tokens)) ||
            token[1].tag > NM_TAG_PLURAL_NOUN)
            continue;
        uint32_t first = counted_word(search, i);
        if (nm_pairs_first_total(&finder->compounds, first) * DOMINANCE <
            nm_pairs_first_total(&finder->adjective_phrases, first))
            continue;
        uint32_t second = counted_word(search, i + 1);
        uint64_t seen = nm_pairs_count(&finder->compounds, first, second);
        if (seen >= ATTESTED && seen > DOMINANCE * (uint64_t)nm_pairs_count(
                                                       &finder->adjective_phrases, first, second)) {
            token->tag = NM_TAG_NOUN;
            token->bond = NM_BOND_MODIFIER;
        }
    }
}

static bool may_be_inside(const nm_token *token)
{
    return token->tag >= NM_TAG_ING_VERB && token->tag <= NM_TAG_NUMBER &&
           token->bond != NM_BOND_NONE;
}

/* The longest run from token `first` that ends in a noun. */
static run run_from(const search *search, size_t first)
{
    run run = {.end = first + 1};
    const nm_token *tokens = search->tokens;
    for (size_t i = first, count = 0; i < search->count; i = next_word(search, i)) {
        run_word word = {i, i};
        if (!is_noun_at(search, i) && !may_be_inside(&tokens[i]))
            break;
        while (tokens[i].bond == NM_BOND_NAME && next_word(search, i) < search->count &&
               (is_noun_at(search, next_word(search, i)) ||
                tokens[next_word(search, i)].tag == NM_TAG_NUMBER))
            word.last = i = next_word(search, i);
        if (count < NOMINA_MOST_WORDS)
            run.words[count] = word;
        count++;
        if (is_noun_at(search, word.first)) {
            run.count = count;
            run.end = i + 1;
        }
        if (tokens[i].bond != NM_BOND_MODIFIER && tokens[i].bond != NM_BOND_INSIDE)
            break;
    }
    return run;
}

/* An adjective and a noun alone make no compound. */
static bool has_noun_modifier(const search *search, const run *run)
{
    bool found = false;
    for (size_t i = 0; i + 1 < run->count; i++)
        found |= is_noun_at(search, run->words[i].first);
    return found;
}

static nomina_word word_of(const search *search, run_word span)
{
    const nm_token *first = &search->tokens[span.first], *last = &search->tokens[span.last];
    nm_tag tag = nm_is_verb(first->tag) ? NM_TAG_ADJECTIVE : first->tag;
    nomina_word word =
        nm_english_word(search->lexicon, search->analysis, first->start, last->end, tag);
    if (first == last && first->lemma.data && tag == first->tag)
        word.lemma = first->lemma;
    word.joins_next = next_word(search, span.last) > span.last + 1;
    return word;
}

/* The first token of the adjectives before token `i`, "insulin-dependent" whole; at most `room`. */
static size_t adjectives_before(const search *search, size_t i, size_t room)
{
    for (; i && room; room--) {
        bool hyphen = i > 1 && search->tokens[i - 1].hyphen;
        if (!hyphen && search->tokens[i - 1].tag != NM_TAG_ADJECTIVE)
            break;
        i -= 1 + hyphen;
    }
    return i;
}

static void add_compound(const search *search, const run *run, bool shared)
{
    nomina_word words[NOMINA_MOST_WORDS];
    size_t count = 0, first = run->words[0].first;
    if (run->count > NOMINA_MOST_WORDS) {
        search->analysis->skipped++;
        return;
    }
    bool is_compound = has_noun_modifier(search, run), phrases = search->analysis->phrases;
    if (!is_compound && !phrases)
        return;
    for (size_t i = phrases ? adjectives_before(search, first, NOMINA_MOST_WORDS - run->count)
                            : first;
         i < first; i = next_word(search, i))
        words[count++] = word_of(search, (run_word){i, i});
    for (size_t i = 0; i < run->count; i++)
        words[count++] = word_of(search, run->words[i]);
    words[count - 1].joins_next = false;
    nomina_compound *compound = nm_add_compound(search->analysis, words, count);
    if (!compound)
        return;
    compound->start = words[count - (is_compound ? run->count : 1)].start;
    compound->shares_head = shared;
    compound->sentence = nm_text_slice(search->sentence->passage, search->tokens[0].start,
                                       search->tokens[search->count - 1].end);
    nm_merge_listed_words(search->lexicon, search->analysis, compound);
}

static bool is_among(const search *search, size_t i, const char *words)
{
    return i < search->count && nm_text_among(nm_token_text(search->sentence, i), words);
}

/* Adds to "breast" the head of "..., colon and lung cancer". False if no such list follows. */
static bool borrow_head(const search *search, run *own)
{
    enum { MOST_CONJUNCTS = 8 };
    for (size_t i = own->end, conjuncts = 0; conjuncts < MOST_CONJUNCTS; conjuncts++) {
        size_t start = i + is_among(search, i, ",");
        bool last = is_among(search, start, "and|or|&|/");
        run next = run_from(search, start + last);
        if (start + last == i || next.count == 0 || next.count + own->count > NOMINA_MOST_WORDS)
            return false;
        i = next.end;
        if (!last)
            continue;
        /* The last conjunct ends at its first noun. */
        size_t shared = 1;
        while (!is_noun_at(search, next.words[shared - 1].first))
            shared++;
        memcpy(own->words + own->count, next.words + shared,
               (next.count - shared) * sizeof *own->words);
        own->count += next.count - shared;
        return shared < next.count;
    }
    return false;
}

/* Whether a singular noun shares the head of the list that it starts: by the tagger's word, or
 * because the corpus has it with that head, as it has "breast cancer" but no "bread oil". */
static bool shares_head(const search *search, run *own)
{
    enum { ATTESTED = 2, RAREST_SHARE = 2000 };
    const nm_token *last = &search->tokens[own->end - 1];
    run shared = *own;
    if ((last->bond != NM_BOND_SHARED && last->tag != NM_TAG_NOUN) ||
        own->count > NOMINA_MOST_WORDS || !borrow_head(search, &shared))
        return false;
    if (last->bond != NM_BOND_SHARED) {
        const nm_pairs *compounds = &search->finder->compounds;
        uint32_t modifier = counted_word(search, shared.words[own->count - 1].last);
        uint32_t head = counted_word(search, shared.words[own->count].last);
        uint64_t seen = nm_pairs_count(compounds, modifier, head);
        if (search->sentence->has_arcs || own->count > 1 || seen < ATTESTED ||
            seen * RAREST_SHARE < nm_pairs_second_total(compounds, head))
            return false;
    }
    *own = shared;
    return true;
}

/* The tagger passes over a word that stands alone, which may be a closed spelling: "healthcare". */
static void add_untagged_word(search *search, size_t i)
{
    enum { SHORTEST = 6 };
    nomina_text word = nm_token_text(search->sentence, i);
    if (word.length < SHORTEST || !nm_is_letter(word.data[0]))
        return;
    search->tokens[i].tag = nm_text_ends_with(word, "s") ? NM_TAG_PLURAL_NOUN : NM_TAG_NOUN;
    add_compound(search, &(run){.words = {{i, i}}, .count = 1}, false);
    search->tokens[i].tag = NM_TAG_OTHER;
}

static void find_in_sentence(search *search)
{
    skip_long_runs(search);
    bind_listed_pairs(search);
    if (!search->sentence->has_arcs)
        bind_attested_pairs(search);
    for (size_t i = 0; i < search->count; i++) {
        const nm_token *token = &search->tokens[i];
        if (search->analysis->phrases && token->tag == NM_TAG_OTHER)
            add_untagged_word(search, i);
        if (token->bond == NM_BOND_NONE && !(search->analysis->phrases && is_noun_at(search, i)) &&
            !(token->tag == NM_TAG_NOUN && is_among(search, i + 1, ",|and|or")))
            continue;
        run run = run_from(search, i);
        if (run.count)
            add_compound(search, &run, shares_head(search, &run));
        i = run.end - 1;
    }
}

static void find(const void *self, void *scratch, nm_analysis *analysis)
{
    const finder *finder = self;
    nm_tagging *tagging = scratch;
    search search = {finder, &finder->english.lexicon, analysis, .sentence = &tagging->sentence};
    nm_tagging_start(tagging, analysis->passage);
    while (nm_tagging_next(&finder->english, tagging, false)) {
        search.tokens = tagging->sentence.tokens.items;
        search.count = tagging->sentence.tokens.count;
        find_in_sentence(&search);
    }
    analysis->arena.failed |= tagging->failed;
}

static bool split(const void *self, void *scratch, nm_analysis *analysis, nomina_error *error)
{
    return nm_split_given(&((const finder *)self)->english.lexicon,
                          &((nm_tagging *)scratch)->sentence, analysis, error);
}

static bool open_finder(void *self, const nm_setup *setup, nomina_error *error)
{
    finder *finder = self;
    const nm_model *counts = nm_counts_model(setup->shelf, setup->options->counts, error);
    return counts && nm_counts_load_words(&finder->words, counts, error) &&
           nm_counts_load(&finder->compounds, counts, NM_NOUN_NOUN, error) &&
           nm_counts_load(&finder->adjective_phrases, counts, NM_ADJECTIVE_NOUN, error) &&
           nm_english_load(&finder->english, setup->shelf, error);
}

static void free_scratch(void *scratch) { nm_tagging_free(scratch); }

const nm_stage nm_english_finder = {.name = "tagger",
                                    .size = sizeof(finder),
                                    .scratch_size = sizeof(nm_tagging),
                                    .open = open_finder,
                                    .free_scratch = free_scratch,
                                    .find = find,
                                    .split = split};
