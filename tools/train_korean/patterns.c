#include "patterns.h"

#include <math.h>

/* A filler is generalised to its class (fruit), and on to the class's parent (food) where fillers
 * come from several classes under it. */
enum {
    CLASS_DEPTH = 3,
    MOST_RESTRICTIONS = 12,
    FEW_FILLERS = 4,
    UNLISTED_VERB_CLAUSES = 3,
    PASSIVE_LEAD = 4
};
#define LEAST_CLASS_SHARE 0.04
#define LEAST_SLOT_SHARE 0.08 /* of a verb's clauses, for a slot that its 문형 lacks */
#define ARGUMENT_SHARE 0.3    /* at least, since subjects are mostly left out or made the topic */
#define ADJUNCT_SHARE 0.06
#define LEAST_GENERAL_LIFT 1.7
#define LEAST_OBJECT_SHARE 0.25
#define AGENT_WEIGHT 0.5F
#define GREATEST_LIFT 8.0

typedef struct fillers {
    double total, under[MOST_CODES]; /* down to CLASS_DEPTH */
} fillers;

typedef struct verb_use {
    double clauses, objects;
    fillers by_case[NM_KO_VERB_CASES];
} verb_use;

typedef struct learner {
    nm_frames_builder *patterns;
    const hierarchy *codes;
    fillers any_case;
    verb_use any_verb;
    const verb_use *verb;
} learner;

static void count_filler(fillers *seen, const hierarchy *codes, const token *filler)
{
    if (filler->guess == NM_NONE)
        return;
    seen->total++;
    for (uint32_t code = ancestor_at(codes, codes->code_of[filler->guess], CLASS_DEPTH);
         code != NM_NONE; code = codes->parents[code])
        seen->under[code]++;
}

static void count_complement(verb_use *use, const hierarchy *codes, const complement *at)
{
    use->objects += at->marked == NM_KO_ACCUSATIVE;
    if (at->filler)
        count_filler(&use->by_case[at->marked], codes, at->filler);
    else
        use->clauses++;
}

/* How much more frequent the code is among these fillers than among all. */
static double lift(const learner *from, const fillers *seen, uint32_t code)
{
    double usual = (from->any_case.under[code] + 1) / (from->any_case.total + 1);
    return fmin(seen->under[code] / (seen->total + 1) / usual, GREATEST_LIFT);
}

static bool is_frequent(const fillers *seen, uint32_t code, double least_count)
{
    return seen->under[code] >= fmax(least_count, LEAST_CLASS_SHARE * seen->total);
}

static void weigh_own_classes(float *weights, const learner *from, const fillers *seen,
                              bool is_argument)
{
    const hierarchy *codes = from->codes;
    double share = fmax(seen->total / (from->verb->clauses + 1), is_argument ? ARGUMENT_SHARE : 0);
    double least_count = is_argument ? 1 : 2;
    unsigned classes_under[MOST_CODES] = {0};
    for (uint32_t code = codes->names.strings.count; code-- > 0;) {
        if (codes->depths[code] == 1 || !is_frequent(seen, code, least_count))
            continue;
        if (codes->depths[code] == CLASS_DEPTH)
            classes_under[codes->parents[code]]++;
        if (codes->depths[code] == CLASS_DEPTH || classes_under[code] != 1)
            weights[code] = (float)(share * lift(from, seen, code));
    }
    /* Fillers that have the parent's own code speak for all of it. */
    for (uint32_t code = 0; code < codes->names.strings.count; code++) {
        uint32_t parent = codes->parents[code];
        if (codes->depths[code] == CLASS_DEPTH && weights[code] > 0 &&
            seen->under[parent] > 1.25 * seen->under[code])
            weights[parent] = (float)(share * lift(from, seen, parent));
    }
}

/* What takes the case with any verb: places for 에서, agents for 에게. */
static void weigh_general_classes(float *weights, const learner *from, nm_ko_case marked,
                                  double share)
{
    const fillers *seen = &from->any_verb.by_case[marked];
    for (uint32_t code = 0; code < from->codes->names.strings.count; code++)
        if (from->codes->depths[code] > 1 && is_frequent(seen, code, 1) &&
            lift(from, seen, code) > LEAST_GENERAL_LIFT)
            weights[code] = fmaxf(weights[code], (float)(share * lift(from, seen, code)));
}

/* The most usual first. A class is left out where its parent is weighed about as much. */
static void add_restrictions(const learner *from, float *weights, const fillers *seen)
{
    const hierarchy *codes = from->codes;
    for (uint32_t code = codes->names.strings.count; code-- > 0;)
        if (codes->parents[code] != NM_NONE && weights[code] < 1.5F * weights[codes->parents[code]])
            weights[code] = 0;
    for (int added = 0; added < MOST_RESTRICTIONS; added++) {
        uint32_t best = NM_NONE;
        for (uint32_t code = 0; code < codes->names.strings.count; code++)
            if (weights[code] > 0 && (best == NM_NONE || seen->under[code] + weights[code] >
                                                             seen->under[best] + weights[best]))
                best = code;
        if (best == NM_NONE)
            return;
        /* Rounded to a few values, which pack well. */
        nm_frames_add_restriction(from->patterns, best,
                                  exp2f(roundf(2 * log2f(weights[best])) / 2));
        weights[best] = 0;
    }
}

static bool is_usual(const learner *from, nm_ko_case marked)
{
    double count = from->verb->by_case[marked].total;
    return count >= fmax(2, LEAST_SLOT_SHARE * from->verb->clauses);
}

/* Any verb may have a place and a time. */
static void add_slot(const learner *from, nm_ko_case marked, bool is_argument)
{
    const fillers *seen = &from->verb->by_case[marked];
    float weights[MOST_CODES] = {0};
    uint32_t time = code_named(from->codes, "time");
    if (!is_argument && !is_usual(from, marked) && marked != NM_KO_LOCATIVE &&
        marked != NM_KO_ALLATIVE)
        return;
    if (is_argument || is_usual(from, marked))
        weigh_own_classes(weights, from, seen, is_argument);
    if (marked == NM_KO_LOCATIVE)
        weigh_general_classes(weights, from, marked, is_argument ? ARGUMENT_SHARE : ADJUNCT_SHARE);
    else if (marked == NM_KO_NOMINATIVE || (is_argument && seen->total < FEW_FILLERS))
        weigh_general_classes(weights, from, marked, ARGUMENT_SHARE / 2);
    if (marked == NM_KO_ALLATIVE && time != NM_NONE)
        weights[time] = fmaxf(weights[time], (float)ARGUMENT_SHARE);
    bool is_restricted = false;
    for (uint32_t code = 0; code < from->codes->names.strings.count; code++)
        is_restricted |= weights[code] > 0;
    if (!is_restricted && !is_argument)
        return;
    if (!is_restricted)
        weights[code_named(from->codes, "concrete")] = (float)ADJUNCT_SHARE;
    nm_frames_add_slot(from->patterns, marked, is_argument);
    add_restrictions(from, weights, seen);
}

/* A bit for each case of a 문형 such as "1이 2에/에게 (3과) 4-고 말하다". */
static unsigned cases_of(nomina_text frame)
{
    unsigned cases = 1U << NM_KO_NOMINATIVE;
    for (nomina_text slot, particle; (slot = nm_text_next_word(&frame)).length;) {
        while (slot.length && strchr("(0123456789", slot.data[0]))
            slot = nm_text_slice(slot, 1, slot.length);
        slot.length -= nm_text_ends_with(slot, ")");
        while (nm_text_next_field(&slot, '/', &particle))
            cases |= 1U << nm_ko_case_spelled(particle);
    }
    return cases & ((1U << NM_KO_VERB_CASES) - 1);
}

/* The subject of a transitive verb is an agent; what the examples show is mostly another verb's. */
static void add_agent_slot(const learner *from)
{
    nm_frames_add_slot(from->patterns, NM_KO_NOMINATIVE, true);
    nm_frames_add_restriction(from->patterns, code_named(from->codes, "agent"), AGENT_WEIGHT);
}

/* 선언하다 has no 를 in any 문형, but nearly always has one. */
static bool often_has_object(const learner *from)
{
    const verb_use *verb = from->verb;
    return verb->objects >= fmax(2, LEAST_OBJECT_SHARE * verb->clauses);
}

static void add_pattern(const learner *from, uint32_t concept, nm_ko_voice voice, unsigned number,
                        unsigned cases)
{
    nm_frames_add_frame(from->patterns, concept, voice, number);
    for (nm_ko_case marked = 0; marked < NM_KO_VERB_CASES; marked++) {
        if (marked == NM_KO_NOMINATIVE && cases >> NM_KO_ACCUSATIVE & 1)
            add_agent_slot(from);
        else if (cases >> marked & 1 || marked != NM_KO_ACCUSATIVE)
            add_slot(from, marked, cases >> marked & 1);
    }
}

/* A pattern for each different 문형 of the verb. */
static void add_verb(const learner *from, uint32_t concept, const entry *noun, nm_ko_voice voice)
{
    const dictionary *book = from->codes->book;
    bool has_frame[1U << NM_KO_VERB_CASES] = {false};
    unsigned all_cases = 0, number = 0;
    if (noun->verbs[voice] != NM_NONE) {
        const entry *verb = &book->entries.items[noun->verbs[voice]];
        for (uint32_t p = verb->first_passage; p < verb->passage_end; p++) {
            if (book->passages.items[p].kind == SENTENCE_FRAME) {
                has_frame[cases_of(book->passages.items[p].text)] = true;
                all_cases |= cases_of(book->passages.items[p].text);
            }
        }
    }
    has_frame[1U << NM_KO_NOMINATIVE] |= !all_cases;
    /* Frames without an object are left out where the examples often have one. */
    const unsigned object = 1U << NM_KO_ACCUSATIVE;
    bool is_transitive =
        (voice == NM_KO_ACTIVE || voice == NM_KO_CAUSATIVE) && often_has_object(from);
    for (unsigned cases = 0; cases < NM_COUNT(has_frame); cases++)
        if (has_frame[cases] && !(is_transitive && all_cases & object && !(cases & object)))
            add_pattern(from, concept, voice, ++number, cases | (is_transitive ? object : 0));
}

/* 하다 comes first, unless 되다 is far more usual: 당선되다. */
static void add_verbs(learner *from, uint32_t concept, const entry *noun, const verb_use *uses)
{
    bool is_passive = uses[NM_KO_PASSIVE].clauses > PASSIVE_LEAD * (uses[NM_KO_ACTIVE].clauses + 1);
    for (unsigned i = 0; i < NM_KO_VOICES; i++) {
        nm_ko_voice voice = (i + (is_passive ? NM_KO_PASSIVE : 0)) % NM_KO_VOICES;
        from->verb = &uses[voice];
        if (noun->verbs[voice] != NM_NONE ||
            (uses[voice].clauses >= (noun->id.length ? 2 : 1) * UNLISTED_VERB_CLAUSES &&
             !noun->is_name))
            add_verb(from, concept, noun, voice);
    }
    from->verb = NULL;
}

void learn_patterns(nm_frames_builder *patterns, const hierarchy *codes, const clauses *found,
                    const uint32_t *concepts)
{
    learner from = {.patterns = patterns, .codes = codes};
    const complement *next = found->complements.items, *end = next + found->complements.count;
    for (const complement *at = next; at < end; at++) {
        count_complement(&from.any_verb, codes, at);
        if (at->filler)
            count_filler(&from.any_case, codes, at->filler);
    }
    for (uint32_t index = 0; index < codes->book->entries.count; index++) {
        const entry *noun = &codes->book->entries.items[index];
        verb_use uses[NM_KO_VOICES];
        if (noun->pos != NOUN)
            continue;
        memset(uses, 0, sizeof uses);
        for (; next < end && next->predicate == index; next++) {
            count_complement(&uses[next->voice], codes, next);
            if (next->filler && is_underlying_object(next, noun))
                count_filler(&uses[NM_KO_ACTIVE].by_case[NM_KO_ACCUSATIVE], codes, next->filler);
        }
        add_verbs(&from, concepts[index], noun, uses);
    }
}
