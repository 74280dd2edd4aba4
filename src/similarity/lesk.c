/* Extended gloss overlap (Banerjee & Pedersen 2003). A sense has several fields of text, and each
 * field is matched against those of the other sense: longest shared phrase first, each word used
 * once, a phrase of n words scoring n * n. That is one for each shared word, which is a matter of
 * counting, and n * n - n more for each longer phrase. */
#include <math.h>

#include "similarity/relatedness.h"

/* The first fields are the definitions of the synsets that each kind of pointer leads to. */
enum { OWN = sizeof NM_GLOSS_POINTERS - 1, FIELDS = OWN + NM_PIECES };
enum {
    DEFINITION = 1 << (OWN + NM_DEFINITION),
    EXAMPLES = 1 << (OWN + NM_EXAMPLES),
    SYNONYMS = 1 << (OWN + NM_SYNONYMS),
    DEFINITIONS = ((1 << OWN) - 1) | DEFINITION
};

/* The fields that `field` is matched against, as in WordNet::Similarity's default. */
static unsigned partners_of(unsigned field)
{
    static const unsigned of_own[NM_PIECES] = {
        DEFINITIONS | EXAMPLES | SYNONYMS, DEFINITION | EXAMPLES | SYNONYMS, DEFINITION | EXAMPLES};
    return field < OWN ? DEFINITIONS : of_own[field - OWN];
}

typedef struct token {
    uint32_t word;    /* NM_NONE between glosses, and at both ends */
    uint32_t earlier; /* in the focus, the last place of the same word; 0 if there is none */
    uint16_t field;
    uint16_t used; /* the other sense's fields against which a phrase has taken it */
} token;

typedef struct text {
    NM_ARRAY(token) tokens;
    uint32_t sense;
    double ceiling; /* what its glosses score against themselves */
} text;

typedef struct focus_word {
    uint32_t last, total, in_field[FIELDS];
    uint32_t met, met_in; /* how often the other sense has had it, and in which run of a field */
} focus_word;

typedef struct phrase {
    uint32_t length, start[2]; /* the lower-numbered sense first, so that order does not matter */
} phrase;

typedef struct scratch {
    const nm_glosses *glosses;
    text focus, other;
    uint32_t *slot_of_word; /* into `words`, from 1 */
    NM_ARRAY(focus_word) words;
    NM_ARRAY(phrase) phrases;
    uint32_t run;
} scratch;

static bool add_gloss(text *text, nm_ids words, unsigned field)
{
    if (!nm_array_reserve(&text->tokens, text->tokens.count + words.count + 1))
        return false;
    token *tokens = text->tokens.items + text->tokens.count;
    for (uint32_t i = 0; i < words.count; i++)
        tokens[i] = (token){.word = words.items[i], .field = (uint16_t)field};
    tokens[words.count] = (token){.word = NM_NONE, .field = (uint16_t)field};
    text->tokens.count += words.count + 1;
    if (partners_of(field) >> field & 1)
        text->ceiling += (double)words.count * words.count;
    return true;
}

static bool gather(text *text, const nm_glosses *glosses, uint32_t sense)
{
    text->tokens.count = 0;
    text->ceiling = 0;
    text->sense = sense;
    bool ok = add_gloss(text, (nm_ids){0}, 0);
    nm_ids linked = nm_lists_get(&glosses->links.targets, sense);
    for (uint32_t i = 0; ok && i < linked.count; i++)
        ok = add_gloss(text, nm_gloss_words(glosses, linked.items[i], NM_DEFINITION),
                       nm_link_kind(&glosses->links, &linked.items[i]));
    for (unsigned piece = 0; ok && piece < NM_PIECES; piece++)
        ok = add_gloss(text, nm_gloss_words(glosses, sense, piece), OWN + piece);
    return ok;
}

static focus_word *in_focus(const scratch *scratch, uint32_t word)
{
    uint32_t slot = word == NM_NONE ? 0 : scratch->slot_of_word[word];
    return slot ? &scratch->words.items[slot - 1] : NULL;
}

static bool focus(void *context, uint32_t sense)
{
    scratch *scratch = context;
    text *text = &scratch->focus;
    for (size_t i = 0; i < text->tokens.count; i++)
        if (text->tokens.items[i].word != NM_NONE)
            scratch->slot_of_word[text->tokens.items[i].word] = 0;
    scratch->words.count = scratch->run = 0;
    if (!gather(text, scratch->glosses, sense) ||
        !nm_array_reserve(&scratch->words, text->tokens.count))
        return false;
    for (uint32_t at = 0; at < text->tokens.count; at++) {
        token *token = &text->tokens.items[at];
        if (token->word == NM_NONE)
            continue;
        if (!scratch->slot_of_word[token->word]) {
            scratch->words.items[scratch->words.count++] = (focus_word){0};
            scratch->slot_of_word[token->word] = (uint32_t)scratch->words.count;
        }
        focus_word *word = &scratch->words.items[scratch->slot_of_word[token->word] - 1];
        token->earlier = word->last;
        word->last = at;
        word->total++;
        word->in_field[token->field]++;
    }
    return true;
}

/* How many of the focus's fields still have a match for this occurrence of the word. */
static uint32_t count_shared(focus_word *word, unsigned field, uint32_t run)
{
    uint32_t met = word->met_in == run ? word->met : 0, shared = 0;
    unsigned partners = partners_of(field);
    word->met = met + 1;
    word->met_in = run;
    for (unsigned each = 0; each < FIELDS; each++)
        shared += (word->in_field[each] > met) & (partners >> each);
    return shared;
}

/* Notes each shared phrase that starts with the other sense's words at `start` and after it. Only
 * the places of the rarer of those two are tried. */
static bool find_phrases(scratch *scratch, uint32_t start, const focus_word *first,
                         const focus_word *second)
{
    const token *tokens = scratch->focus.tokens.items, *b = &scratch->other.tokens.items[start];
    bool by_second = second->total < first->total;
    bool swapped = scratch->other.sense < scratch->focus.sense;
    for (uint32_t at = (by_second ? second : first)->last; at; at = tokens[at].earlier) {
        const token *a = &tokens[at - by_second];
        if (a[0].word != b[0].word || a[1].word != b[1].word ||
            (a[-1].word == b[-1].word && a[-1].word != NM_NONE) ||
            !(partners_of(b->field) >> a->field & 1))
            continue;
        phrase phrase = {.length = 2};
        while (a[phrase.length].word == b[phrase.length].word && a[phrase.length].word != NM_NONE)
            phrase.length++;
        phrase.start[swapped] = at - by_second;
        phrase.start[!swapped] = start;
        if (!nm_array_push(&scratch->phrases, phrase))
            return false;
    }
    return true;
}

static int longest_first(const void *left, const void *right)
{
    const phrase *a = left, *b = right;
    if (a->length != b->length)
        return NM_COMPARE(b->length, a->length);
    return a->start[0] != b->start[0] ? NM_COMPARE(a->start[0], b->start[0])
                                      : NM_COMPARE(a->start[1], b->start[1]);
}

/* Takes each stretch of `length` words of a shared phrase that is still free on both sides. */
static uint32_t take_stretches(token *a, token *b, uint32_t whole, uint32_t length)
{
    uint16_t a_mark = (uint16_t)(1U << b->field), b_mark = (uint16_t)(1U << a->field);
    uint32_t taken = 0;
    for (uint32_t i = 0, unused = 0; i < whole; i++) {
        unused = a[i].used & a_mark || b[i].used & b_mark ? 0 : unused + 1;
        if (unused < length)
            continue;
        for (taken++; unused; unused--) {
            a[i + 1 - unused].used |= a_mark;
            b[i + 1 - unused].used |= b_mark;
        }
    }
    return taken;
}

static double phrase_bonus(scratch *scratch)
{
    phrase *phrases = scratch->phrases.items;
    size_t count = scratch->phrases.count;
    if (count == 0)
        return 0;
    bool swapped = scratch->other.sense < scratch->focus.sense;
    token *own = scratch->focus.tokens.items, *other = scratch->other.tokens.items;
    double bonus = 0;
    qsort(phrases, count, sizeof *phrases, longest_first);
    for (uint32_t length = phrases[0].length; length > 1; length--)
        for (size_t i = 0; i < count && phrases[i].length >= length; i++)
            bonus += (double)length * (length - 1) *
                     take_stretches(own + phrases[i].start[swapped],
                                    other + phrases[i].start[!swapped], phrases[i].length, length);
    for (size_t i = 0; i < count; i++)
        for (uint32_t k = 0; k < phrases[i].length; k++)
            own[phrases[i].start[swapped] + k].used = 0;
    return bonus;
}

static double score(void *context, uint32_t other)
{
    scratch *scratch = context;
    if (!gather(&scratch->other, scratch->glosses, other))
        return NAN;
    const token *tokens = scratch->other.tokens.items;
    const focus_word *previous = NULL;
    uint64_t shared = 0;
    scratch->phrases.count = 0;
    scratch->run++;
    for (uint32_t at = 1; at < scratch->other.tokens.count; at++) {
        focus_word *word = in_focus(scratch, tokens[at].word);
        scratch->run += tokens[at].field != tokens[at - 1].field;
        shared += word ? count_shared(word, tokens[at].field, scratch->run) : 0;
        if (word && previous && !find_phrases(scratch, at - 1, previous, word))
            return NAN;
        previous = word;
    }
    double overlap = (double)shared + phrase_bonus(scratch);
    /* Without the ceiling, a sense with little text may score less with itself than with another.
     */
    return other == scratch->focus.sense
               ? overlap
               : fmin(overlap, fmin(scratch->focus.ceiling, scratch->other.ceiling));
}

static void close_lesk(void *shared)
{
    nm_glosses_free(shared);
    free(shared);
}

static void *open_lesk(const nm_concepts *concepts, nomina_error *error)
{
    nm_glosses *glosses = calloc(1, sizeof *glosses);
    if (!glosses)
        nm_no_memory(error);
    if (!glosses || nm_glosses_load(glosses, concepts, error))
        return glosses;
    close_lesk(glosses);
    return NULL;
}

static void free_scratch(void *context)
{
    scratch *scratch = context;
    nm_array_free(&scratch->focus.tokens);
    nm_array_free(&scratch->other.tokens);
    nm_array_free(&scratch->words);
    nm_array_free(&scratch->phrases);
    free(scratch->slot_of_word);
    free(scratch);
}

static void *new_scratch(const void *shared)
{
    scratch *scratch = calloc(1, sizeof *scratch);
    if (!scratch)
        return NULL;
    scratch->glosses = shared;
    scratch->slot_of_word = calloc(scratch->glosses->vocabulary.strings.count + 1UL, 4);
    if (scratch->slot_of_word)
        return scratch;
    free(scratch);
    return NULL;
}

const nm_relatedness nm_lesk = {open_lesk, close_lesk, new_scratch, free_scratch, focus, score};
