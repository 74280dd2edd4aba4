#include "korean/matching.h"

#include <math.h>

#include "korean/modifiers.h"

enum { LEAST_VERBAL = NM_KO_WHOLE / 10, MOSTLY_VERBAL = NM_KO_WHOLE / 4 };

/* The pull of a slot on a noun is near 1 for a good filler. */
#define ATTESTED_PULL 1.0      /* added where the examples have this very filler */
#define UNRESTRICTED_PULL 0.12 /* of an argument on the nearest noun, whatever its code */
#define LEAST_PULL_AT_A_DISTANCE 0.25
#define LEAST_PULL_ON_MODIFIEE 0.3

typedef struct pattern_list {
    const nm_frames *patterns;
    nm_ids ids;
} pattern_list;

static pattern_list users_patterns(const nm_ko_sentence *sentence, int noun)
{
    const nm_frames *patterns = &sentence->known->added.patterns.view;
    return (pattern_list){patterns,
                          nm_lists_get(&patterns->by_verb, sentence->nouns[noun].added_noun)};
}

static pattern_list shipped_patterns(const nm_ko_sentence *sentence, int noun)
{
    const nm_frames *patterns = &sentence->known->lexicon.patterns;
    return (pattern_list){
        patterns, nm_lists_get(&patterns->by_verb, nm_ko_chosen(&sentence->nouns[noun])->concept)};
}

bool nm_ko_is_predicative(const nm_ko_sentence *sentence, int noun)
{
    const nm_ko_lexicon *lexicon = &sentence->known->lexicon;
    const nm_ko_noun *word = &sentence->nouns[noun];
    const nm_ko_entry *entry = nm_ko_entry_of(lexicon, nm_ko_chosen(word));
    if (!word->has_purpose && word->spoken.length != word->lemma.length) /* 2차전, 노동들 */
        return false;
    if (users_patterns(sentence, noun).ids.count)
        return true;
    /* A single syllable (답, 말) is no verb without its 하다. */
    if (!entry || word->lemma.length == NM_KO_SYLLABLE_BYTES ||
        !shipped_patterns(sentence, noun).ids.count)
        return false;
    return word->has_purpose ||
           (entry->verbal >= LEAST_VERBAL &&
            !nm_ko_is_under(lexicon, nm_ko_chosen(word), lexicon->landmarks.concrete));
}

bool nm_ko_is_mostly_verbal(const nm_ko_sentence *sentence, int noun)
{
    const nm_ko_entry *entry =
        nm_ko_entry_of(&sentence->known->lexicon, nm_ko_chosen(&sentence->nouns[noun]));
    return sentence->nouns[noun].has_purpose || users_patterns(sentence, noun).ids.count ||
           (entry && entry->verbal >= MOSTLY_VERBAL);
}

uint32_t nm_ko_times_filled(const nm_ko_sentence *sentence, int noun, nm_ko_case marked, int verb)
{
    return nm_pairs_count(&sentence->known->lexicon.tables[NM_KO_FILLERS],
                          sentence->nouns[verb].word,
                          nm_ko_filler_key(sentence->nouns[noun].word, marked));
}

typedef struct choice {
    int slot;
    uint32_t restriction;
    float weight;
    double pull;
} choice;

/* A name that could be a person's or a body's is only known to be an agent. */
static bool satisfies(const nm_ko_lexicon *lexicon, const nm_ko_noun *noun,
                      const nm_ko_reading *reading, uint32_t code)
{
    return nm_ko_is_under(lexicon, reading, code) ||
           (noun->is_name && reading->code == lexicon->landmarks.agent &&
            nm_ko_parent(lexicon, code) == reading->code);
}

static choice best_restriction(const nm_ko_sentence *sentence, const nm_ko_match *match, int slot,
                               int index)
{
    const nm_ko_noun *noun = &sentence->nouns[index];
    const nm_slot *wanted = nm_ko_slot(match, (unsigned)slot);
    const nm_restriction *restrictions = match->patterns->restrictions + wanted->first_restriction;
    bool is_undecided = sentence->undecided >> index & 1;
    choice best = {slot, NM_NONE, 0, 0};
    for (uint32_t s = is_undecided ? 0 : noun->chosen;
         s < (is_undecided ? noun->reading_count : noun->chosen + 1); s++)
        for (unsigned r = 0; r < wanted->restriction_count; r++)
            if (restrictions[r].weight > best.pull &&
                satisfies(&sentence->known->lexicon, noun, &noun->readings[s],
                          restrictions[r].concept))
                best = (choice){slot, restrictions[r].concept, restrictions[r].weight,
                                restrictions[r].weight};
    return best;
}

typedef enum position { NEAREST, DISTANT, MODIFIEE } position;

/* Compounds favour other cases than sentences do: the nearest noun is mostly the object, and the
 * subject or the place comes earlier. */
static double position_factor(position place, nm_ko_case marked)
{
    static const double FACTORS[][NM_KO_VERB_CASES] = {
        /*             이/가 을/를 에서  에   에게  로   와 */
        [NEAREST] = {0.6, 2.5, 0.9, 0.9, 0.6, 0.5, 0.4},
        [DISTANT] = {1.2, 0.4, 0.8, 0.4, 0.1, 0.1, 0.15},
        [MODIFIEE] = {1.2, 1.0, 0.9, 0.7, 0.2, 0.3, 0.0},
    };
    return FACTORS[place][marked];
}

/* Whether the word itself takes the case more or less often than nouns do at large. */
static double habit_factor(const nm_ko_sentence *sentence, int noun, nm_ko_case marked)
{
    static const double USUAL_SHARE[NM_KO_VERB_CASES] = {0.10, 0.18, 0.03, 0.07, 0.02, 0.04, 0.03};
    double share = nm_ko_case_share(sentence, noun, marked);
    return share < 0 ? 1 : sqrt((share + 0.02) / (USUAL_SHARE[marked] + 0.02));
}

/* The case of the nearest noun, unless there is reason for another: the object's, else that of a
 * goal (에 주목하다), else the subject's. */
static nm_ko_case usual_case(const nm_ko_match *match)
{
    nm_ko_case usual = NM_KO_NOMINATIVE;
    for (unsigned index = 0; index < match->pattern->slot_count; index++) {
        const nm_slot *slot = nm_ko_slot(match, index);
        if (slot->marker == NM_KO_ACCUSATIVE)
            return slot->marker;
        if (slot->marker == NM_KO_ALLATIVE && slot->is_argument &&
            match->pattern->form == NM_KO_ACTIVE)
            usual = slot->marker;
    }
    return usual;
}

/* 것 takes no other case than the usual one, and a person takes 에게 for 에 and 에서. */
static bool may_take(const nm_ko_sentence *sentence, int noun, int verb, nm_ko_case marked,
                     nm_ko_case usual)
{
    const nm_ko_lexicon *lexicon = &sentence->known->lexicon;
    if (noun < verb && sentence->parts[noun].match.pattern)
        return marked == usual;
    return (marked != NM_KO_ALLATIVE && marked != NM_KO_LOCATIVE) ||
           !nm_ko_is_under(lexicon, nm_ko_chosen(&sentence->nouns[noun]),
                           lexicon->landmarks.person);
}

static choice best_slot(const nm_ko_sentence *sentence, const nm_ko_match *match, int verb,
                        int noun, position place)
{
    bool is_shipped = match->patterns == &sentence->known->lexicon.patterns;

    nm_ko_case default_case = usual_case(match);
    choice best = {-1, NM_NONE, 0, 0};
    for (int slot = 0; slot < match->pattern->slot_count; slot++) {
        nm_ko_case marked = nm_ko_slot(match, (unsigned)slot)->marker;
        if (match->fillers[slot].noun >= 0 ||
            (is_shipped && !may_take(sentence, noun, verb, marked, default_case)))
            continue;
        choice option = best_restriction(sentence, match, slot, noun);
        /* A transitive verb's subject in the examples is often another verb's. */
        bool is_doubtful = marked == NM_KO_NOMINATIVE && default_case == NM_KO_ACCUSATIVE;
        if (is_shipped && !is_doubtful && nm_ko_times_filled(sentence, noun, marked, verb))
            option.pull += ATTESTED_PULL;
        if (option.pull == 0 && place == NEAREST && marked == default_case)
            option.pull = UNRESTRICTED_PULL;
        if (is_shipped)
            option.pull *= position_factor(place, marked) * habit_factor(sentence, noun, marked);
        if (option.pull > best.pull)
            best = option;
    }
    return best;
}

static void fill(nm_ko_match *match, choice chosen, int noun, double least_pull)
{
    if (chosen.slot < 0 || chosen.pull < least_pull)
        return;
    match->fillers[chosen.slot] = (struct nm_ko_filler){noun, chosen.restriction, chosen.weight};
    match->matched += chosen.restriction != NM_NONE;
    match->strength += chosen.pull;
}

/* A noun belongs with the next one rather than with the verb in 가수 김수미 and 국가 경쟁력. */
static bool leans_on_next(const nm_ko_sentence *sentence, int noun)
{
    const nm_ko_noun *word = &sentence->nouns[noun];
    if (word->has_purpose || nm_ko_is_apposition(sentence, noun) ||
        nm_ko_is_titled_name(sentence, noun))
        return true;
    return !sentence->parts[noun + 1].match.pattern && nm_ko_is_set_phrase(sentence, noun);
}

static void match_pattern(nm_ko_match *match, const nm_ko_sentence *sentence, int verb,
                          bool modifies)
{
    for (int slot = 0; slot < match->pattern->slot_count; slot++)
        match->fillers[slot] = (struct nm_ko_filler){-1, NM_NONE, 0};
    position place = NEAREST;
    for (int noun = verb - 1; noun >= 0; noun--) {
        const nm_ko_part *part = &sentence->parts[noun];
        if (part->tie != NM_KO_UNTIED || (place == DISTANT && leans_on_next(sentence, noun)))
            continue;
        choice option = best_slot(sentence, match, verb, noun, place);
        bool is_adverbial = !part->match.pattern && nm_ko_is_adverbial(sentence, noun);
        bool is_time = option.restriction == sentence->known->lexicon.landmarks.time;
        if (is_adverbial && !is_time)
            continue;
        fill(match, option, noun, place == NEAREST ? 0 : LEAST_PULL_AT_A_DISTANCE);
        place = DISTANT;
    }
    if (modifies)
        fill(match, best_slot(sentence, match, verb, verb + 1, MODIFIEE), verb + 1,
             sentence->nouns[verb].has_purpose ? 0 : LEAST_PULL_ON_MODIFIEE);
}

/* Step 3 compares the patterns of one verb form. The usual form comes first, the user's before
 * that, and another is taken only where it matches and the first does not. */
static bool is_better(const nm_ko_match *match, const nm_ko_match *best)
{
    if (!best->pattern)
        return true;
    if (match->pattern->form != best->pattern->form || match->patterns != best->patterns)
        return match->matched && best->strength == 0;
    double lead = nm_ko_matched_proportion(match) - nm_ko_matched_proportion(best);
    return lead != 0 ? lead > 0 : match->strength > best->strength;
}

nm_ko_match nm_ko_best_match(const nm_ko_sentence *sentence, int verb, bool modifies)
{
    const pattern_list lists[] = {users_patterns(sentence, verb), shipped_patterns(sentence, verb)};
    nm_ko_match best = {0}, match;
    for (size_t list = 0; list < NM_COUNT(lists); list++) {
        for (uint32_t i = 0; i < lists[list].ids.count; i++) {
            match.patterns = lists[list].patterns;
            match.pattern = &match.patterns->frames[lists[list].ids.items[i]];
            match.matched = 0;
            match.strength = 0;
            match_pattern(&match, sentence, verb, modifies);
            if (is_better(&match, &best))
                best = match;
        }
    }
    return best;
}

/* Only an object, or the subject of a final adjective, reads well as a clause. */
bool nm_ko_takes_thing(const nm_ko_sentence *sentence, int verb, int noun)
{
    pattern_list list = users_patterns(sentence, verb);
    if (!list.ids.count)
        list = shipped_patterns(sentence, verb);
    for (uint32_t i = 0; i < list.ids.count; i++) {
        nm_ko_match match = {.patterns = list.patterns,
                             .pattern = &list.patterns->frames[list.ids.items[i]]};
        nm_ko_case wanted =
            match.pattern->form == NM_KO_STATIVE ? NM_KO_NOMINATIVE : NM_KO_ACCUSATIVE;
        if (match.pattern->form != list.patterns->frames[list.ids.items[0]].form ||
            (wanted == NM_KO_NOMINATIVE && verb + 1 < sentence->count))
            break;
        for (int slot = 0; slot < match.pattern->slot_count; slot++)
            if (nm_ko_slot(&match, (unsigned)slot)->marker == wanted &&
                best_restriction(sentence, &match, slot, noun).pull > 0)
                return true;
    }
    return false;
}
