#include "english/paraphrase_usage.h"

#include "corpus/triples.h"
#include "english/inflection.h"

enum { PLURAL, INDEFINITE, DEFINITE, BARE };

/* They are their own lemmas, and stand bare as mass nouns do. */
static const char ALWAYS_PLURAL[] =
    "arms|cattle|clothes|customs|data|goods|media|people|personnel|police";

/* With the share of each among the prepositions between nouns, and among all before a noun. */
static const struct {
    const char *text;
    float shares[2];
} prepositions[NM_LINKING_PREPOSITIONS] = {
    {"of", {0.58F, 0.30F}},      {"in", {0.13F, 0.19F}},        {"for", {0.06F, 0.07F}},
    {"on", {0.035F, 0.055F}},    {"to", {0.05F, 0.09F}},        {"with", {0.04F, 0.07F}},
    {"from", {0.025F, 0.045F}},  {"at", {0.012F, 0.035F}},      {"by", {0.01F, 0.02F}},
    {"about", {0.005F, 0.005F}}, {"against", {0.005F, 0.005F}}, {"during", {0.003F, 0.008F}}};

bool nm_usage_sources_open(nm_usage_sources *sources, const nm_setup *setup, nomina_error *error)
{
    static const char *const forms[NM_USAGE_FORMS] = {"plural", "a", "the", "bare"};
    const nm_model *wordnet, *counts;
    if (!(wordnet = nm_wordnet_model(setup->shelf, error)) ||
        !nm_wordnet_load(&sources->nouns, wordnet, NM_WORDNET_NOUN, error) ||
        !(counts = nm_counts_model(setup->shelf, setup->options->counts, error)) ||
        !nm_counts_load_words(&sources->words, counts, error))
        return false;
    for (size_t form = 0; form < NM_USAGE_FORMS; form++)
        sources->form_words[form] = nm_strings_find(&sources->words, nm_text_of(forms[form]));
    return nm_counts_load(&sources->forms, counts, NM_NOUN_FORM, error) &&
           nm_counts_load(&sources->voices, counts, NM_VERB_VOICE, error) &&
           nm_counts_load(&sources->subjects, counts, NM_VERB_SUBJECT, error) &&
           nm_counts_load(&sources->objects, counts, NM_VERB_OBJECT, error) &&
           nm_counts_load(&sources->noun_prepositions, counts, NM_NOUN_PREPOSITION_NOUN, error) &&
           nm_counts_load(&sources->verb_prepositions, counts, NM_VERB_PREPOSITION_NOUN, error) &&
           nm_counts_load(&sources->clauses, counts, NM_SUBJECT_VERB_OBJECT, error);
}

/* By lexicographer file, as numbered in lexnames(5WN). */
static nm_noun_kind kind_of(unsigned file)
{
    static const uint8_t kinds[] = {
        [4] = NM_ACT_KIND,    [6] = NM_THING_KIND,  [8] = NM_BODY_KIND,   [11] = NM_ACT_KIND,
        [14] = NM_GROUP_KIND, [15] = NM_PLACE_KIND, [17] = NM_PLACE_KIND, [18] = NM_PERSON_KIND,
        [22] = NM_ACT_KIND,   [28] = NM_TIME_KIND};
    return file < NM_COUNT(kinds) && kinds[file] ? kinds[file] : NM_OTHER_KIND;
}

/* Animals, artifacts, body parts, messages, events, groups, places, people, plants, units, shapes
 * and times. */
static bool is_countable_file(unsigned file)
{
    return file < 32 && (1U << 5 | 1U << 6 | 1U << 8 | 1U << 10 | 1U << 11 | 1U << 14 | 1U << 15 |
                         1U << 17 | 1U << 18 | 1U << 20 | 1U << 23 | 1U << 25 | 1U << 28) >>
                                file &
                            1;
}

/* The dictionary's guess counts as two sightings. */
static void judge_forms(nm_usage *usage, const nm_usage_sources *sources, bool seems_countable)
{
    double seen[NM_USAGE_FORMS];
    for (size_t form = 0; form < NM_USAGE_FORMS; form++)
        seen[form] = nm_pairs_count(&sources->forms, usage->word, sources->form_words[form]);
    double counted = seen[PLURAL] + seen[INDEFINITE] + (seems_countable ? 2 : 0),
           bare = seen[BARE] + (seems_countable ? 0 : 2), all = counted + bare + seen[DEFINITE];
    bool concrete = usage->kind & ~(NM_OTHER_KIND | NM_ACT_KIND);
    if (seen[DEFINITE] > 4 * counted + 8 && seen[DEFINITE] > 1.5 * bare)
        usage->countability = NM_UNIQUE_NOUN;
    else
        usage->countability =
            counted > (concrete ? 0.6 : 1.3) * bare ? NM_COUNT_NOUN : NM_MASS_NOUN;
    usage->often_plural = seen[PLURAL] > 0.35 * all;
    usage->often_bare = bare > 0.5 * counted;
    if (usage->kind & (NM_BODY_KIND | NM_GROUP_KIND | NM_PLACE_KIND))
        usage->definiteness = (float)(seen[DEFINITE] / (seen[INDEFINITE] + 1));
}

/* A word of several parts goes by its last, where it is not known itself. */
static nm_usage usage_of(const nm_usage_sources *sources, nomina_text folded)
{
    const nm_wordnet *nouns = &sources->nouns;
    nm_usage usage = {.word = nm_strings_find(&sources->words, folded), .kind = NM_OTHER_KIND};
    nm_ids senses = nm_taxonomy_senses(&nouns->taxonomy, folded);
    usage.is_name = senses.count && nouns->capitalised[senses.items - nouns->taxonomy.senses.items];
    if (usage.word == NM_NONE && !usage.is_name)
        usage.word = nm_strings_find(&sources->words, nm_last_word(folded));
    if (!senses.count)
        senses = nm_taxonomy_senses(&nouns->taxonomy, nm_last_word(folded));
    bool seems_countable = nm_text_ends_with(folded, "er") || nm_text_ends_with(folded, "or") ||
                           nm_text_ends_with(folded, "ist");
    if (senses.count) {
        unsigned file = nouns->lexicographer_files[senses.items[0]];
        usage.kind = kind_of(file);
        seems_countable = is_countable_file(file) && !nm_text_ends_with(folded, "ing") &&
                          (!usage.is_name || usage.kind == NM_THING_KIND);
    }
    usage.is_number = nm_text_among(
        folded, "one|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty|hundred");
    usage.is_adverb = nm_text_among(folded, "home|today|tonight|tomorrow|yesterday");
    if (!nm_text_among(nm_last_word(folded), ALWAYS_PLURAL))
        judge_forms(&usage, sources, seems_countable);
    return usage;
}

bool nm_usages_find(nm_usages *usages, const nm_usage_sources *sources,
                    const nomina_compound *compound, nm_usage **found)
{
    enum { MOST_LEMMAS = 1 << 15, MOST_BYTES = 1 << 20 };
    if (usages->of_lemma.count > MOST_LEMMAS || usages->lemmas.bytes.length > MOST_BYTES)
        nm_usages_free(usages);
    bool ok = nm_array_reserve(&usages->of_lemma, usages->of_lemma.count + compound->word_count);
    for (size_t i = 0; ok && i < compound->word_count; i++) {
        uint32_t id = nm_intern(&usages->lemmas, compound->words[i].lemma);
        if (id == usages->of_lemma.count) {
            nm_buffer_clear(&usages->text);
            nm_buffer_add_folded(&usages->text, compound->words[i].lemma);
            usages->of_lemma.items[usages->of_lemma.count++] =
                usage_of(sources, nm_buffer_text(&usages->text));
        }
        ok = id != NM_NONE && !usages->text.failed;
        found[i] = ok ? &usages->of_lemma.items[id] : NULL;
    }
    if (!ok)
        nm_usages_free(usages);
    return ok;
}

void nm_usages_free(nm_usages *usages)
{
    nm_interner_free(&usages->lemmas);
    nm_array_free(&usages->of_lemma);
    nm_buffer_free(&usages->text);
    *usages = (nm_usages){0};
}

uint32_t nm_linking_preposition(nomina_text word)
{
    for (uint32_t i = 0; word.length && i < NM_LINKING_PREPOSITIONS; i++)
        if (word.data[0] == prepositions[i].text[0] && nm_text_is(word, prepositions[i].text))
            return i;
    return NM_NONE;
}

/* Over a sample of the nouns that follow, each counted once, so that no set phrase decides. */
static void count_following(const nm_usage_sources *sources, uint32_t word, float *seen)
{
    enum { SAMPLE = 48 };
    nm_ids row = nm_lists_get(&sources->noun_prepositions.seconds, word);
    nm_triples triples = {&sources->words, row.items, NULL, row.count};
    for (uint32_t i = 0; i < row.count; i += row.count / SAMPLE + 1) {
        uint32_t preposition = nm_linking_preposition(nm_triples_link(&triples, i));
        if (preposition != NM_NONE)
            seen[preposition]++;
    }
}

static void count_preceding(const nm_usage_sources *sources, uint32_t word, nm_buffer *text,
                            float *seen)
{
    for (size_t i = 0; word != NM_NONE && i < NM_LINKING_PREPOSITIONS; i++) {
        text->length = 0;
        nm_buffer_add(text, nm_strings_get(&sources->words, word));
        nm_buffer_add_char(text, NM_LINK_SEPARATOR);
        nm_buffer_add_string(text, prepositions[i].text);
        uint32_t second = nm_strings_find(&sources->words, nm_buffer_text(text));
        seen[i] = (float)nm_pairs_second_total(&sources->noun_prepositions, second) +
                  (float)nm_pairs_second_total(&sources->verb_prepositions, second);
    }
}

double nm_preposition_lift(nm_usages *usages, const nm_usage_sources *sources, nm_usage *noun,
                           nm_side side, uint32_t preposition)
{
    float *lifts = noun->lifts[side], total = 0;
    if (noun->has_lifts[side])
        return lifts[preposition];
    if (side == NM_BEFORE_PREPOSITION)
        count_following(sources, noun->word, lifts);
    else
        count_preceding(sources, noun->word, &usages->text, lifts);
    for (size_t i = 0; i < NM_LINKING_PREPOSITIONS; i++)
        total += lifts[i];
    for (size_t i = 0; i < NM_LINKING_PREPOSITIONS; i++)
        lifts[i] = (lifts[i] + 1) / (total * prepositions[i].shares[side] + 1);
    noun->has_lifts[side] = true;
    return lifts[preposition];
}
