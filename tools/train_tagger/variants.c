#include "variants.h"

typedef struct rewriter {
    const treebank *source;
    nm_random *random;
    nm_arena *arena;
    gold_words *words;
} rewriter;

#define NOUN_PHRASE "compound|amod|flat|nummod|conj|cc"
#define FULL_PHRASE NOUN_PHRASE "|det|nmod:poss|case"
#define CLAUSE FULL_PHRASE "|nsubj|obj|obl|nmod|compound:prt"

static bool chance(rewriter *rewriter, float probability)
{
    return nm_random_unit(rewriter->random) < probability;
}

static gold_sentence any_sentence(rewriter *rewriter)
{
    uint32_t count = (uint32_t)rewriter->source->sentences.count;
    return rewriter->source->sentences.items[nm_random_below(rewriter->random, count)];
}

static void add(rewriter *rewriter, gold_word word)
{
    rewriter->arena->failed |= !nm_array_push(rewriter->words, word);
}

static void add_made_word(rewriter *rewriter, const char *form, nm_tag tag, nm_function function)
{
    add(rewriter,
        (gold_word){nm_text_of(form), .space_after = true, .tag = tag, .function = function});
}

/* Whether the word hangs from `top` by the given relations alone, and by no conjoined verb. */
static bool hangs_from(gold_sentence sentence, size_t word, size_t top, const char *relations)
{
    for (size_t steps = 0; word != top && word != NM_NONE && steps < sentence.count; steps++) {
        const gold_word *at = &sentence.words[word];
        bool hyphen = word && nm_text_is(at->form, "-") && !at->space_after && !at[-1].space_after;
        if (!(hyphen || nm_text_among(at->dependency, relations)) ||
            (at->function == NM_FUNCTION_CONJUNCT && !nm_is_noun(at->tag)))
            return false;
        word = at->head;
    }
    return word == top;
}

/* Adds `top` and what hangs from it, up to word `last`, and gives the place of `top`. */
static size_t add_phrase(rewriter *rewriter, gold_sentence sentence, size_t top, size_t last,
                         const char *relations)
{
    size_t place = 0;
    for (size_t i = 0; i <= last && i < sentence.count; i++) {
        if (!hangs_from(sentence, i, top, relations))
            continue;
        gold_word word = sentence.words[i];
        word.space_after |= i + 1 == sentence.count || !hangs_from(sentence, i + 1, top, relations);
        place = i == top ? rewriter->words->count : place;
        add(rewriter, word);
    }
    return place;
}

/* A word of some sentence that passes the test. */
static size_t find_word(rewriter *rewriter, bool (*passes)(gold_sentence, size_t),
                        gold_sentence *sentence)
{
    for (;;) {
        *sentence = any_sentence(rewriter);
        size_t word = nm_random_below(rewriter->random, (uint32_t)sentence->count);
        if (passes(*sentence, word) && chance(rewriter, (float)sentence->count / 25))
            return word;
    }
}

static bool is_noun_subject(gold_sentence sentence, size_t i)
{
    const gold_word *word = &sentence.words[i];
    return nm_is_noun(word->tag) && word->function == NM_FUNCTION_SUBJECT && word->head > i &&
           word->head != NM_NONE && sentence.words[word->head].tag == NM_TAG_VERB;
}

static bool is_plural_subject(gold_sentence sentence, size_t i)
{
    return is_noun_subject(sentence, i) && sentence.words[i].tag == NM_TAG_PLURAL_NOUN;
}

static bool is_compound_head(gold_sentence sentence, size_t i)
{
    return i && sentence.words[i].tag <= NM_TAG_PLURAL_NOUN &&
           sentence.words[i].bond == NM_BOND_NONE && sentence.words[i - 1].bond == NM_BOND_MODIFIER;
}

static bool is_definite_oblique(gold_sentence sentence, size_t i)
{
    const gold_word *word = &sentence.words[i];
    if (word->tag != NM_TAG_NOUN || word->function != NM_FUNCTION_OBLIQUE)
        return false;
    for (size_t j = 1; j < i; j++)
        if (sentence.words[j].head == i && nm_text_among(sentence.words[j].form, "the|a|this") &&
            sentence.words[j - 1].function == NM_FUNCTION_CASE)
            return true;
    return false;
}

static void recase(rewriter *rewriter, gold_word *word, char (*change)(char), size_t length)
{
    word->form = nm_arena_copy(rewriter->arena, word->form);
    for (size_t i = 0; i < NM_MIN(length, word->form.length); i++)
        ((char *)word->form.data)[i] = change(word->form.data[i]);
}

static void recase_all(rewriter *rewriter, char (*change)(char))
{
    for (size_t i = 0; i < rewriter->words->count; i++)
        recase(rewriter, &rewriter->words->items[i], change, SIZE_MAX);
}

static void capitalise_as_title(rewriter *rewriter)
{
    bool every_word = chance(rewriter, 0.3F);
    for (size_t i = 0; i < rewriter->words->count; i++)
        if (every_word || i == 0 || rewriter->words->items[i].tag <= NM_TAG_ADVERB)
            recase(rewriter, &rewriter->words->items[i], nm_to_upper, 1);
}

static void drop_articles(rewriter *rewriter, size_t from, size_t to)
{
    gold_words *words = rewriter->words;
    size_t kept = 0;
    for (size_t i = 0; i < words->count; i++)
        if (i < from || i >= to || words->items[i].tag != NM_TAG_DETERMINER)
            words->items[kept++] = words->items[i];
    words->count = kept;
}

static nomina_text third_person(rewriter *rewriter, nomina_text verb)
{
    if (nm_text_among(verb, "have|be") || verb.length < 2)
        return nm_text_is(verb, "be") ? NM_TEXT("is") : NM_TEXT("has");
    bool to_ies = nm_text_ends_with(verb, "y") && !strchr("aeiou", verb.data[verb.length - 2]);
    bool to_es = strchr("sxzo", verb.data[verb.length - 1]) || nm_text_ends_with(verb, "ch") ||
                 nm_text_ends_with(verb, "sh");
    verb.length -= to_ies;
    return nm_arena_format(rewriter->arena, "%.*s%s", NM_SHOW(verb),
                           to_ies  ? "ies"
                           : to_es ? "es"
                                   : "s");
}

/* Adds the bare clause of a subject, and gives its verb, now the root. */
static gold_word *add_clause(rewriter *rewriter, gold_sentence sentence, size_t subject, bool whole)
{
    size_t verb = sentence.words[subject].head;
    size_t place = add_phrase(rewriter, sentence, verb, whole ? sentence.count : verb, CLAUSE);
    static gold_word nowhere;
    gold_word *root = rewriter->arena->failed ? &nowhere : &rewriter->words->items[place];
    root->function = NM_FUNCTION_ROOT;
    return root;
}

static void make_headline(rewriter *rewriter)
{
    gold_sentence sentence;
    size_t subject = find_word(rewriter, is_noun_subject, &sentence);
    gold_word *verb = add_clause(rewriter, sentence, subject, true);
    verb->form = sentence.words[subject].tag == NM_TAG_PLURAL_NOUN
                     ? verb->lemma
                     : third_person(rewriter, verb->lemma);
    drop_articles(rewriter, 0, SIZE_MAX);
    if (chance(rewriter, 0.7F))
        capitalise_as_title(rewriter);
    else if (chance(rewriter, 0.3F))
        recase_all(rewriter, nm_to_upper);
}

static void make_query(rewriter *rewriter)
{
    gold_sentence sentence;
    size_t head = find_word(rewriter, is_compound_head, &sentence);
    size_t place = add_phrase(rewriter, sentence, head, head, NOUN_PHRASE);
    if (rewriter->arena->failed || rewriter->words->items[0].tag == NM_TAG_COORDINATOR) {
        rewriter->words->count = 0;
        return;
    }
    rewriter->words->items[place].function = NM_FUNCTION_ROOT;
    if (chance(rewriter, 0.8F))
        recase_all(rewriter, nm_to_lower);
    else
        capitalise_as_title(rewriter);
}

static void lower_first_word(rewriter *rewriter, size_t place)
{
    if (place < rewriter->words->count && rewriter->words->items[place].tag != NM_TAG_PROPER_NOUN)
        recase(rewriter, &rewriter->words->items[place], nm_to_lower, 1);
}

static void make_question(rewriter *rewriter)
{
    static const char *const openers[] = {"Does", "Does", "Did", "Will", "Can", "Should"};
    gold_sentence sentence;
    size_t subject = find_word(rewriter, is_noun_subject, &sentence);
    uint32_t opener = nm_random_below(rewriter->random, NM_COUNT(openers));
    bool asks_why = chance(rewriter, 0.3F);
    if (asks_why)
        add_made_word(rewriter, chance(rewriter, 0.5F) ? "Why" : "How", NM_TAG_ADVERB,
                      NM_FUNCTION_OTHER);
    add_made_word(rewriter,
                  opener < 2 && sentence.words[subject].tag == NM_TAG_PLURAL_NOUN ? "Do"
                                                                                  : openers[opener],
                  NM_TAG_AUXILIARY, NM_FUNCTION_AUXILIARY);
    gold_word *verb = add_clause(rewriter, sentence, subject, chance(rewriter, 0.5F));
    verb->form = verb->lemma;
    lower_first_word(rewriter, 1);
    lower_first_word(rewriter, 1 + asks_why);
    add_made_word(rewriter, "?", NM_TAG_PUNCTUATION, NM_FUNCTION_OTHER);
}

static void make_unpunctuated_opening(rewriter *rewriter)
{
    static const char *const prepositions[] = {"After", "After", "Before", "During", "Since", "In"};
    gold_sentence sentence;
    size_t oblique = find_word(rewriter, is_definite_oblique, &sentence);
    add_phrase(rewriter, sentence, oblique, oblique, "compound|amod|det|case");
    size_t clause = rewriter->words->count;
    if (clause && chance(rewriter, 0.6F))
        rewriter->words->items[0].form =
            nm_text_of(prepositions[nm_random_below(rewriter->random, NM_COUNT(prepositions))]);
    size_t subject = find_word(rewriter, is_plural_subject, &sentence);
    size_t verb = (size_t)(add_clause(rewriter, sentence, subject, true) - rewriter->words->items);
    drop_articles(rewriter, clause, verb);
    lower_first_word(rewriter, clause);
    add_made_word(rewriter, ".", NM_TAG_PUNCTUATION, NM_FUNCTION_OTHER);
    if (rewriter->words->count)
        recase(rewriter, rewriter->words->items, nm_to_upper, 1);
}

static void make_recased(rewriter *rewriter)
{
    gold_sentence sentence = any_sentence(rewriter);
    for (size_t i = 0; i < sentence.count; i++)
        add(rewriter, sentence.words[i]);
    if (chance(rewriter, 0.6F))
        recase_all(rewriter, nm_to_lower);
    else if (chance(rewriter, 0.6F))
        capitalise_as_title(rewriter);
    else
        recase_all(rewriter, nm_to_upper);
}

void make_variant(const treebank *source, nm_random *random, nm_arena *arena, gold_words *variant)
{
    static void (*const kinds[])(rewriter *) = {
        make_headline, make_headline, make_headline,
        make_query,    make_query,    make_query,
        make_question, make_question, make_unpunctuated_opening,
        make_recased};
    variant->count = 0;
    kinds[nm_random_below(random, NM_COUNT(kinds))](&(rewriter){source, random, arena, variant});
}
