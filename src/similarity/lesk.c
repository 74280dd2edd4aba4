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

/* A word's number, then its field's in the low bits. Word 0 stands between glosses. */
typedef uint32_t token;
enum { FIELD_BITS = 4 };
static uint32_t word_of(token token) { return token >> FIELD_BITS; }
static unsigned field_of(token token) { return token & ((1U << FIELD_BITS) - 1); }

/* Every sense's extended gloss, field by field, with a gap at both ends. */
typedef struct texts {
    NM_ARRAY(token) tokens;
    size_t *starts;   /* by sense, and one more */
    double *ceilings; /* by sense: what its glosses score against themselves */
    size_t longest, word_count;
} texts;

static bool add_gloss(texts *texts, uint32_t sense, nm_ids words, unsigned field)
{
    if (!nm_array_reserve(&texts->tokens, texts->tokens.count + words.count + 1))
        return false;
    for (uint32_t i = 0; i <= words.count; i++) {
        uint32_t word = i < words.count && words.items[i] != NM_NONE ? words.items[i] + 1 : 0;
        texts->tokens.items[texts->tokens.count++] = word << FIELD_BITS | field;
    }
    if (partners_of(field) >> field & 1)
        texts->ceilings[sense] += (double)words.count * words.count;
    return true;
}

static bool extend_glosses(texts *texts, const nm_glosses *glosses, uint32_t count)
{
    texts->word_count = glosses->vocabulary.strings.count + 1UL;
    bool ok = texts->word_count < UINT32_MAX >> FIELD_BITS &&
              (texts->starts = calloc(count + 1UL, sizeof *texts->starts)) &&
              (texts->ceilings = calloc(count + 1UL, sizeof *texts->ceilings));
    for (uint32_t sense = 0; ok && sense < count; sense++) {
        nm_ids linked = nm_lists_get(&glosses->links.targets, sense);
        ok = add_gloss(texts, sense, (nm_ids){0}, 0);
        for (const uint32_t *to = linked.items; ok && to < linked.items + linked.count; to++)
            ok = add_gloss(texts, sense, nm_gloss_words(glosses, *to, NM_DEFINITION),
                           nm_link_kind(&glosses->links, to));
        for (unsigned piece = 0; ok && piece < NM_PIECES; piece++)
            ok = add_gloss(texts, sense, nm_gloss_words(glosses, sense, piece), OWN + piece);
        texts->starts[sense + 1] = texts->tokens.count;
        texts->longest = NM_MAX(texts->longest, texts->tokens.count - texts->starts[sense]);
    }
    return ok;
}

static void close_texts(void *shared)
{
    texts *texts = shared;
    nm_array_free(&texts->tokens);
    free(texts->starts);
    free(texts->ceilings);
    free(texts);
}

static void *open_texts(const nm_concepts *concepts, nomina_error *error)
{
    nm_glosses glosses = {0};
    texts *texts = calloc(1, sizeof *texts);
    bool ok = (texts || nm_no_memory(error)) && nm_glosses_load(&glosses, concepts, error) &&
              (extend_glosses(texts, &glosses, nm_concepts_total(concepts)) || nm_no_memory(error));
    nm_glosses_free(&glosses);
    if (texts && !ok)
        close_texts(texts);
    return ok ? texts : NULL;
}

typedef struct side {
    uint32_t sense, length;
    const token *tokens;
    uint16_t *used; /* by place: the other side's fields against which a phrase has taken it */
} side;

typedef struct focus_word {
    uint32_t last, total, fields, in_field[FIELDS];
    uint32_t met, met_in; /* how often the other sense has had it, and in which pass over a field */
} focus_word;

typedef struct phrase {
    uint32_t length, start[2]; /* the lower-numbered sense first, so that order does not matter */
} phrase;

typedef struct scratch {
    const texts *texts;
    side focus, other;
    uint32_t *slot_of_word; /* into `words`; 0 for a word that the focus lacks */
    focus_word *words;
    uint32_t *earlier; /* by place in the focus: that of the same word before it, or 0 */
    NM_ARRAY(phrase) phrases;
    uint32_t pass;
} scratch;

static void set_side(side *side, const texts *texts, uint32_t sense)
{
    side->sense = sense;
    side->tokens = texts->tokens.items + texts->starts[sense];
    side->length = (uint32_t)(texts->starts[sense + 1] - texts->starts[sense]);
}

static bool focus(void *context, uint32_t sense)
{
    scratch *scratch = context;
    side *side = &scratch->focus;
    for (uint32_t at = 0; at < side->length; at++)
        scratch->slot_of_word[word_of(side->tokens[at])] = 0;
    set_side(side, scratch->texts, sense);
    scratch->pass = 0;
    for (uint32_t at = 0, slots = 0; at < side->length; at++) {
        token token = side->tokens[at];
        uint32_t *slot = &scratch->slot_of_word[word_of(token)];
        if (!word_of(token))
            continue;
        if (!*slot)
            scratch->words[ *slot = ++slots] = (focus_word){0};
        focus_word *word = &scratch->words[*slot];
        scratch->earlier[at] = word->last;
        word->last = at;
        word->total++;
        word->fields |= 1U << field_of(token);
        word->in_field[field_of(token)]++;
    }
    return true;
}

/* How many of the focus's fields still have a match for this occurrence of the word. */
static uint32_t count_shared(focus_word *word, unsigned field, uint32_t pass)
{
    uint32_t met = word->met_in == pass ? word->met : 0, shared = 0;
    word->met = met + 1;
    word->met_in = pass;
    for (unsigned fields = word->fields & partners_of(field); fields; fields &= fields - 1)
        shared += word->in_field[__builtin_ctz(fields)] > met;
    return shared;
}

static bool same_word(token a, token b) { return word_of(a) == word_of(b) && word_of(a); }

/* Notes each shared phrase that starts with the other sense's words at `start` and after it. Only
 * the places of the rarer of those two are tried. */
static bool find_phrases(scratch *scratch, uint32_t start, const focus_word *first,
                         const focus_word *second)
{
    const token *b = scratch->other.tokens + start;
    bool by_second = second->total < first->total;
    bool swapped = scratch->other.sense < scratch->focus.sense;
    for (uint32_t at = (by_second ? second : first)->last; at; at = scratch->earlier[at]) {
        const token *a = scratch->focus.tokens + at - by_second;
        if (word_of(a[!by_second]) != word_of(b[!by_second]) || same_word(a[-1], b[-1]) ||
            !(partners_of(field_of(*b)) >> field_of(*a) & 1))
            continue;
        phrase phrase = {.length = 2};
        while (same_word(a[phrase.length], b[phrase.length]))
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
static uint32_t take_stretches(const side *const sides[2], phrase phrase, uint32_t length)
{
    uint16_t *a = sides[0]->used + phrase.start[0], *b = sides[1]->used + phrase.start[1];
    unsigned a_mark = 1U << field_of(sides[1]->tokens[phrase.start[1]]);
    unsigned b_mark = 1U << field_of(sides[0]->tokens[phrase.start[0]]);
    uint32_t taken = 0;
    for (uint32_t i = 0, unused = 0; i < phrase.length; i++) {
        unused = a[i] & a_mark || b[i] & b_mark ? 0 : unused + 1;
        if (unused < length)
            continue;
        for (taken++; unused; unused--) {
            a[i + 1 - unused] |= a_mark;
            b[i + 1 - unused] |= b_mark;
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
    const side *const sides[2] = {swapped ? &scratch->other : &scratch->focus,
                                  swapped ? &scratch->focus : &scratch->other};
    double bonus = 0;
    qsort(phrases, count, sizeof *phrases, longest_first);
    for (uint32_t length = phrases[0].length; length > 1; length--)
        for (size_t i = 0; i < count && phrases[i].length >= length; i++)
            bonus += (double)length * (length - 1) * take_stretches(sides, phrases[i], length);
    for (size_t i = 0; i < 2 * count; i++)
        memset(sides[i % 2]->used + phrases[i / 2].start[i % 2], 0,
               phrases[i / 2].length * sizeof(uint16_t));
    return bonus;
}

static double score(void *context, uint32_t other)
{
    scratch *scratch = context;
    set_side(&scratch->other, scratch->texts, other);
    const token *tokens = scratch->other.tokens;
    uint64_t shared = 0;
    scratch->phrases.count = 0;
    for (uint32_t at = 1, previous = 0, length = scratch->other.length; at < length; at++) {
        uint32_t slot = scratch->slot_of_word[word_of(tokens[at])];
        focus_word *word = &scratch->words[slot];
        if (slot)
            shared +=
                count_shared(word, field_of(tokens[at]), scratch->pass + field_of(tokens[at]));
        if (slot && previous && !find_phrases(scratch, at - 1, &scratch->words[previous], word))
            return NAN;
        previous = slot;
    }
    scratch->pass += FIELDS;
    double overlap = (double)shared + phrase_bonus(scratch);
    /* Without a ceiling, a sense with little text may score more with another than with itself. */
    const double *ceilings = scratch->texts->ceilings;
    double ceiling = fmin(ceilings[other], ceilings[scratch->focus.sense]);
    return other == scratch->focus.sense ? overlap : fmin(overlap, ceiling);
}

static void free_scratch(void *context)
{
    scratch *scratch = context;
    free(scratch->focus.used);
    free(scratch->other.used);
    free(scratch->slot_of_word);
    free(scratch->words);
    free(scratch->earlier);
    nm_array_free(&scratch->phrases);
    free(scratch);
}

static void *new_scratch(const void *shared)
{
    const texts *texts = shared;
    scratch *scratch = calloc(1, sizeof *scratch);
    if (!scratch)
        return NULL;
    scratch->texts = texts;
    if ((scratch->focus.used = calloc(texts->longest, sizeof(uint16_t))) &&
        (scratch->other.used = calloc(texts->longest, sizeof(uint16_t))) &&
        (scratch->slot_of_word = calloc(texts->word_count, sizeof(uint32_t))) &&
        (scratch->words = calloc(texts->longest, sizeof(focus_word))) &&
        (scratch->earlier = calloc(texts->longest, sizeof(uint32_t))))
        return scratch;
    free_scratch(scratch);
    return NULL;
}

const nm_relatedness nm_lesk = {open_texts, close_texts, new_scratch, free_scratch, focus, score};
