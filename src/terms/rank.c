/* docs/terms.md gives the measures and the reasons for them. */
#include <math.h>

#include "corpus/counts.h"
#include "terms/glossary.h"

static const char *const rankings[] = {"termhood", "c-value", "keyness", "frequency"};
static const nm_tuple_kind pair_kinds[] = {NM_NOUN_NOUN, NM_NOUN_NOUN_NEXT, NM_ADJECTIVE_NOUN,
                                           NM_HYPHENATED};

/* The shipped counts. A zeroed one has no pairs. */
typedef struct reference {
    nm_shelf shelf;
    nm_strings words;
    nm_pairs pairs[NM_COUNT(pair_kinds)];
    double noun_pairs;
} reference;

/* The longer phrases that hold a term. */
typedef struct nesting {
    uint32_t listable, last_seen, commonest;
    uint64_t listable_frequency;
} nesting;

static size_t ranking_named(const char *name)
{
    size_t i = 0;
    while (name && i < NM_COUNT(rankings) && !nm_text_among(nm_text_of(name), rankings[i]))
        i++;
    return i;
}

bool nm_check_ranking(const char *name, nomina_error *error)
{
    return ranking_named(name) < NM_COUNT(rankings) ||
           nm_fail(error, NOMINA_BAD_OPTION,
                   "unknown ranking \"%s\"; choose among termhood, c-value, keyness, frequency",
                   name);
}

static bool load_reference(reference *general, nomina_error *error)
{
    const nm_model *model = nm_counts_model(&general->shelf, NULL, error);
    bool ok = model && nm_counts_load_words(&general->words, model, error);
    for (size_t i = 0; ok && i < NM_COUNT(pair_kinds); i++)
        ok = nm_counts_load(&general->pairs[i], model, pair_kinds[i], error);
    general->noun_pairs = (double)(general->pairs[0].total + general->pairs[1].total);
    return ok;
}

/* The counts hold pairs only, and no term is commoner than its rarest pair. */
static double general_frequency(const reference *general, nomina_text key)
{
    double least = INFINITY;
    uint32_t previous = nm_strings_find(&general->words, nm_text_next_word(&key));
    for (nomina_text word; least > 0 && (word = nm_text_next_word(&key)).length;) {
        uint32_t next = nm_strings_find(&general->words, word);
        double count = 0;
        for (size_t i = 0; i < NM_COUNT(pair_kinds); i++)
            count += nm_pairs_count(&general->pairs[i], previous, next);
        least = fmin(least, count);
        previous = next;
    }
    return isfinite(least) ? least : 0;
}

/* The binary log of the ratio of the term's rates, per pair of nouns, here and in general. */
static double keyness(const reference *general, const nm_glossary *glossary, const nm_entry *entry)
{
    if (general->noun_pairs == 0)
        return NAN;
    return log2(entry->frequency / (double)NM_MAX(glossary->noun_pairs, 1U) * general->noun_pairs /
                (general_frequency(general, entry->key) + 1));
}

/* Frantzi, Ananiadou and Mima (2000). */
static double c_value(double words, double frequency, const nesting *in)
{
    return log2(words) *
           (frequency - (in->listable ? (double)in->listable_frequency / in->listable : 0));
}

static double termhood(const nm_entry *entry, const nesting *in)
{
    double frequency = entry->frequency;
    double unnested = frequency - 0.9 * fmin(in->commonest, frequency);
    double domain_share = isnan(entry->keyness) ? 1 : 1 / (1 + exp2(-entry->keyness));
    double recurrence = 0.2 + (frequency - entry->documents) / (frequency + 5);
    double wholeness =
        fmin(1, 4.0 * (entry->term->leading + 1) / (entry->term->open.frequency + 1));
    return log2(entry->word_count) * unnested * wholeness * domain_share * recurrence;
}

/* Most of its occurrences must be tagged as a term, or one slip of the tagger would list it. */
static bool is_listable(const nm_term *term)
{
    return term->listable && 2 * (uint64_t)term->listable >= term->open.frequency;
}

static nm_tally tally_of(const nm_term *term)
{
    return nm_counts_closed(term) ? term->any : term->open;
}

static bool measure_nesting(const nm_glossary *glossary, nesting *nestings)
{
    nm_lists inside;
    if (!nm_lists_build(&inside, &glossary->nested, (uint32_t)glossary->terms.count))
        return false;
    for (uint32_t outer = 0; outer < inside.owner_count; outer++) {
        const nm_term *term = &glossary->terms.items[outer];
        nm_ids inner = nm_lists_get(&inside, outer);
        for (uint32_t i = 0; i < inner.count; i++) {
            nesting *in = &nestings[inner.items[i]];
            if (in->last_seen == outer + 1)
                continue;
            in->last_seen = outer + 1;
            in->commonest = NM_MAX(in->commonest, term->open.frequency);
            in->listable += is_listable(term);
            in->listable_frequency += is_listable(term) ? term->open.frequency : 0;
        }
    }
    nm_lists_free(&inside);
    return true;
}

/* A singular first, then anything but all capitals, then the commonest, then the fewest capitals.
 */
static uint64_t merit(const nm_glossary *glossary, const nm_variant *variant)
{
    nomina_text text = nm_glossary_text(glossary, variant->text + 1);
    uint64_t capitals = 0;
    bool lower = false;
    for (size_t i = 0; i < text.length; i++) {
        capitals += nm_is_upper(text.data[i]);
        lower |= nm_is_lower(text.data[i]);
    }
    return (uint64_t)!variant->stays_plural << 41 | (uint64_t)lower << 40 |
           (uint64_t)variant->frequency << 8 | (255 - NM_MIN(capitals, 255U));
}

/* The best spelling in several words; of equals, the first that was seen. */
static const nm_variant *main_variant(const nm_glossary *glossary, const nm_term *term)
{
    const nm_variant *best = NULL;
    for (uint32_t id = term->variants; id != NM_NONE; id = glossary->variants.items[id].next) {
        const nm_variant *variant = &glossary->variants.items[id];
        if (variant->word_count > 1 && (!best || merit(glossary, variant) >= merit(glossary, best)))
            best = variant;
    }
    return best;
}

/* A term that is common, yet never singular, has no singular: "human rights". */
static nomina_text citation_form(const nm_glossary *glossary, const nm_term *term,
                                 const nm_variant *main)
{
    enum { COMMON = 10 };
    bool always_plural = main->frequency >= COMMON;
    for (uint32_t id = term->variants; always_plural && id != NM_NONE;
         id = glossary->variants.items[id].next)
        always_plural = glossary->variants.items[id].plural;
    return nm_glossary_text(glossary, main->text + !always_plural);
}

static int by_score(const void *first, const void *second)
{
    const nm_entry *a = first, *b = second;
    return a->score != b->score           ? NM_COMPARE(b->score, a->score)
           : a->frequency != b->frequency ? NM_COMPARE(b->frequency, a->frequency)
                                          : NM_COMPARE(a->term, b->term);
}

static bool add_entries(const nm_glossary *glossary, const nomina_term_options *options,
                        const reference *general, const nesting *nestings, nm_entries *entries)
{
    size_t ranking = ranking_named(options->rank);
    for (size_t id = 0; id < glossary->terms.count; id++) {
        const nm_term *term = &glossary->terms.items[id];
        const nesting *in = &nestings[id];
        nm_tally tally = tally_of(term);
        /* A piece of just one longer term is no term. */
        bool independent = term->alone || (in->listable > 1 && in->commonest < tally.frequency);
        const nm_variant *variant =
            independent && is_listable(term) ? main_variant(glossary, term) : NULL;
        if (!variant || tally.frequency < options->min_frequency)
            continue;
        nm_entry entry = {.term = term,
                          .text = citation_form(glossary, term, variant),
                          .key = nm_glossary_text(glossary, variant->text + 2),
                          .frequency = tally.frequency,
                          .documents = tally.documents,
                          .word_count = variant->word_count,
                          .c_value = c_value(variant->word_count, tally.frequency, in)};
        entry.keyness = keyness(general, glossary, &entry);
        entry.termhood = termhood(&entry, in);
        entry.score =
            (double[]){entry.termhood, entry.c_value, isnan(entry.keyness) ? 0 : entry.keyness,
                       entry.frequency}[ranking];
        if (!nm_array_push(entries, entry))
            return false;
    }
    return true;
}

bool nm_rank_terms(const nm_glossary *glossary, const nomina_term_options *options, bool english,
                   nm_entries *entries, nomina_error *error)
{
    reference general = {0};
    nesting *nestings = calloc(glossary->terms.count + 1, sizeof *nestings);
    bool ok = (!english || load_reference(&general, error)) &&
              ((nestings && measure_nesting(glossary, nestings) &&
                add_entries(glossary, options, &general, nestings, entries)) ||
               nm_no_memory(error));
    if (ok && entries->count)
        qsort(entries->items, entries->count, sizeof *entries->items, by_score);
    free(nestings);
    nm_shelf_free(&general.shelf);
    return ok;
}
