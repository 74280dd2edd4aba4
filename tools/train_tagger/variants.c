#include "variants.h"

typedef struct rewriter {
    const variant_source *source;
    nm_random *random;
    nm_arena *arena;
    gold_words *words;
} rewriter;

enum { COMMON_WORDS = 20000 };

#define NOUN_PHRASE "compound|amod|flat|nummod|conj|cc"
#define FULL_PHRASE NOUN_PHRASE "|det|nmod:poss|case"
#define CLAUSE FULL_PHRASE "|nsubj|obj|obl|nmod|compound:prt"

static bool chance(rewriter *rewriter, float probability)
{
    return nm_random_unit(rewriter->random) < probability;
}

static gold_sentence any_sentence(rewriter *rewriter)
{
    uint32_t count = (uint32_t)rewriter->source->treebank->sentences.count;
    return rewriter->source->treebank->sentences.items[nm_random_below(rewriter->random, count)];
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

static uint32_t complements_of(gold_sentence sentence, size_t verb)
{
    enum {
        COMPLEMENTS = 1U << NM_FUNCTION_OBJECT | 1U << NM_FUNCTION_OPEN_COMPLEMENT |
                      1U << NM_FUNCTION_COMPLEMENT_CLAUSE | 1U << NM_FUNCTION_VERB_PARTICLE
    };
    uint32_t functions = 0;
    for (size_t i = verb + 1; i < sentence.count; i++)
        functions |= sentence.words[i].head == verb ? 1U << sentence.words[i].function : 0;
    return functions & COMPLEMENTS;
}

static bool is_any_verb(gold_sentence sentence, size_t i)
{
    return nm_is_verb(sentence.words[i].tag);
}

/* The verb's lemma or, as often, one that is also a noun and takes the same complements. */
static nomina_text some_verb_like(rewriter *rewriter, gold_sentence sentence, size_t verb)
{
    for (size_t tries = chance(rewriter, 0.5F) ? 20 : 0; tries > 0; tries--) {
        gold_sentence other;
        size_t found = find_word(rewriter, is_any_verb, &other);
        nomina_text lemma = other.words[found].lemma;
        if (nm_lists_noun(rewriter->source->lexicon, lemma) &&
            !nm_text_among(lemma, "be|have|do|go|say|get") &&
            complements_of(other, found) == complements_of(sentence, verb))
            return lemma;
    }
    return sentence.words[verb].lemma;
}

static nomina_text present_tense(rewriter *rewriter, gold_sentence sentence, size_t subject)
{
    nomina_text verb = some_verb_like(rewriter, sentence, sentence.words[subject].head);
    return sentence.words[subject].tag == NM_TAG_PLURAL_NOUN ? verb : third_person(rewriter, verb);
}

static bool is_subject_before_verb(gold_sentence sentence, size_t i)
{
    return is_noun_subject(sentence, i) && sentence.words[i].head == i + 1;
}

static void add_sentence(rewriter *rewriter, gold_sentence sentence)
{
    for (size_t i = 0; i < sentence.count; i++)
        add(rewriter, sentence.words[i]);
}

/* In the present tense a verb looks most like the head of a compound: "the firm plans". */
static void make_present(rewriter *rewriter)
{
    gold_sentence sentence;
    size_t subject = find_word(rewriter, is_subject_before_verb, &sentence);
    add_sentence(rewriter, sentence);
    if (!rewriter->arena->failed)
        rewriter->words->items[subject + 1].form = present_tense(rewriter, sentence, subject);
}

/* The treebanks hold few of the words that English makes compounds of. */
static void replace_compounds(rewriter *rewriter)
{
    for (size_t i = 1; i < rewriter->words->count; i++) {
        gold_word *head = &rewriter->words->items[i];
        if (head[-1].bond != NM_BOND_MODIFIER || head[-1].tag != NM_TAG_NOUN ||
            head->tag > NM_TAG_PLURAL_NOUN)
            continue;
        uint32_t count = (uint32_t)rewriter->source->compounds.count;
        listed_compound listed =
            rewriter->source->compounds.items[nm_random_below(rewriter->random, count)];
        head[-1].form = listed.modifier;
        head->form = head->tag == NM_TAG_NOUN ? listed.head : third_person(rewriter, listed.head);
        i++;
    }
}

static void make_with_other_compounds(rewriter *rewriter)
{
    gold_sentence sentence;
    find_word(rewriter, is_compound_head, &sentence);
    add_sentence(rewriter, sentence);
    replace_compounds(rewriter);
}

static void make_headline(rewriter *rewriter)
{
    gold_sentence sentence;
    size_t subject = find_word(rewriter, is_noun_subject, &sentence);
    gold_word *verb = add_clause(rewriter, sentence, subject, true);
    verb->form = present_tense(rewriter, sentence, subject);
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
    verb->form = some_verb_like(rewriter, sentence, sentence.words[subject].head);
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
    add_sentence(rewriter, any_sentence(rewriter));
    if (chance(rewriter, 0.6F))
        recase_all(rewriter, nm_to_lower);
    else if (chance(rewriter, 0.6F))
        capitalise_as_title(rewriter);
    else
        recase_all(rewriter, nm_to_upper);
}

bool variant_source_start(variant_source *source, const nm_strings *vocabulary)
{
    const nm_wordnet *nouns = &source->lexicon->parts[NM_WORDNET_NOUN];
    nm_buffer scratch = {0};
    bool ok = true;
    for (uint32_t word = 0; ok && word < nouns->taxonomy.words.count; word++) {
        listed_compound listed = {.head = nm_strings_get(&nouns->taxonomy.words, word)};
        nm_text_next_field(&listed.head, ' ', &listed.modifier);
        size_t sense = (size_t)(nm_lists_get(&nouns->taxonomy.senses, word).items -
                                nouns->taxonomy.senses.items);
        if (!listed.head.data || nouns->capitalised[sense] ||
            nm_strings_find(vocabulary, listed.modifier) > COMMON_WORDS ||
            nm_strings_find(vocabulary, listed.head) > COMMON_WORDS ||
            !nm_lists_noun(source->lexicon, listed.head) ||
            !nm_lists_noun(source->lexicon, listed.modifier) ||
            nm_likely_tag(source->lexicon, listed.modifier, false, &scratch) != NM_TAG_NOUN)
            continue;
        ok = nm_array_push(&source->compounds, listed);
    }
    nm_buffer_free(&scratch);
    return ok;
}

void make_variant(const variant_source *source, nm_random *random, nm_arena *arena,
                  gold_words *variant)
{
    static void (*const kinds[])(rewriter *) = {make_headline,
                                                make_headline,
                                                make_headline,
                                                make_query,
                                                make_query,
                                                make_query,
                                                make_question,
                                                make_question,
                                                make_unpunctuated_opening,
                                                make_recased,
                                                make_present,
                                                make_present,
                                                make_present,
                                                make_with_other_compounds,
                                                make_with_other_compounds};
    variant->count = 0;
    kinds[nm_random_below(random, NM_COUNT(kinds))](&(rewriter){source, random, arena, variant});
}
