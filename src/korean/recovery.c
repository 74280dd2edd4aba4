#include "korean/recovery.h"

#include "korean/matching.h"
#include "korean/modifiers.h"

/* Whether a noun before the verb fills one of its slots, the subject's counted or not. */
static bool has_complement(const nm_ko_match *match, int verb, bool counts_subject)
{
    for (unsigned slot = 0; slot < match->pattern->slot_count; slot++) {
        int noun = match->fillers[slot].noun;
        if (noun >= 0 && noun < verb &&
            (counts_subject || nm_ko_slot(match, slot)->marker != NM_KO_NOMINATIVE))
            return true;
    }
    return false;
}

/* 것 is blocked where the examples have the noun itself in the next verb's slot (은퇴를 선언하다)
 * and it has no complement but a subject, which the next verb can take over. */
static bool blocks_thing(const nm_ko_sentence *sentence, const nm_ko_match *match, int verb,
                         int next_verb)
{
    if (match->pattern->form == NM_KO_STATIVE)
        return true;
    for (nm_ko_case marked = 0; marked < NM_KO_VERB_CASES; marked++)
        if (nm_ko_times_filled(sentence, verb, marked, next_verb))
            return !has_complement(match, verb, false);
    return false;
}

/* Marks the verb's complements as matched, and applies step 2(c) to the nouns between them. */
static void accept(nm_ko_sentence *sentence, const nm_ko_match *match, int verb)
{
    int first = verb;
    sentence->parts[verb].match = *match;
    for (unsigned slot = 0; slot < match->pattern->slot_count; slot++) {
        int noun = match->fillers[slot].noun;
        if (noun < 0 || noun > verb)
            continue;
        nm_ko_part *part = &sentence->parts[noun];
        part->tie = part->match.pattern ? NM_KO_THING : NM_KO_COMPLEMENT;
        part->head = verb;
        part->marked = nm_ko_slot(match, slot)->marker;
        first = NM_MIN(first, noun);
    }
    for (int noun = verb - 1;
         noun >= 0 && sentence->parts[noun].tie == NM_KO_UNTIED &&
         !sentence->parts[noun].match.pattern && nm_ko_is_adverbial(sentence, noun);
         noun--)
        nm_ko_tie_as_manner(sentence, noun, verb);
    for (int noun = first; noun < verb; noun++)
        if (sentence->parts[noun].tie == NM_KO_UNTIED)
            nm_ko_tie_to_next(sentence, noun);
}

/* Step 2(b). The noun stays a noun where too little is matched for one that is seldom a verb, or
 * that forms a set phrase with the next: 시행 규칙. */
static void recover_modifier(nm_ko_sentence *sentence, int verb)
{
    nm_ko_match match = nm_ko_best_match(sentence, verb, true);
    if (match.pattern->form == NM_KO_STATIVE) /* 안전 교육 is not education that is safe */
        return;
    int slot = nm_ko_slot_filled_by(&match, verb + 1);
    bool is_verbal = nm_ko_is_mostly_verbal(sentence, verb),
         is_set = nm_ko_is_set_phrase(sentence, verb);
    bool has_grounds = has_complement(&match, verb, true) ? is_verbal || (match.matched && !is_set)
                                                          : is_verbal && slot >= 0 && !is_set;
    if (!has_grounds && !sentence->nouns[verb].has_purpose)
        return;
    accept(sentence, &match, verb);
    nm_ko_part *part = &sentence->parts[verb];
    part->tie = NM_KO_CLAUSE;
    part->head = verb + 1;
    part->marked = slot < 0 ? NM_KO_NO_CASE : nm_ko_slot(&match, (unsigned)slot)->marker;
}

/* The predicate that comes next but for adverbials (건설 전면 중단), or -1. */
static int next_verb(const nm_ko_sentence *sentence, uint32_t verbs, int noun)
{
    while (++noun < sentence->count && !(verbs >> noun & 1))
        if (!nm_ko_is_adverbial(sentence, noun))
            return -1;
    return noun < sentence->count ? noun : -1;
}

/* A verb that is left untied here stands for 것, under its own code, when the next is matched. */
static void recover_verb(nm_ko_sentence *sentence, uint32_t verbs, int verb)
{
    int next = sentence->nouns[verb].has_purpose ? -1 : next_verb(sentence, verbs, verb);
    if (next < 0 && verb + 1 < sentence->count) {
        recover_modifier(sentence, verb);
        return;
    }
    nm_ko_match match = nm_ko_best_match(sentence, verb, false);
    if (!match.matched && !nm_ko_is_mostly_verbal(sentence, verb) && next < 0)
        return;
    if (next < 0 ||
        (!blocks_thing(sentence, &match, verb, next) && nm_ko_takes_thing(sentence, next, verb)))
        accept(sentence, &match, verb);
}

void nm_ko_recover(nm_ko_sentence *sentence)
{
    uint32_t verbs = 0;
    for (int noun = 0; noun < sentence->count; noun++) {
        nm_ko_part *part = &sentence->parts[noun];
        part->tie = NM_KO_UNTIED;
        part->head = -1;
        part->marked = NM_KO_NO_CASE;
        part->match.pattern = NULL;
        if (nm_ko_is_predicative(sentence, noun) &&
            !(noun && sentence->nouns[noun - 1].has_purpose))
            verbs |= 1U << noun;
    }
    for (int verb = 0; verb < sentence->count; verb++)
        if (verbs >> verb & 1)
            recover_verb(sentence, verbs, verb);
    for (int noun = 0; noun + 1 < sentence->count; noun++)
        if (sentence->parts[noun].tie == NM_KO_UNTIED)
            nm_ko_tie_to_next(sentence, noun);
}
