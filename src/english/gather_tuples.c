/* The tuples that rest on arcs: verbs with their arguments, and nouns with other nouns. */
#include "english/gather.h"
#include "english/gather_heads.h"

/* What hangs from a token. Each is an index, or NM_NONE. */
struct nm_dependents {
    uint32_t head;
    uint32_t marker;          /* a noun's preposition, or a verb's particle */
    uint32_t subject, object; /* of the active form, pronouns included */
    bool passive;
};

typedef struct gathering {
    nm_gatherer *gatherer;
    const nm_sentence *sentence;
    const nm_token *tokens;
    nm_counter *counter;
    nomina_text *lemmas;
    struct nm_dependents *of;
} gathering;

static bool is_noun_at(const gathering *in, uint32_t i)
{
    return i != NM_NONE && nm_is_noun(in->tokens[i].tag) && in->lemmas[i].length;
}

static bool is_verb_at(const gathering *in, uint32_t i)
{
    return i != NM_NONE && nm_is_verb(in->tokens[i].tag) && in->lemmas[i].length &&
           !nm_text_is(in->lemmas[i], "be");
}

static bool modifies_noun(const gathering *in, uint32_t verb)
{
    nm_function function = in->tokens[verb].function;
    return (function == NM_FUNCTION_NOUN_CLAUSE || function == NM_FUNCTION_RELATIVE_CLAUSE) &&
           is_noun_at(in, in->of[verb].head);
}

static void note_dependent(const gathering *in, uint32_t i)
{
    const nm_token *token = &in->tokens[i];
    struct nm_dependents *head = &in->of[in->of[i].head];
    switch (token->function) {
    case NM_FUNCTION_CASE:
    case NM_FUNCTION_VERB_PARTICLE:
        /* Of "out of", the last. */
        if (token->tag == NM_TAG_ADPOSITION && in->lemmas[i].length &&
            (token->function == NM_FUNCTION_CASE) != nm_is_verb(in->tokens[in->of[i].head].tag))
            head->marker = i;
        break;
    case NM_FUNCTION_SUBJECT:
        head->subject = i;
        break;
    case NM_FUNCTION_OBJECT:
        head->object = i;
        break;
    case NM_FUNCTION_PASSIVE_SUBJECT:
    case NM_FUNCTION_PASSIVE_AUXILIARY:
    case NM_FUNCTION_AGENT:
        head->passive = true;
        if (head->subject < in->of[i].head && head->object == NM_NONE &&
            token->function == NM_FUNCTION_PASSIVE_AUXILIARY) {
            head->object = head->subject;
            head->subject = NM_NONE;
        }
        if (token->function != NM_FUNCTION_PASSIVE_AUXILIARY)
            *(token->function == NM_FUNCTION_AGENT ? &head->subject : &head->object) = i;
        break;
    default:
        break;
    }
}

static void attach(const gathering *in, const nm_lexicon *lexicon, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        const nm_token *token = &in->tokens[i];
        in->of[i] = (struct nm_dependents){nm_head_of(in->sentence, i), NM_NONE, NM_NONE, NM_NONE,
                                           token->tag == NM_TAG_PAST_PARTICIPLE &&
                                               token->function == NM_FUNCTION_NOUN_CLAUSE};
    }
    for (uint32_t i = 0; i < count; i++)
        if (in->of[i].head != NM_NONE)
            note_dependent(in, i);
    for (uint32_t i = 0; i < count; i++) {
        if (!is_verb_at(in, i) || in->of[i].marker == NM_NONE)
            continue;
        nomina_text phrasal =
            nm_arena_format(&in->gatherer->arena, "%.*s %.*s", NM_SHOW(in->lemmas[i]),
                            NM_SHOW(in->lemmas[in->of[i].marker]));
        if (phrasal.data && nm_lists_verb(lexicon, phrasal))
            in->lemmas[i] = phrasal;
    }
}

static void add_pair(const gathering *in, nm_tuple_kind kind, uint32_t first, uint32_t second)
{
    nm_counter_add(in->counter, kind, in->lemmas[first], in->lemmas[second], 1);
}

/* `verb` or `preposition` may be NM_NONE. */
static void add_triple(const gathering *in, nm_tuple_kind kind, uint32_t first, uint32_t verb,
                       uint32_t preposition, uint32_t last)
{
    nm_buffer *second = &in->gatherer->folded;
    nm_buffer_clear(second);
    nm_buffer_add(second, in->lemmas[last]);
    nm_buffer_add_char(second, NM_LINK_SEPARATOR);
    if (verb != NM_NONE)
        nm_buffer_add(second, in->lemmas[verb]);
    if (verb != NM_NONE && preposition != NM_NONE)
        nm_buffer_add_char(second, ' ');
    if (preposition != NM_NONE)
        nm_buffer_add(second, in->lemmas[preposition]);
    nm_counter_add(in->counter, kind, in->lemmas[first], nm_buffer_text(second), 1);
    in->counter->failed |= second->failed;
}

/* The noun that an argument stands for: "bottle" in "a bottle that holds" and "a bottle holding".
 */
static uint32_t resolved(const gathering *in, uint32_t verb, uint32_t argument, bool is_open)
{
    bool relative = argument == NM_NONE ||
                    nm_text_among(nm_token_text(in->sentence, argument), "that|which|who");
    return is_open && relative && modifies_noun(in, verb) ? in->of[verb].head : argument;
}

static void add_subject(const gathering *in, uint32_t verb, uint32_t noun)
{
    const struct nm_dependents *of = &in->of[verb];
    add_pair(in, NM_VERB_SUBJECT, verb, noun);
    uint32_t object = resolved(in, verb, of->object, of->passive);
    if (is_noun_at(in, object))
        add_triple(in, NM_SUBJECT_VERB_OBJECT, noun, verb, NM_NONE, object);
}

static void add_object(const gathering *in, uint32_t verb, uint32_t noun)
{
    const struct nm_dependents *of = &in->of[verb];
    add_pair(in, NM_VERB_OBJECT, verb, noun);
    uint32_t subject = resolved(in, verb, of->subject, !of->passive);
    if (subject != of->subject)
        add_triple(in, NM_SUBJECT_VERB_OBJECT, subject, verb, NM_NONE, noun);
}

static void add_oblique(const gathering *in, uint32_t verb, uint32_t noun)
{
    const struct nm_dependents *of = &in->of[verb];
    uint32_t preposition = in->of[noun].marker;
    if (preposition == NM_NONE)
        return;
    if (of->passive && nm_text_is(in->lemmas[preposition], "by")) {
        add_subject(in, verb, noun);
        return;
    }
    add_triple(in, NM_VERB_PREPOSITION_NOUN, verb, NM_NONE, preposition, noun);
    /* "oil comes from olives" and "a bridge made of steel", but not "she put it on a shelf". */
    uint32_t topic = resolved(in, verb, of->passive ? of->object : of->subject, true);
    if (is_noun_at(in, topic) && (of->passive || of->object == NM_NONE))
        add_triple(in, NM_SUBJECT_VERB_OBJECT, topic, verb, preposition, noun);
}

static void add_noun(const gathering *in, uint32_t noun)
{
    uint32_t head = in->of[noun].head, preposition = in->of[noun].marker;
    nm_function function = in->tokens[noun].function;
    if (is_verb_at(in, head)) {
        /* The tagger tells a passive better by its auxiliary than by its subject. */
        if (function == NM_FUNCTION_OBJECT || function == NM_FUNCTION_PASSIVE_SUBJECT ||
            in->of[head].object == noun)
            add_object(in, head, noun);
        else if (function == NM_FUNCTION_SUBJECT || function == NM_FUNCTION_AGENT)
            add_subject(in, head, noun);
        else if (function == NM_FUNCTION_OBLIQUE)
            add_oblique(in, head, noun);
    } else if (is_noun_at(in, head)) {
        if (function == NM_FUNCTION_NOUN_MODIFIER && preposition != NM_NONE)
            add_triple(in, NM_NOUN_PREPOSITION_NOUN, head, NM_NONE, preposition, noun);
        else if (function == NM_FUNCTION_CONJUNCT)
            add_pair(in, NM_COORDINATED, head, noun);
    }
}

static void add_voice(const gathering *in, uint32_t verb)
{
    const struct nm_dependents *of = &in->of[verb];
    if (of->passive || of->object != NM_NONE || of->subject != NM_NONE)
        nm_counter_add(in->counter, NM_VERB_VOICE, in->lemmas[verb],
                       of->passive             ? NM_TEXT("passive")
                       : of->object != NM_NONE ? NM_TEXT("transitive")
                                               : NM_TEXT("intransitive"),
                       1);
}

void nm_gather_tuples(nm_gatherer *gatherer, const nm_lexicon *lexicon, const nm_sentence *sentence,
                      nm_counter *counter)
{
    uint32_t count = (uint32_t)sentence->tokens.count;
    gathering in = {gatherer,
                    sentence,
                    sentence->tokens.items,
                    counter,
                    gatherer->lemmas.items,
                    nm_arena_new(&gatherer->arena, struct nm_dependents, count + 1)};
    if (in.of)
        attach(&in, lexicon, count);
    counter->failed |= !in.of || gatherer->arena.failed;
    for (uint32_t i = 0; in.of && !counter->failed && i < count; i++)
        if (is_noun_at(&in, i))
            add_noun(&in, i);
        else if (is_verb_at(&in, i))
            add_voice(&in, i);
}
