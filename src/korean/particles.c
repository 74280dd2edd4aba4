#include "korean/particles.h"

static const struct {
    const char *name, *after_vowel, *after_consonant, *spellings;
} CASES[] = {
    [NM_KO_NOMINATIVE] = {"nominative", "가", "이", "이|가|께서|i|ka|ga"},
    [NM_KO_ACCUSATIVE] = {"accusative", "를", "을", "을|를|ul|rul|eul|reul"},
    [NM_KO_LOCATIVE] = {"locative", "에서", "에서", "에서|서|aeseo|eseo"},
    [NM_KO_ALLATIVE] = {"allative", "에", "에", "에|ae|e"},
    [NM_KO_DATIVE] = {"dative", "에게", "에게", "에게|한테|께|aege|ege"},
    [NM_KO_INSTRUMENTAL] = {"instrumental", "로", "으로", "로|으로|ro|uro|euro"},
    [NM_KO_COMITATIVE] = {"comitative", "와", "과", "와|과|wa|kwa|gwa"},
    [NM_KO_GENITIVE] = {"genitive", "의", "의", "의|ui"},
    [NM_KO_APPOSITIVE] = {"appositive", "인", "인", "인|in"},
    [NM_KO_NO_CASE] = {"none", "", "", ""},
};

nm_ko_case nm_ko_case_spelled(nomina_text particle)
{
    nm_ko_case marked = 0;
    while (marked < NM_KO_NO_CASE && !nm_text_among(particle, CASES[marked].spellings))
        marked++;
    return marked;
}

nm_ko_case nm_ko_case_of(nomina_text tail)
{
    nm_ko_case marked = nm_ko_case_spelled(tail);
    if (marked != NM_KO_NO_CASE || tail.length <= NM_KO_SYLLABLE_BYTES)
        return marked;
    size_t last = tail.length - NM_KO_SYLLABLE_BYTES;
    bool has_focus = nm_text_among(nm_text_slice(tail, last, tail.length), "는|도|만");
    return has_focus ? nm_ko_case_spelled(nm_text_slice(tail, 0, last)) : NM_KO_NO_CASE;
}

const char *nm_ko_case_name(nm_ko_case marked) { return CASES[marked].name; }

const char *nm_ko_particle(nm_ko_case marked, nm_ko_final after)
{
    bool is_open =
        after == NM_KO_NO_FINAL || (after == NM_KO_FINAL_RIEUL && marked == NM_KO_INSTRUMENTAL);
    return is_open ? CASES[marked].after_vowel : CASES[marked].after_consonant;
}

static const struct {
    const char *stem, *modifier, *first_syllables;
} VOICES[] = {
    [NM_KO_ACTIVE] = {"하", "하는", "하|한|할|함|합|해|했"},
    [NM_KO_STATIVE] = {"하", "한", ""},
    [NM_KO_PASSIVE] = {"되", "되는", "되|된|될|됨|됩|돼|됐"},
    [NM_KO_CAUSATIVE] = {"시키", "시키는", "시"},
};

nm_ko_voice nm_ko_voice_of(nomina_text tail)
{
    if (tail.length < NM_KO_SYLLABLE_BYTES)
        return NM_KO_VOICES;
    nomina_text syllable = nm_text_slice(tail, 0, NM_KO_SYLLABLE_BYTES);
    nm_ko_voice voice = 0;
    while (voice < NM_KO_VOICES && !nm_text_among(syllable, VOICES[voice].first_syllables))
        voice++;
    return voice;
}

const char *nm_ko_light_stem(nm_ko_voice voice) { return VOICES[voice].stem; }
const char *nm_ko_light_modifier(nm_ko_voice voice) { return VOICES[voice].modifier; }
