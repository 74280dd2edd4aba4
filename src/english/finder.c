/* Runs of bound tokens to compounds. */
#include "english/finder.h"

#include "english/characters.h"
#include "english/corrections.h"
#include "english/given.h"
#include "english/tagging.h"

typedef struct finder {
    nm_english english;
    nm_corrector corrector;
} finder;

typedef struct finder_scratch {
    nm_tagging tagging;
    nm_word_memory words;
} finder_scratch;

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
    const nm_corrector *corrector;
    nm_word_memory *words;
    const nm_lexicon *lexicon;
    nm_analysis *analysis;
    nm_sentence *sentence;
    nm_token *tokens;
    size_t count;
    bool in_long_run; /* at the end of the last sentence */
} search;

static bool is_mark_at(const search *search, size_t i, const char *marks)
{
    if (i >= search->count)
        return false;
    nomina_text text = nm_token_text(search->sentence, i);
    nm_character mark = nm_character_at(text, 0);
    return mark.length == text.length && strchr(marks, mark.plain);
}

static bool is_hyphen_at(const search *search, size_t i)
{
    return i < search->count && search->tokens[i].hyphen;
}

/* A token that the tagger calls a modifier reaches across a quote, as in 'the "edit" menu', or a
 * word in brackets. */
static size_t next_word(const search *search, size_t i)
{
    if (is_hyphen_at(search, i + 1))
        return i + 2;
    if (search->tokens[i].bond != NM_BOND_MODIFIER)
        return i + 1;
    if (is_mark_at(search, i + 1, "(") && is_mark_at(search, i + 3, ")"))
        return i + 4;
    return i + 1 + is_mark_at(search, i + 1, "\"'");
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
    nomina_word word = {.start = first->start, .end = last->end, .pos = nm_tag_name(tag)};
    nomina_text text = nm_text_slice(search->sentence->passage, word.start, word.end);
    nomina_text lemma = nm_recall_lemma(search->corrector, search->words, text, tag, &word.plural);
    word.lemma = nm_arena_copy(&search->analysis->arena, lemma);
    if (first == last && first->lemma.data && tag == first->tag)
        word.lemma = first->lemma;
    /* The "New" of "New York" keeps its capital. */
    if (tag == NM_TAG_ADJECTIVE && span.last + 1 < search->count &&
        last[1].tag == NM_TAG_PROPER_NOUN)
        word.lemma = text;
    word.joins_next = is_hyphen_at(search, span.last + 1);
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
    search->analysis->compounds.count -= compound->word_count == 1 && !phrases;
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

/* Whether a noun shares the head of the list that it starts, by the tagger's word or the corpus's.
 */
static bool shares_head(const search *search, run *own)
{
    const nm_token *last = &search->tokens[own->end - 1];
    bool tagged = last->bond == NM_BOND_SHARED;
    if (!tagged && (last->tag != NM_TAG_NOUN || own->count > 1 || search->sentence->has_arcs))
        return false;
    run shared = *own;
    if (own->count > NOMINA_MOST_WORDS || !borrow_head(search, &shared) ||
        !(tagged || nm_is_usual_pair(search->corrector, search->words, search->sentence,
                                     shared.words[0].last, shared.words[1].last)))
        return false;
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
    nm_correct_tags(search->corrector, search->words, search->sentence,
                    !search->analysis->passage->tokens);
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
    finder_scratch *own = scratch;
    search search = {&finder->corrector, &own->words, &finder->english.lexicon, analysis,
                     .sentence = &own->tagging.sentence};
    nm_tagging_start(&own->tagging, analysis->passage);
    while (nm_tagging_next(&finder->english, &own->tagging, false)) {
        search.tokens = search.sentence->tokens.items;
        search.count = search.sentence->tokens.count;
        find_in_sentence(&search);
    }
    analysis->arena.failed |= own->tagging.failed || own->words.failed;
}

static bool split(const void *self, void *scratch, nm_analysis *analysis, nomina_error *error)
{
    return nm_split_given(&((const finder *)self)->english.lexicon,
                          &((finder_scratch *)scratch)->tagging.sentence, analysis, error);
}

static bool open_finder(void *self, const nm_setup *setup, nomina_error *error)
{
    finder *finder = self;
    return nm_english_load(&finder->english, setup->shelf, error) &&
           nm_corrector_load(&finder->corrector, &finder->english.lexicon, setup->shelf, error);
}

static void free_scratch(void *scratch)
{
    finder_scratch *own = scratch;
    nm_tagging_free(&own->tagging);
    nm_word_memory_free(&own->words);
}

const nm_stage nm_english_finder = {.name = "tagger",
                                    .size = sizeof(finder),
                                    .scratch_size = sizeof(finder_scratch),
                                    .open = open_finder,
                                    .free_scratch = free_scratch,
                                    .find = find,
                                    .split = split};
