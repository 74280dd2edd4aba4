#include "korean/words.h"

/* Suffixes that leave a noun's meaning as it is, or only say how it relates to the next one. */
static const char INFLECTING_SUFFIXES[] = "들|용|님|별|씩|쯤|끼리|째|가량|짜리|어치|상|측|네|당|여";

bool nm_ko_is_listed_noun(const nm_ko_segmenter *segmenter, nomina_text text)
{
    if (text.length > NM_KO_LONGEST_EOJEOL * NM_KO_SYLLABLE_BYTES)
        return false;
    uint32_t word = nm_strings_find(segmenter->words, text);
    return (word != NM_NONE && segmenter->word_classes[word] & NM_KO_IS_LISTED_NOUN) ||
           (segmenter->user_nouns && nm_strings_find(segmenter->user_nouns, text) != NM_NONE);
}

/* Past the letters from `at` on that have one of two tags, within the eojeol. */
static uint32_t skip_tags(const nm_ko_letter *letter, uint32_t at, nm_ko_tag one, nm_ko_tag other)
{
    while (!letter[at].after_space && (letter[at].tag == one || letter[at].tag == other))
        at++;
    return at;
}

static bool has_tag(const nm_ko_letter *letter, nm_ko_tag tag)
{
    return !letter->after_space && letter->tag == tag;
}

nm_ko_tag nm_ko_kind_started(const nm_ko_letter *letter)
{
    if (letter->script == NM_KO_SYMBOL)
        return NM_KO_OTHER;
    switch (letter->tag) {
    case NM_KO_NOUN:
    case NM_KO_NOUN_INSIDE:
        return NM_KO_NOUN;
    case NM_KO_NAME:
    case NM_KO_NAME_INSIDE:
        return NM_KO_NAME;
    case NM_KO_FOREIGN:
    case NM_KO_VERB:
        return letter->tag;
    default:
        return NM_KO_OTHER;
    }
}

static uint32_t end_of_core(const nm_ko_letter *letter, uint32_t core, nm_ko_tag kind)
{
    uint32_t end = core + 1;
    if (kind == NM_KO_VERB)
        return skip_tags(letter, end, kind, kind);
    if (kind == NM_KO_FOREIGN) {
        while (has_tag(&letter[end], kind) && letter[end].script == letter[core].script)
            end++;
        return end;
    }
    while (letter[end].script != NM_KO_SYMBOL &&
           (has_tag(&letter[end], NM_KO_NOUN_INSIDE) || has_tag(&letter[end], NM_KO_NAME_INSIDE)))
        end++;
    return end;
}

/* Digits that end a name (코로나19) rather than start a quantity (매출10조). */
static bool is_trailing_number(const nm_ko_letter *letter)
{
    return !letter->after_space && letter->script == NM_KO_DIGITS &&
           (letter[1].after_space || letter[1].tag == NM_KO_PARTICLE ||
            (letter[1].script == NM_KO_SYMBOL && letter[1].key != '%'));
}

static void finish_word(nm_ko_word *word, const nm_ko_letter *letter)
{
    word->end = skip_tags(letter, word->core_end, NM_KO_SUFFIX, NM_KO_SUFFIX_INSIDE);
    if (word->kind != NM_KO_VERB && is_trailing_number(&letter[word->end]))
        word->core_end = ++word->end;
    nm_ko_tag tail = letter[word->end].tag;
    bool has_tail = !letter[word->end].after_space && tail >= NM_KO_PARTICLE && tail != NM_KO_VERB;
    word->tail = has_tail ? tail : NM_KO_OTHER;
    word->tail_end = has_tail ? skip_tags(letter, word->end, tail, tail) : word->end;
}

/* Where the prefixes and numbers start that stand right before `core`, no earlier than `limit`. */
static uint32_t start_of_word(const nm_ko_letter *letter, uint32_t core, uint32_t limit)
{
    while (core > limit && !letter[core].after_space &&
           (letter[core - 1].tag == NM_KO_PREFIX || letter[core - 1].tag == NM_KO_NUMBER))
        core--;
    return core;
}

/* The dictionary has some nouns that the treebanks take for a determiner and a noun: 우리나라. */
static void take_in_determiner(nm_ko_word *word, const nm_ko_segmenter *segmenter,
                               const nm_ko_letters *letters, uint32_t limit)
{
    const nm_ko_letter *letter = letters->items;
    uint32_t first = word->first;
    while (first > limit && !letter[first].after_space && letter[first - 1].tag == NM_KO_OTHER &&
           letter[first - 1].script == NM_KO_HANGUL)
        first--;
    if (first < word->first &&
        nm_ko_is_listed_noun(segmenter, nm_ko_letters_text(letters, first, word->core_end)))
        word->first = word->core = first;
}

static bool is_one_syllable(const nm_ko_word *word, const nm_ko_letter *letter)
{
    return word->kind != NM_KO_VERB && word->core_end == word->core + 1 &&
           letter[word->core].script == NM_KO_HANGUL;
}

/* Within an eojeol, two nouns are one where the dictionary says so, and where either is a single
 * syllable: such a one is far more often an affix (체험객, 답변서) than the noun of that spelling.
 */
static bool is_one_word(const nm_ko_word *last, const nm_ko_word *word,
                        const nm_ko_segmenter *segmenter, const nm_ko_letters *letters)
{
    const nm_ko_letter *letter = letters->items;
    if (letter[word->first].after_space)
        return false;
    bool is_affixed =
        last->end == last->core_end && word->first == word->core &&
        (is_one_syllable(word, letter) ||
         (is_one_syllable(last, letter) && letter[word->core].script == NM_KO_HANGUL));
    return is_affixed || nm_ko_is_listed_noun(
                             segmenter, nm_ko_letters_text(letters, last->first, word->core_end));
}

/* 2.5m, 10kg and 2GB, but not 5G or 3D. */
static bool is_measurement(nomina_text text)
{
    if (text.length < 2 || !nm_is_digit(text.data[0]))
        return false;
    return nm_is_lower(text.data[text.length - 1]) ||
           nm_text_among(nm_text_slice(text, text.length - 2, text.length),
                         "KB|MB|GB|TB|MW|GW|KM|KG");
}

/* A syllable after a number or a unit (1곳, 2차전, 15점 차) is part of a quantity, and "vs" is no
 * noun. */
static bool is_no_word(const nm_ko_word *word, const nm_ko_letters *letters)
{
    const nm_ko_letter *core = &letters->items[word->core];
    nomina_text text = nm_ko_letters_text(letters, word->core, word->core_end);
    if (core->script == NM_KO_LATIN)
        return nm_text_among(text, "vs") || is_measurement(text);
    if (!is_one_syllable(word, letters->items) || word->end > word->core_end || !word->core)
        return false;
    bool follows_number = core[-1].tag == NM_KO_NUMBER,
         follows_unit = core[-1].tag == NM_KO_BOUND_NOUN;
    return core->after_space ? follows_unit && nm_text_is(text, "차")
                             : follows_number || follows_unit;
}

/* News agencies end a headline with (종합) or (종합2보), whose brackets corpora often strip. */
static bool is_wire_tag(const nm_ko_word *word, const nm_ko_letters *letters)
{
    size_t end = word->first + 2;
    if (end > word->end || !nm_text_is(nm_ko_letters_text(letters, word->first, end), "종합"))
        return false;
    const nm_ko_letter *next = &letters->items[end];
    return next->after_break || (next->script == NM_KO_DIGITS && next[1].key == U'보');
}

/* After a noun, 등 means "and so on", and 서 is how headlines write 에서 (but 답변서 is a word). */
static bool is_function_word(const nm_ko_word *last, const nm_ko_word *word,
                             const nm_ko_segmenter *segmenter, const nm_ko_letters *letters)
{
    nomina_text text = nm_ko_letters_text(letters, word->first, word->end);
    if (letters->items[word->first].after_space)
        return nm_text_is(text, "등");
    if (is_wire_tag(word, letters))
        return true;
    return nm_text_is(text, "서") && word->tail == NM_KO_OTHER &&
           nm_strings_find(segmenter->words, nm_ko_letters_text(letters, last->first, word->end)) ==
               NM_NONE;
}

bool nm_ko_words_collect(nm_ko_words *words, const nm_ko_segmenter *segmenter,
                         const nm_ko_letters *letters, bool as_compound)
{
    const nm_ko_letter *letter = letters->items;
    words->count = 0;
    for (uint32_t at = 0, taken = 0; at < letters->count; at = NM_MAX(at + 1, taken)) {
        nm_ko_tag kind = nm_ko_kind_started(&letter[at]);
        if (kind == NM_KO_OTHER)
            continue;
        nm_ko_word word = {.first = start_of_word(letter, at, taken), .core = at, .kind = kind};
        word.core_end = end_of_core(letter, at, kind);
        finish_word(&word, letter);
        take_in_determiner(&word, segmenter, letters, taken);
        taken = word.tail_end;
        if (!as_compound && is_no_word(&word, letters))
            continue;

        const nm_ko_word *last = words->count ? &words->items[words->count - 1] : NULL;
        bool adjoins = last && nm_ko_word_is_noun(last) && last->end == word.first &&
                       kind != NM_KO_VERB && !letter[word.first].after_break;
        if (adjoins && !as_compound && is_function_word(last, &word, segmenter, letters))
            continue;
        if (adjoins && is_one_word(last, &word, segmenter, letters)) {
            word.first = last->first;
            word.core = last->core;
            word.kind = last->kind == NM_KO_NAME && !is_one_syllable(last, letter) ? NM_KO_NAME
                                                                                   : NM_KO_NOUN;
            adjoins = last->continues_run;
            words->count--;
        }
        word.continues_run = adjoins && nm_ko_word_is_noun(&word);
        if (!nm_array_push(words, word))
            return false;
    }
    return true;
}

/* The dictionary lists some nouns with 용 on (연습용), but 재활용 is 활용 with a prefix. */
static bool has_listed_purpose(const nm_ko_segmenter *segmenter, const nm_ko_letters *letters,
                               uint32_t first, uint32_t end)
{
    if (end - first < 3 || letters->items[end - 1].key != U'용' ||
        !nm_ko_is_listed_noun(segmenter, nm_ko_letters_text(letters, first, end - 1)))
        return false;
    return !nm_ko_is_listed_noun(segmenter, nm_ko_letters_text(letters, first, end)) ||
           !nm_ko_is_listed_noun(segmenter, nm_ko_letters_text(letters, end - 2, end));
}

nomina_text nm_ko_word_lemma(const nm_ko_word *word, const nm_ko_segmenter *segmenter,
                             const nm_ko_letters *letters)
{
    uint32_t first = word->first, end = word->end;
    while (first < word->core && letters->items[first].tag == NM_KO_NUMBER)
        first++;
    while (end > word->core_end) {
        uint32_t suffix = end - 1;
        while (suffix > word->core_end && letters->items[suffix].tag == NM_KO_SUFFIX_INSIDE)
            suffix--;
        if (!nm_text_among(nm_ko_letters_text(letters, suffix, end), INFLECTING_SUFFIXES) ||
            nm_ko_is_listed_noun(segmenter, nm_ko_letters_text(letters, first, end)))
            break;
        end = suffix;
    }
    end -= word->kind == NM_KO_NOUN && has_listed_purpose(segmenter, letters, first, end);
    return nm_ko_letters_text(letters, first, end);
}
