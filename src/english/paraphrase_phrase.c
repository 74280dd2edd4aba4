#include "english/paraphrase_phrase.h"

#include "analysis/naming.h"
#include "english/inflection.h"
#include "english/senses.h"

/* A longer chain of phrases is harder to read than the nouns themselves. */
enum { MOST_LINKS_SPELT_OUT = 3 };

typedef enum determiner { AS_IT_IS, MADE_PLURAL, WITH_A, WITH_THE } determiner;

/* Words `first` to `last`. If `link` is not NULL its modifier moves behind the head. */
typedef struct phrase {
    size_t first, last;
    const nomina_link *link;
    nm_wording wording;
} phrase;

static bool has_tag(const nomina_word *word, const char *tag)
{
    return strcmp(word->pos, tag) == 0;
}

static bool is_number(const nm_phrasing *phrasing, size_t index)
{
    return has_tag(&phrasing->compound->words[index], "NUM") || phrasing->usages[index]->is_number;
}

static bool stays_in_front(const nm_phrasing *phrasing, const nomina_link *link)
{
    return has_tag(&phrasing->compound->words[link->modifier], "ADJ") ||
           is_number(phrasing, link->modifier);
}

/* Passes over adjectives and numbers: in "new steel bridge" it is "steel" that moves. */
static const nomina_link *link_to_spell_out(const nm_phrasing *phrasing, size_t first, size_t last)
{
    const nomina_link *link = nm_link_over(phrasing->compound, first, last);
    while (link && stays_in_front(phrasing, link))
        link = nm_link_over(phrasing->compound, link->modifier + 1, last);
    /* A letter or number only labels what is before it: "group A", "chapter 6". */
    const nomina_word *head = &phrasing->compound->words[last];
    return head->text.length == 1 || has_tag(head, "NUM") ? NULL : link;
}

/* An inner phrase. A term that the dictionary has, such as "stock market", is clearer left whole.
 */
static phrase plan_phrase(const nm_phrasing *phrasing, size_t first, size_t last, size_t room)
{
    phrase phrase = {first, last, .link = room ? link_to_spell_out(phrasing, first, last) : NULL};
    if (phrase.link && !phrasing->compound->words[phrase.link->modifier].joins_next &&
        !nm_is_listed(phrase.link))
        phrase.wording = nm_best_wording(phrasing, phrase.link);
    /* A "protein that is a suppressor" in the middle of a chain only lengthens it. */
    if (!phrase.wording.text.data || phrase.wording.form == NM_LIKE_HEAD)
        phrase.link = NULL;
    return phrase;
}

/* ---- Articles and number --------------------------------------------------------------------- */

static bool has_capital(nomina_text text)
{
    for (size_t i = 0; i < text.length; i++)
        if (nm_is_upper(text.data[i]))
            return true;
    return false;
}

/* "The Senate", "the World Bank" and "the US", but "Paris", "NATO" and "Wall Street". */
static bool name_takes_the(nomina_text name, const nm_usage *usage)
{
    nomina_text last = nm_last_word(name);
    if (nm_text_among(name, "US|U.S.|USA|UK|U.K.|UN|U.N.|EU|USSR|Netherlands|Philippines|Pentagon|"
                            "Kremlin|Vatican|Internet|Pacific|Atlantic|Arctic|Mediterranean") ||
        nm_text_among(last,
                      "States|Kingdom|Nations|Union|Republic|House|River|Sea|Ocean|East|West"))
        return true;
    if (last.length == name.length)
        return usage->kind == NM_GROUP_KIND &&
               (name.length == 3 ? nm_is_upper(name.data[2]) : !usage->is_name) &&
               !nm_text_among(name, "Congress|Parliament");
    return nm_text_among(last, "Bank|Court|Council|Committee|Commission|Party|Army|Navy|Force|"
                               "Department|Ministry|Office|Agency|Association|Society|Institute|"
                               "League|Cup|War|Act|Empire|Church|Exchange|Fund|Organization");
}

/* A capital tells nothing at the start, or in a heading. */
static bool is_written_as_name(const nomina_compound *compound, size_t index)
{
    nomina_text text = compound->words[index].text;
    return has_tag(&compound->words[index], "PROPN") ||
           (index && text.length > 1 && nm_is_upper(text.data[0]) && nm_is_lower(text.data[1]) &&
            nm_is_lower(compound->words[compound->word_count - 1].text.data[0]));
}

static bool counts_its_head(const nm_phrasing *phrasing, const phrase *phrase)
{
    /* Four digits are a year. */
    nomina_text number = phrasing->compound->words[phrase->first].text;
    return phrase->first < phrase->last && is_number(phrasing, phrase->first) &&
           !(number.length == 4 && nm_is_digit(number.data[1]));
}

static nm_noun_form settle_form(const nm_phrasing *phrasing, const nomina_link *link,
                                const nm_wording *wording, bool head_is_plural)
{
    nm_noun_form form = wording->form;
    const nm_usage *head = phrasing->usages[link->head], *noun = phrasing->usages[link->modifier];
    if (form == NM_LIKE_HEAD)
        return head_is_plural ? NM_GENERIC : NM_LIKE_HEAD;
    if (form == NM_STUFF)
        return noun->often_bare ? NM_AS_WRITTEN : NM_GENERIC;
    if (noun->is_adverb && nm_text_among(wording->text, "at|from|of"))
        return NM_AS_WRITTEN;
    if (form == NM_INDEFINITE)
        return head_is_plural && noun->often_plural ? NM_GENERIC : NM_INDEFINITE;
    if (form != NM_AFFECTED)
        return form;
    bool habitual = head_is_plural ||
                    head->kind & (NM_PERSON_KIND | NM_GROUP_KIND | NM_THING_KIND) ||
                    nm_text_ends_with(phrasing->compound->words[link->head].lemma, "ing");
    return habitual || noun->often_plural ? NM_GENERIC : NM_INDEFINITE;
}

static determiner determiner_of(const nm_phrasing *phrasing, const phrase *phrase,
                                nm_noun_form form)
{
    const nomina_word *word = &phrasing->compound->words[phrase->last];
    const nm_usage *noun = phrasing->usages[phrase->last];
    if (counts_its_head(phrasing, phrase))
        return word->plural || nm_text_among(phrasing->compound->words[phrase->first].text, "1|one")
                   ? AS_IT_IS
                   : MADE_PLURAL;
    if (is_written_as_name(phrasing->compound, phrase->last) ||
        (noun->is_name && noun->kind & (NM_PLACE_KIND | NM_TIME_KIND)))
        return name_takes_the(word->text, noun) ? WITH_THE : AS_IT_IS;
    /* "The price of oil", where "oil" says which price. */
    if (phrase->link && nm_text_is(phrase->wording.text, "of") && form != NM_LIKE_HEAD &&
        (form != NM_GENERIC || !(noun->kind & (NM_PERSON_KIND | NM_GROUP_KIND | NM_THING_KIND))))
        return WITH_THE;
    if (word->plural || form == NM_AS_WRITTEN || noun->countability == NM_MASS_NOUN)
        return AS_IT_IS;
    if (form == NM_LIKE_HEAD)
        return WITH_A;
    if (form == NM_DEFINITE || noun->countability == NM_UNIQUE_NOUN)
        return WITH_THE;
    if (form == NM_GENERIC)
        return noun->definiteness > (noun->kind == NM_BODY_KIND ? 3.0F : 8.0F) &&
                       !noun->often_plural
                   ? WITH_THE
                   : MADE_PLURAL;
    return noun->definiteness > 3.5F ? WITH_THE : WITH_A;
}

/* ---- Text ------------------------------------------------------------------------------------ */

static bool is_in_personal_name(const nomina_compound *compound, size_t index)
{
    for (const nomina_link *link = compound->links; link < compound->links + compound->link_count;
         link++)
        if ((link->modifier == index || link->head == index) &&
            nm_text_starts_with(link->relation, "PERSONAL_"))
            return true;
    return false;
}

/* As written, less the capitals of a heading or of the start of a sentence. */
static void add_word(nm_buffer *out, const nomina_compound *compound, size_t index)
{
    const nomina_word *word = &compound->words[index];
    size_t start = out->length;
    nm_add_word_text(out, word->text, ' ');
    bool is_symbol = word->text.length > 1 && nm_is_digit(word->text.data[1]);
    if (has_capital(word->text) && !is_symbol && !has_capital(word->lemma) &&
        !is_written_as_name(compound, index) && !is_in_personal_name(compound, index))
        for (size_t i = start; i < out->length; i++)
            out->data[i] = nm_to_lower(out->data[i]);
}

/* The words that stay with the head. A modifier that has moved needs no hyphen before its own head:
 * "the cell cycle", "two years". */
static void add_words(const nm_phrasing *phrasing, const phrase *phrase, size_t head_first,
                      bool has_moved)
{
    const nomina_word *words = phrasing->compound->words;
    nm_buffer *out = &phrasing->analysis->text;
    for (size_t i = phrase->first; i <= phrase->last; i++) {
        if (phrase->link && i == phrase->link->first)
            i = head_first;
        add_word(out, phrasing->compound, i);
        bool loosened = has_moved && i + 1 == phrase->last &&
                        (is_number(phrasing, i) || words[i].text.length > 3);
        if (i < phrase->last)
            nm_buffer_add_char(out, words[i].joins_next && !loosened ? '-' : ' ');
    }
}

static void add_article(const nm_phrasing *phrasing, const phrase *phrase, determiner determiner)
{
    bool moves = phrase->link && phrase->link->first == phrase->first;
    nomina_text next =
        phrasing->compound->words[moves ? phrase->link->modifier + 1 : phrase->first].text;
    if (determiner == WITH_THE)
        nm_buffer_add_string(&phrasing->analysis->text, "the ");
    else if (determiner == WITH_A)
        nm_buffer_add_string(&phrasing->analysis->text,
                             nm_starts_with_vowel_sound(next) ? "an " : "a ");
}

static void add_wording(const nm_phrasing *phrasing, const phrase *phrase, bool plural)
{
    nm_buffer *out = &phrasing->analysis->text;
    nomina_text rest = phrase->wording.text;
    nm_buffer_add_char(out, ' ');
    if (phrase->wording.is_clause) {
        nomina_text verb = nm_text_next_word(&rest);
        nm_buffer_add_string(out, phrasing->usages[phrase->last]->kind == NM_PERSON_KIND ? "who "
                                                                                         : "that ");
        nm_buffer_add(out, plural && nm_text_is(verb, "be") ? NM_TEXT("are") : verb);
        if (!plural)
            nm_make_third_person(out);
    }
    nm_buffer_add(out, rest);
    nm_buffer_add_char(out, ' ');
}

/* The wording of the phrase's link, and its modifier with at most `room` more links spelt out. */
static void add_modifier(const nm_phrasing *phrasing, const phrase *outer, bool head_is_plural,
                         size_t room)
{
    const nomina_link *link = outer->link;
    phrase inner = plan_phrase(phrasing, link->first, link->modifier, room);
    nm_noun_form form = settle_form(phrasing, link, &outer->wording, head_is_plural);
    if (outer->wording.other_number)
        form = form == NM_GENERIC ? NM_INDEFINITE : NM_GENERIC;
    determiner determiner = determiner_of(phrasing, &inner, form);
    add_wording(phrasing, outer, head_is_plural);
    add_article(phrasing, &inner, determiner);
    add_words(phrasing, &inner, inner.link ? inner.link->modifier + 1 : 0, true);
    if (determiner == MADE_PLURAL)
        nm_make_plural(&phrasing->analysis->text);
    if (inner.link)
        add_modifier(phrasing, &inner,
                     determiner == MADE_PLURAL || phrasing->compound->words[inner.last].plural,
                     room - 1);
}

/* A head that is a compound itself is spelt out where the outer wording cannot be misread as going
 * with the inner modifier: "bottle for juice, made of plastic", but "tax policy of the state". */
static phrase plan_head(const nm_phrasing *phrasing, const phrase *whole)
{
    const nomina_link *link = whole->link;
    bool stands_apart = whole->wording.is_clause ||
                        memchr(whole->wording.text.data, ' ', whole->wording.text.length);
    phrase head = plan_phrase(phrasing, link->modifier + 1, link->head, 1);
    if (!head.link || head.link->first != head.first ||
        !(stands_apart || (nm_text_is(head.wording.text, "of") &&
                           nm_text_among(whole->wording.text, "by|during|at|in|on"))) ||
        head.wording.is_clause)
        head.link = NULL;
    return head;
}

const nomina_link *nm_outer_link(const nm_phrasing *phrasing)
{
    return link_to_spell_out(phrasing, 0, phrasing->compound->word_count - 1);
}

nomina_text nm_phrase_with(const nm_phrasing *phrasing, const nomina_link *outer,
                           const nm_wording *wording)
{
    size_t last = phrasing->compound->word_count - 1;
    bool plural = phrasing->compound->words[last].plural;
    phrase whole = {0, last, wording->text.data ? outer : NULL, *wording};
    phrase head = whole.link ? plan_head(phrasing, &whole) : whole;
    const nomina_link *innermost = head.link ? head.link : whole.link;
    nm_buffer *out = nm_begin_text(phrasing->analysis);
    add_words(phrasing, &whole, innermost ? innermost->modifier + 1 : 0, false);
    if (head.link) {
        add_modifier(phrasing, &head, plural, 0);
        if (wording->is_clause || memchr(wording->text.data, ' ', wording->text.length))
            nm_buffer_add_char(out, ',');
    }
    if (whole.link)
        add_modifier(phrasing, &whole, plural, MOST_LINKS_SPELT_OUT - 1 - (head.link != NULL));
    return nm_keep_text(phrasing->analysis);
}
