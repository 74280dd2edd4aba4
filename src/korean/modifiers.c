#include "korean/modifiers.h"

#define RARELY 0.035

double nm_ko_case_share(const nm_ko_sentence *sentence, int noun, nm_ko_case marked)
{
    uint32_t word = sentence->nouns[noun].word;
    return word == NM_NONE
               ? -1
               : sentence->known->lexicon.usages[word].with_case[marked] / (double)NM_KO_WHOLE;
}

static bool has_code(const nm_ko_sentence *sentence, int noun, uint32_t code)
{
    return nm_ko_is_under(&sentence->known->lexicon, nm_ko_chosen(&sentence->nouns[noun]), code);
}

static bool may_name_a_person(const nm_ko_sentence *sentence, int noun)
{
    const nm_ko_landmarks *codes = &sentence->known->lexicon.landmarks;
    const nm_ko_noun *word = &sentence->nouns[noun];
    return word->is_name &&
           (has_code(sentence, noun, codes->person) || nm_ko_chosen(word)->code == codes->agent);
}

static bool is_title(const nm_ko_sentence *sentence, int noun)
{
    const nm_ko_landmarks *codes = &sentence->known->lexicon.landmarks;
    return !sentence->nouns[noun].is_name && has_code(sentence, noun, codes->agent) &&
           !has_code(sentence, noun, codes->group);
}

bool nm_ko_is_titled_name(const nm_ko_sentence *sentence, int noun)
{
    return may_name_a_person(sentence, noun) && is_title(sentence, noun + 1);
}

/* Blocked before the name of a place or a body (대통령 부산 방문, 승객 KTX), and where the title
 * belongs to the name before it (로버츠 감독 커쇼). */
bool nm_ko_is_apposition(const nm_ko_sentence *sentence, int noun)
{
    const nm_ko_noun *title = &sentence->nouns[noun];
    if (!is_title(sentence, noun) || !may_name_a_person(sentence, noun + 1))
        return false;
    bool is_known = title->word != NM_NONE || title->added_noun != NM_NONE;
    bool is_initials = nm_is_upper(title[1].lemma.data[title[1].lemma.length - 1]);
    return is_known && !is_initials && !(noun && may_name_a_person(sentence, noun - 1));
}

/* 경제적, but not 목적. */
static bool is_adjectival(const nm_ko_noun *noun)
{
    return !noun->is_name && noun->spoken.length > 2 * NM_KO_SYLLABLE_BYTES &&
           nm_text_ends_with(noun->spoken, "적");
}

static double core_case_share(const nm_ko_sentence *sentence, int noun)
{
    return nm_ko_case_share(sentence, noun, NM_KO_NOMINATIVE) +
           nm_ko_case_share(sentence, noun, NM_KO_ACCUSATIVE);
}

/* Only the dictionary's words have been seen in enough full sentences to tell. */
static bool shuns_core_cases(const nm_ko_sentence *sentence, int noun)
{
    const nm_ko_lexicon *lexicon = &sentence->known->lexicon;
    const nm_ko_entry *entry = nm_ko_entry_of(lexicon, nm_ko_chosen(&sentence->nouns[noun]));
    return entry && entry->flags & NM_KO_IN_DICTIONARY &&
           !has_code(sentence, noun, lexicon->landmarks.concrete) &&
           core_case_share(sentence, noun) <
               RARELY + nm_ko_case_share(sentence, noun, NM_KO_INSTRUMENTAL) / 4;
}

bool nm_ko_is_adverbial(const nm_ko_sentence *sentence, int noun)
{
    return is_adjectival(&sentence->nouns[noun]) || shuns_core_cases(sentence, noun);
}

bool nm_ko_is_set_phrase(const nm_ko_sentence *sentence, int noun)
{
    return nm_pairs_count(&sentence->known->lexicon.tables[NM_KO_SET_PHRASES],
                          sentence->nouns[noun].word, sentence->nouns[noun + 1].word) > 0;
}

/* 의 is blocked after 용, between a name and a title (김수미 대표) or another name, in a set phrase
 * (폭염 주의보), and after nouns that the examples hardly ever give one (국제, 대형). */
static bool blocks_genitive(const nm_ko_sentence *sentence, int noun)
{
    const nm_ko_noun *word = &sentence->nouns[noun];
    bool is_one_name = word->is_name && sentence->nouns[noun + 1].is_name;
    return word->has_purpose || nm_ko_is_titled_name(sentence, noun) || is_one_name ||
           nm_ko_is_set_phrase(sentence, noun) ||
           (shuns_core_cases(sentence, noun) &&
            nm_ko_case_share(sentence, noun, NM_KO_GENITIVE) < RARELY);
}

static void tie(nm_ko_sentence *sentence, int noun, nm_ko_tie kind, int head, nm_ko_case marked)
{
    nm_ko_part *part = &sentence->parts[noun];
    part->tie = kind;
    part->head = head;
    part->marked = marked;
}

void nm_ko_tie_to_next(nm_ko_sentence *sentence, int noun)
{
    int head = noun + 1;
    if (sentence->parts[noun].match.pattern) /* it was to be 것 for a verb that has stayed a noun */
        tie(sentence, noun, NM_KO_CLAUSE, head, NM_KO_NO_CASE);
    else if (nm_ko_is_apposition(sentence, noun) || is_adjectival(&sentence->nouns[noun]))
        tie(sentence, noun, NM_KO_IS_A, head, NM_KO_APPOSITIVE);
    else if (sentence->parts[head].match.pattern || blocks_genitive(sentence, noun))
        tie(sentence, noun, NM_KO_ATTRIBUTE, head, NM_KO_NO_CASE);
    else
        tie(sentence, noun, NM_KO_HAS_A, head, NM_KO_GENITIVE);
}

void nm_ko_tie_as_manner(nm_ko_sentence *sentence, int noun, int verb)
{
    bool takes_particle = is_adjectival(&sentence->nouns[noun]) ||
                          nm_ko_case_share(sentence, noun, NM_KO_INSTRUMENTAL) > 3 * RARELY;
    tie(sentence, noun, NM_KO_MANNER, verb, takes_particle ? NM_KO_INSTRUMENTAL : NM_KO_NO_CASE);
}
