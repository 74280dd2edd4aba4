#include "korean/nouns.h"

static nm_ko_reading *add_reading(nm_ko_noun *noun, const nm_ko_lexicon *lexicon, uint32_t concept,
                                  double frequency)
{
    nm_ko_reading *reading = &noun->readings[noun->reading_count++];
    uint32_t code = concept < lexicon->code_count ? concept : nm_ko_parent(lexicon, concept);
    *reading =
        (nm_ko_reading){.concept = concept, .code = code, .frequency = frequency, .score = 1};
    memset(reading->path, 0xFF, sizeof reading->path);
    for (; code != NM_NONE; code = nm_ko_parent(lexicon, code))
        reading->path[lexicon->taxonomy.max_depth[code]] = (uint16_t)code;
    return reading;
}

static void add_users_senses(nm_ko_noun *noun, const nm_ko_knowledge *known)
{
    nm_ids senses = nm_lists_get(&known->added.senses_of, noun->added_noun);
    for (uint32_t s = 0; s < senses.count && noun->reading_count < NM_MOST_SENSES; s++) {
        const nm_ko_added_sense *sense = &known->added.senses.items[senses.items[s]];
        add_reading(noun, &known->lexicon, sense->code, sense->frequency)->added = sense;
        noun->is_name = sense->is_name;
    }
}

/* A guess from the training text gives way to what the user says. */
static void add_entries(nm_ko_noun *noun, const nm_ko_lexicon *lexicon, nm_ids senses)
{
    bool is_defined = noun->reading_count > 0;
    for (uint32_t s = 0; s < senses.count && noun->reading_count < NM_MOST_SENSES; s++) {
        const nm_ko_entry *entry = &lexicon->entries[senses.items[s]];
        if (is_defined && !(entry->flags & NM_KO_IN_DICTIONARY))
            continue;
        add_reading(noun, lexicon, senses.items[s], entry->examples + 1);
        noun->is_name |= (entry->flags & NM_KO_PROPER) != 0;
    }
}

static uint32_t find_noun(const nm_ko_lexicon *lexicon, nomina_text text)
{
    uint32_t word = nm_strings_find(&lexicon->taxonomy.words, text);
    return word < lexicon->noun_count ? word : NM_NONE;
}

/* The longest known noun that the word ends in: its head, most likely. */
static uint32_t last_part(const nm_ko_lexicon *lexicon, nomina_text lemma)
{
    const size_t longest = 6 * NM_KO_SYLLABLE_BYTES;
    for (size_t start = lemma.length > longest ? lemma.length - longest : 1;
         start + 2 * NM_KO_SYLLABLE_BYTES <= lemma.length; start++) {
        uint32_t word = nm_is_continuation_byte(lemma.data[start])
                            ? NM_NONE
                            : find_noun(lexicon, nm_text_slice(lemma, start, lemma.length));
        if (word != NM_NONE)
            return word;
    }
    return NM_NONE;
}

/* Of a name, the last syllable tells only whether it is a place's. */
static uint32_t code_of_ending(const nm_ko_lexicon *lexicon, const nm_ko_noun *noun)
{
    uint32_t syllable = nm_ko_last_letter(noun->lemma) - NM_KO_FIRST_SYLLABLE;
    if (syllable >= NM_KO_SYLLABLES)
        return NM_NONE;
    nomina_text ending =
        nm_text_slice(noun->lemma, noun->lemma.length - NM_KO_SYLLABLE_BYTES, noun->lemma.length);
    if (noun->is_name && nm_text_among(ending, "시|군|구|도|역|산|강|항"))
        return lexicon->landmarks.place;
    return !noun->is_name && lexicon->ending_codes[syllable] < lexicon->code_count
               ? lexicon->ending_codes[syllable]
               : NM_NONE;
}

static void guess_unknown(nm_ko_noun *noun, const nm_ko_lexicon *lexicon)
{
    const nm_ko_landmarks *codes = &lexicon->landmarks;
    bool is_person = noun->is_name && nm_ko_is_personal_name(noun->lemma);
    noun->like = is_person ? NM_NONE : last_part(lexicon, noun->lemma);
    nm_ids senses = nm_lists_get(&lexicon->taxonomy.senses, noun->like);
    uint32_t code =
        senses.count ? nm_ko_parent(lexicon, senses.items[0]) : code_of_ending(lexicon, noun);
    const nm_ko_reading *guess = add_reading(noun, lexicon, code, 1);
    bool is_site = nm_ko_is_under(lexicon, guess, codes->place) ||
                   nm_ko_is_under(lexicon, guess, codes->organisation);
    if (is_person || (noun->is_name && !is_site)) {
        noun->reading_count = 0;
        noun->like = NM_NONE;
        add_reading(noun, lexicon, is_person ? codes->person : codes->agent, 1);
    }
}

/* A word in Hanja stands for the entries that are written so, and is spoken as their headword. */
static void read_hanja(nm_ko_noun *noun, const nm_ko_lexicon *lexicon, nm_ids senses)
{
    nm_ids spellings = nm_lists_get(&lexicon->taxonomy.members, senses.items[0]);
    if (!spellings.count || spellings.items[0] >= lexicon->noun_count)
        return;
    noun->is_name = false;
    noun->word = spellings.items[0];
    noun->lemma = noun->spoken = nm_strings_get(&lexicon->taxonomy.words, noun->word);
}

/* 트럼프 in the news is not the dictionary's pack of cards. */
static bool is_namesake(const nm_ko_lexicon *lexicon, const nm_ko_noun *noun)
{
    const nm_ko_landmarks *codes = &lexicon->landmarks;
    if (!noun->is_name || noun->word == NM_NONE || noun->added_noun != NM_NONE)
        return false;
    for (const nm_ko_reading *reading = noun->readings;
         reading < noun->readings + noun->reading_count; reading++)
        if (!(lexicon->entries[reading->concept].flags & NM_KO_IN_DICTIONARY) ||
            nm_ko_is_under(lexicon, reading, codes->place) ||
            nm_ko_is_under(lexicon, reading, codes->organisation))
            return false;
    return lexicon->segmenter.word_classes[noun->word] & NM_KO_IS_NAME;
}

void nm_ko_noun_look_up(nm_ko_noun *noun, const nm_ko_knowledge *known, nomina_text lemma,
                        nomina_text spoken, bool is_name)
{
    const nm_ko_lexicon *lexicon = &known->lexicon;
    noun->lemma = lemma;
    noun->spoken = spoken;
    noun->has_purpose = spoken.length == lemma.length + NM_KO_SYLLABLE_BYTES &&
                        !memcmp(spoken.data, lemma.data, lemma.length) &&
                        nm_text_ends_with(spoken, "용");
    noun->is_name = is_name;
    noun->added_noun = nm_strings_find(&known->added.nouns.strings, lemma);
    noun->reading_count = noun->chosen = 0;

    uint32_t spelling = nm_strings_find(&lexicon->taxonomy.words, lemma);
    nm_ids senses = nm_lists_get(&lexicon->taxonomy.senses, spelling);
    noun->word = spelling < lexicon->noun_count ? spelling : NM_NONE;
    if (senses.count && noun->word == NM_NONE)
        read_hanja(noun, lexicon, senses);
    noun->like = noun->word;
    add_users_senses(noun, known);
    add_entries(noun, lexicon, senses);
    if (is_namesake(lexicon, noun)) {
        noun->reading_count = 0;
        noun->word = NM_NONE;
    }
    if (!noun->reading_count)
        guess_unknown(noun, lexicon);
    if (noun->like == NM_NONE && !noun->is_name &&
        lemma.length > 2 * NM_KO_SYLLABLE_BYTES) /* 거점화 is like 거점 */
        noun->like =
            find_noun(lexicon, nm_text_slice(lemma, 0, lemma.length - NM_KO_SYLLABLE_BYTES));
}

void nm_ko_spot_surname(nm_ko_noun *noun, const nm_ko_noun *next, const nm_ko_lexicon *lexicon)
{
    /* Before a title, 전 is far more often "former". */
    if (!nm_ko_is_surname(noun->spoken) || nm_text_is(noun->spoken, "전") ||
        noun->added_noun != NM_NONE || next->reading_count > 1 ||
        !nm_ko_is_under(lexicon, next->readings, lexicon->landmarks.job_title))
        return;
    noun->is_name = true;
    noun->word = noun->like = NM_NONE;
    noun->reading_count = 0;
    add_reading(noun, lexicon, lexicon->landmarks.person, 1);
}
