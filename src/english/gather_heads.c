#include "english/gather_heads.h"

/* How far a rule looks, which also keeps the time linear. */
enum { REACH = 30 };

#define MOST_DOUBT 0.33F

typedef struct window {
    const nm_sentence *sentence;
    const nm_token *tokens;
    size_t start, at, end;
} window;

static bool is_subject(const nm_token *token)
{
    return token->function == NM_FUNCTION_SUBJECT || token->function == NM_FUNCTION_PASSIVE_SUBJECT;
}

/* Not "broken" in "a broken window", nor "including". */
static bool heads_clause(const nm_token *token)
{
    return nm_is_verb(token->tag) && token->function != NM_FUNCTION_ADJECTIVAL &&
           token->function != NM_FUNCTION_COMPOUND && token->function != NM_FUNCTION_CASE;
}

static bool is_one_of(const window *in, size_t i, const char *words)
{
    return nm_text_among(nm_token_text(in->sentence, i), words);
}

/* Whether the verb at `i` is an infinitive or a bare participle, and so has no subject. */
static bool lacks_subject(const window *in, size_t i)
{
    const nm_token *verb = &in->tokens[i];
    if (verb->function == NM_FUNCTION_OPEN_COMPLEMENT || verb->function == NM_FUNCTION_CONJUNCT)
        return verb->function == NM_FUNCTION_OPEN_COMPLEMENT;
    size_t before = i;
    bool helped = false;
    while (before > in->at + 1 && (in->tokens[before - 1].tag == NM_TAG_ADVERB ||
                                   in->tokens[before - 1].tag == NM_TAG_AUXILIARY))
        helped |= in->tokens[--before].tag == NM_TAG_AUXILIARY;
    if (is_one_of(in, before - 1, "to"))
        return true;
    return !helped && verb->tag != NM_TAG_VERB &&
           (verb->function == NM_FUNCTION_NOUN_CLAUSE ||
            (verb->function == NM_FUNCTION_ADVERBIAL_CLAUSE &&
             in->tokens[before - 1].tag >= NM_TAG_COORDINATOR));
}

/* The next predicate that no later subject claims. */
static uint32_t following_verb(const window *in, int open_subjects)
{
    bool after_clause = false;
    for (size_t i = in->at + 1; i < in->end; i++) {
        const nm_token *token = &in->tokens[i];
        open_subjects += is_subject(token);
        bool copula = token->function == NM_FUNCTION_COPULA;
        if (!copula && (!heads_clause(token) || lacks_subject(in, i)))
            continue;
        if (open_subjects > 1) {
            open_subjects--;
            after_clause = true;
        } else if (!after_clause || token->function != NM_FUNCTION_CONJUNCT) {
            return copula ? NM_NONE : (uint32_t)i;
        }
    }
    return NM_NONE;
}

static bool is_premodifier(const nm_token *token)
{
    return token->function == NM_FUNCTION_COMPOUND || token->function == NM_FUNCTION_ADJECTIVAL ||
           token->function == NM_FUNCTION_POSSESSOR || token->tag == NM_TAG_DETERMINER ||
           token->hyphen || (token->function == NM_FUNCTION_CASE && token->tag == NM_TAG_PARTICLE);
}

/* The first token of the noun phrase that `in->at` heads. */
static size_t phrase_start(const window *in)
{
    size_t i = in->at;
    while (i > in->start &&
           (is_premodifier(&in->tokens[i - 1]) ||
            (in->tokens[i - 1].tag == NM_TAG_ADVERB && in->tokens[i].tag == NM_TAG_ADJECTIVE)))
        i--;
    return i;
}

static uint32_t verb_of_subject(const window *in)
{
    /* "said the mayor.", "there are three rooms" */
    size_t start = phrase_start(in), next = in->at + 1;
    while (next < in->end && in->tokens[next].function == NM_FUNCTION_FLAT)
        next++;
    if (start > in->start && heads_clause(&in->tokens[start - 1]) &&
        (next == in->end || is_one_of(in, next, ".|,") ||
         is_one_of(in, start - 1, "is|are|was|were|be|been|'s")))
        return (uint32_t)start - 1;
    return following_verb(in, 1);
}

static uint32_t verb_of_object(const window *in)
{
    for (size_t i = in->at; i-- > in->start && !is_subject(&in->tokens[i]);)
        if (heads_clause(&in->tokens[i]))
            return (uint32_t)i;
    return NM_NONE;
}

static uint32_t verb_of_oblique(const window *in)
{
    size_t start = phrase_start(in);
    /* "proud of the team" */
    if (start > in->start + 1 && in->tokens[start - 2].tag == NM_TAG_ADJECTIVE)
        return NM_NONE;
    for (size_t i = start; i-- > in->start;) {
        const nm_token *token = &in->tokens[i];
        if (heads_clause(token)) /* "of" belongs to a verb only straight after it */
            return i + 2 < start && is_one_of(in, start - 1, "of") &&
                           nm_is_noun(in->tokens[start - 2].tag)
                       ? NM_NONE
                       : (uint32_t)i;
        if (token->function == NM_FUNCTION_COPULA)
            return NM_NONE;
        if (is_subject(token))
            return following_verb(in, 1);
        /* "and in the spring they left" */
        if (i + 2 == start && (token->function == NM_FUNCTION_MARKER || is_one_of(in, i, ";|but")))
            break;
    }
    return following_verb(in, 0);
}

/* The head of the noun phrase that ends just before token `end`, or before its punctuation. */
static uint32_t noun_before(const window *in, size_t end)
{
    while (end > in->start && (in->tokens[end - 1].function == NM_FUNCTION_FLAT ||
                               in->tokens[end - 1].tag == NM_TAG_PUNCTUATION))
        end--;
    return end > in->start && nm_is_noun(in->tokens[end - 1].tag) ? (uint32_t)end - 1 : NM_NONE;
}

static uint32_t noun_of_modifier(const window *in)
{
    size_t start = phrase_start(in);
    return start > in->start && in->tokens[start - 1].function == NM_FUNCTION_CASE
               ? noun_before(in, start - 1)
               : NM_NONE;
}

/* The first of the conjuncts, as Universal Dependencies has it. */
static uint32_t first_conjunct(window in)
{
    for (;;) {
        size_t start = phrase_start(&in);
        start -= start > in.start && in.tokens[start - 1].tag == NM_TAG_COORDINATOR;
        uint32_t previous = noun_before(&in, start);
        if (previous == NM_NONE || in.tokens[previous].function != NM_FUNCTION_CONJUNCT)
            return previous;
        in.at = previous;
    }
}

static uint32_t noun_of_clause(const window *in)
{
    size_t start = in->at;
    while (start > in->start && (in->tokens[start - 1].tag == NM_TAG_ADVERB ||
                                 in->tokens[start - 1].tag == NM_TAG_AUXILIARY))
        start--;
    start -= start > in->start && is_one_of(in, start - 1, "that|which|who");
    return noun_before(in, start);
}

/* A preposition's noun. */
static uint32_t noun_of_case(const window *in)
{
    for (size_t i = in->at + 1; i < in->end; i++) {
        const nm_token *token = &in->tokens[i];
        if (is_premodifier(token) || token->function == NM_FUNCTION_FLAT)
            continue;
        if (nm_is_noun(token->tag))
            return (uint32_t)i;
        if (token->tag != NM_TAG_ADJECTIVE && token->tag != NM_TAG_ADVERB &&
            token->tag != NM_TAG_COORDINATOR && token->tag != NM_TAG_PUNCTUATION)
            break;
    }
    return NM_NONE;
}

static uint32_t verb_of_auxiliary(const window *in)
{
    for (size_t i = in->at + 1; i < in->end; i++)
        if (heads_clause(&in->tokens[i]))
            return (uint32_t)i;
    return NM_NONE;
}

static uint32_t head_by_rule(const nm_sentence *sentence, size_t index)
{
    const nm_token *token = &sentence->tokens.items[index];
    window in = {sentence, sentence->tokens.items, index > REACH ? index - REACH : 0, index,
                 NM_MIN(index + REACH, sentence->tokens.count)};
    switch (token->function) {
    case NM_FUNCTION_SUBJECT:
    case NM_FUNCTION_PASSIVE_SUBJECT:
        return verb_of_subject(&in);
    case NM_FUNCTION_OBJECT:
    case NM_FUNCTION_VERB_PARTICLE:
        return verb_of_object(&in);
    case NM_FUNCTION_OBLIQUE:
    case NM_FUNCTION_AGENT:
        return verb_of_oblique(&in);
    case NM_FUNCTION_NOUN_MODIFIER:
        return noun_of_modifier(&in);
    case NM_FUNCTION_CONJUNCT:
        return nm_is_noun(token->tag) ? first_conjunct(in) : NM_NONE;
    case NM_FUNCTION_NOUN_CLAUSE:
    case NM_FUNCTION_RELATIVE_CLAUSE:
        return noun_of_clause(&in);
    case NM_FUNCTION_CASE:
        return noun_of_case(&in);
    case NM_FUNCTION_PASSIVE_AUXILIARY:
        return verb_of_auxiliary(&in);
    default:
        return NM_NONE;
    }
}

/* A noun is left unattached where the tagger doubts its function, or much lies between it and its
 * head. The weights were chosen on EWT's development set, for precision at a recall above 70%. */
static bool is_trusted(const nm_sentence *sentence, size_t index, size_t head)
{
    const nm_token *tokens = sentence->tokens.items, *token = &tokens[index];
    if (!nm_is_noun(token->tag))
        return true;
    float doubt = token->function_doubt + 0.2F * (tokens[head].tag_doubt + token->tag_doubt);
    for (size_t i = NM_MIN(index, head) + 1; i < NM_MAX(index, head); i++) {
        const nm_token *between = &tokens[i];
        if (is_premodifier(between) || between->function == NM_FUNCTION_FLAT)
            continue;
        bool breaks_clause = heads_clause(between) || between->tag == NM_TAG_PUNCTUATION ||
                             between->tag == NM_TAG_COORDINATOR ||
                             between->tag == NM_TAG_SUBORDINATOR;
        bool is_phrase = nm_is_noun(between->tag) || between->function == NM_FUNCTION_CASE;
        if (breaks_clause && token->function != NM_FUNCTION_CONJUNCT)
            doubt += 0.2F;
        if (is_phrase && token->function == NM_FUNCTION_OBJECT)
            doubt += 0.3F;
    }
    return doubt < MOST_DOUBT;
}

uint32_t nm_head_of(const nm_sentence *sentence, size_t index)
{
    uint32_t head =
        sentence->has_arcs ? sentence->tokens.items[index].head : head_by_rule(sentence, index);
    return head < sentence->tokens.count &&
                   (sentence->has_arcs || is_trusted(sentence, index, head))
               ? head
               : NM_NONE;
}
