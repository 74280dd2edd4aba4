#include "morphemes.h"

enum { FORM = 1, LEMMA = 2, XPOS = 4, MISC = 9, COLUMNS = 10 };
enum { RECURRING = 3, FREQUENT = 20 };

static nm_ko_tag tag_of(nomina_text xpos)
{
    static const struct {
        nm_ko_tag tag;
        const char *names;
    } TAGS[] = {
        {NM_KO_NOUN, "NNG|XR|ncn|ncpa|ncps"},
        {NM_KO_NAME, "NNP|nq"},
        {NM_KO_SUFFIX, "XSN"},
        {NM_KO_PREFIX, "XPN|xp"},
        {NM_KO_FOREIGN, "SL|SH|f"},
        {NM_KO_NUMBER, "SN|NR|nnc|nno"},
        {NM_KO_BOUND_NOUN, "NNB|nbn|nbu"},
        {NM_KO_COPULA, "VCP|jp"},
        {NM_KO_LIGHT_VERB, "XSV|XSA|XSM"},
        {NM_KO_VERB, "VV|VA|VX|VCN|pvg|pvd|paa|pad|px"},
    };
    /* KAIST's "sl" is a left bracket, and Sejong's "SL" a Latin word. */
    if (!xpos.length || nm_text_is(xpos, "sl"))
        return NM_KO_OTHER;
    for (size_t i = 0; i < NM_COUNT(TAGS); i++)
        if (nm_text_among(xpos, TAGS[i].names))
            return TAGS[i].tag;
    char family = nm_to_lower(xpos.data[0]);
    return family == 'j' ? NM_KO_PARTICLE : family == 'e' ? NM_KO_ENDING : NM_KO_OTHER;
}

static void add_morpheme(tagged_text *text, nomina_text surface, nm_ko_tag tag)
{
    nm_buffer *tags = &text->open_tags;
    nm_ko_tag before = tags->length ? (nm_ko_tag)tags->data[tags->length - 1] : NM_KO_OTHER;
    if (tag == NM_KO_ENDING && before == NM_KO_LIGHT_VERB)
        tag = before;
    else if (tag == NM_KO_ENDING && before != NM_KO_VERB && before != NM_KO_ENDING &&
             before != NM_KO_OTHER)
        tag = NM_KO_COPULA; /* which is dropped after a vowel: 학교다 */
    bool has_inside = tag == NM_KO_NOUN || tag == NM_KO_NAME || tag == NM_KO_SUFFIX;
    nm_buffer_add(&text->open_sentence, surface);
    for (size_t i = 0; i < surface.length; i++)
        nm_buffer_add_char(tags, (char)(tag + (i && has_inside)));
}

/* A morpheme that is not spelled out, such as the 하 of 했다, takes one syllable; the last one
 * takes what is left. */
static void add_token(tagged_text *text, nomina_text form, nomina_text morphemes, nomina_text tags)
{
    nomina_text morpheme, xpos;
    while (form.length && nm_text_next_field(&tags, '+', &xpos)) {
        size_t length = NM_MIN(form.length, NM_KO_SYLLABLE_BYTES);
        nm_ko_tag tag = tag_of(xpos);
        if (nm_text_next_field(&morphemes, '+', &morpheme)) {
            if (morpheme.length <= form.length &&
                !memcmp(morpheme.data, form.data, morpheme.length))
                length = morpheme.length;
            else if (tag == NM_KO_VERB)
                length = NM_MIN(form.length, morpheme.length);
        }
        if (!tags.length)
            length = form.length;
        add_morpheme(text, nm_text_slice(form, 0, length), tag);
        form = nm_text_slice(form, length, form.length);
    }
}

static bool close_sentence(tagged_text *text)
{
    bool kept =
        !text->open_sentence.failed && !text->open_tags.failed &&
        nm_interner_append(&text->sentences, nm_buffer_text(&text->open_sentence)) != NM_NONE &&
        nm_interner_append(&text->tags, nm_buffer_text(&text->open_tags)) != NM_NONE;
    nm_buffer_clear(&text->open_sentence);
    nm_buffer_clear(&text->open_tags);
    return kept;
}

bool tagged_text_add_line(tagged_text *text, nomina_text line, nomina_error *error)
{
    if (!line.length)
        return close_sentence(text) || nm_no_memory(error);
    if (line.data[0] == '#')
        return true;
    nomina_text column[COLUMNS];
    for (size_t i = 0; i < COLUMNS; i++)
        if (!nm_text_next_field(&line, '\t', &column[i]))
            return nm_fail(error, NOMINA_BAD_INPUT, "a row of CoNLL-U needs ten columns");
    add_token(text, column[FORM], column[LEMMA], column[XPOS]);
    bool spaced = true;
    for (nomina_text field; nm_text_next_field(&column[MISC], '|', &field);)
        spaced &= !nm_text_is(field, "SpaceAfter=No");
    if (spaced)
        add_morpheme(text, NM_TEXT(" "), NM_KO_OTHER);
    return true;
}

void tagged_text_free(tagged_text *text)
{
    nm_interner_free(&text->sentences);
    nm_interner_free(&text->tags);
    nm_buffer_free(&text->open_sentence);
    nm_buffer_free(&text->open_tags);
}

uint32_t vocabulary_add(vocabulary *known, nomina_text word, unsigned class)
{
    uint32_t id = nm_intern(&known->words, word);
    if (id == NM_NONE || (id == known->classes.count && !nm_array_push(&known->classes, 0)))
        return NM_NONE;
    known->classes.items[id] |= (uint8_t) class;
    return id;
}

typedef struct usage {
    uint32_t as_noun, as_name;
} usage;

typedef struct census {
    nm_interner words;
    NM_ARRAY(usage) usages;
} census;

static bool count_nouns(census *seen, nomina_text sentence, const char *tags)
{
    for (size_t start = 0, end; start < sentence.length; start = end) {
        char tag = tags[start];
        for (end = start + 1; end < sentence.length && tags[end] == tag + 1;)
            end++;
        if (tag != NM_KO_NOUN && tag != NM_KO_NAME) {
            end = start + 1;
            continue;
        }
        uint32_t id = nm_intern(&seen->words, nm_text_slice(sentence, start, end));
        if (id == NM_NONE ||
            (id == seen->usages.count && !nm_array_push(&seen->usages, (usage){0})))
            return false;
        seen->usages.items[id].as_noun += tag == NM_KO_NOUN;
        seen->usages.items[id].as_name += tag == NM_KO_NAME;
    }
    return true;
}

/* By the lead bytes of U+A000 to U+DFFF, which is close enough for the nouns of Korean text. */
static bool is_hangul(nomina_text word)
{
    for (size_t i = 0; i < word.length; i += NM_KO_SYLLABLE_BYTES)
        if ((uint8_t)word.data[i] < 0xEA || (uint8_t)word.data[i] > 0xED)
            return false;
    return true;
}

/* Rarer words are left out, so that the segmenter also learns what unknown ones look like. */
bool vocabulary_learn(vocabulary *known, const tagged_text *text)
{
    census seen = {0};
    bool ok = true;
    for (uint32_t i = 0; ok && i < text->sentences.strings.count; i++)
        ok = count_nouns(&seen, nm_strings_get(&text->sentences.strings, i),
                         nm_strings_get(&text->tags.strings, i).data);
    for (uint32_t id = 0; ok && id < seen.usages.count; id++) {
        usage use = seen.usages.items[id];
        unsigned class = use.as_name > use.as_noun ? NM_KO_IS_NAME : NM_KO_IS_NOUN;
        if (use.as_noun + use.as_name >= FREQUENT)
            class |= NM_KO_IS_FREQUENT;
        if (use.as_noun + use.as_name >= RECURRING &&
            is_hangul(nm_strings_get(&seen.words.strings, id)))
            ok = vocabulary_add(known, nm_strings_get(&seen.words.strings, id), class) != NM_NONE;
    }
    nm_interner_free(&seen.words);
    nm_array_free(&seen.usages);
    return ok;
}

void vocabulary_free(vocabulary *known)
{
    nm_interner_free(&known->words);
    nm_array_free(&known->classes);
}
