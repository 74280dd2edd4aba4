/* Terms, and the score of a pair of them. */
#include <math.h>

#include "base/random.h"
#include "similarity/measure.h"

enum {
    MOST_TERM_BYTES = 64 << 20, /* twice what all of WordNet's words take */
    LONGEST_TERM = 4096,
    BATCH = 32, /* pairs whose terms are fetched from memory together */
    CACHE_LINE = 64
};

bool nm_scorer_add_senses(nomina_scorer *scorer, const nm_term_name *name, uint32_t reading,
                          nm_id_array *senses)
{
    const nomina_measure *measure = scorer->measure;
    uint32_t wanted = name->part != NM_NONE ? name->part : measure->part;
    for (uint32_t part = 0; part < measure->concepts.part_count; part++) {
        const nm_hierarchy *hierarchy = &measure->hierarchies[reading];
        bool usable = !measure->hierarchy_count ||
                      (part == reading && (hierarchy->formula < NM_RES || hierarchy->information));
        if (usable && (wanted == NM_NONE || wanted == part) &&
            !nm_concepts_add_senses(&measure->concepts, part, name, &scorer->folded, senses))
            return false;
    }
    return true;
}

/* Leaves the term's senses and profiles in the scorer, and their counts in `head`. */
static bool read_term(nomina_scorer *scorer, nomina_text text, nm_term *head)
{
    const nomina_measure *measure = scorer->measure;
    nm_term_name name = nm_term_name_parse(&measure->concepts, text);
    scorer->senses.count = scorer->subsumers.count = 0;
    for (uint32_t reading = 0; reading < nm_reading_count(measure); reading++) {
        size_t start = scorer->senses.count;
        if (!nm_scorer_add_senses(scorer, &name, reading, &scorer->senses))
            return false;
        uint32_t count = head->sense_counts[reading] = (uint32_t)(scorer->senses.count - start);
        if (!count || !measure->hierarchy_count)
            continue;
        nm_profile profile = nm_profile_of(&measure->hierarchies[reading], &scorer->profiler,
                                           (nm_ids){scorer->senses.items + start, count});
        if (!nm_array_reserve(&scorer->subsumers, scorer->subsumers.count + profile.count))
            return false;
        for (uint32_t i = 0; i < profile.count; i++)
            scorer->subsumers.items[scorer->subsumers.count++] = profile.items[i];
        head->subsumer_counts[reading] = profile.count;
    }
    return true;
}

static const nm_term *new_term(nomina_scorer *scorer, nomina_text text)
{
    nm_term head = {.text_length = (uint32_t)text.length};
    if (!read_term(scorer, text, &head))
        return NULL;
    size_t text_size = (text.length + 3) / 4 * 4, senses_size = scorer->senses.count * 4;
    size_t profiles_size = scorer->subsumers.count * sizeof(nm_subsumer);
    size_t size = sizeof head + text_size + profiles_size + senses_size;
    nm_term *term = nm_arena_allocate(&scorer->arena, 1, size);
    if (!term)
        return NULL;
    scorer->term_bytes += size + 2 * sizeof(nm_map_slot);
    *term = head;
    char *data = memcpy(term->data, text.data, text.length);
    if (profiles_size)
        memcpy(data + text_size, scorer->subsumers.items, profiles_size);
    if (senses_size)
        memcpy(data + text_size + profiles_size, scorer->senses.items, senses_size);
    return term;
}

static uint64_t key_of(nomina_text text) { return nm_text_hash(text) >> 1; }

static const nm_term *remembered(const nomina_scorer *scorer, uint64_t key)
{
    const uint64_t *address = nm_map_find(&scorer->terms, key);
    return address ? (const nm_term *)(uintptr_t)*address // NOLINT(performance-no-int-to-ptr)
                   : NULL;
}

/* `term` is what was remembered under `key`, if anything. */
static const nm_term *confirmed(nomina_scorer *scorer, nomina_text text, uint64_t key,
                                const nm_term *term)
{
    static const nm_term unknown = {0};
    if (term && nm_text_equal(text, (nomina_text){(const char *)term->data, term->text_length}))
        return term;
    if (text.length == 0 || text.length > LONGEST_TERM)
        return &unknown;
    uint64_t *address = (term = new_term(scorer, text)) ? nm_map_put(&scorer->terms, key) : NULL;
    if (address)
        *address = (uintptr_t)term;
    return term;
}

const nm_term *nm_scorer_term(nomina_scorer *scorer, nomina_text text)
{
    uint64_t key = key_of(text);
    return confirmed(scorer, text, key, remembered(scorer, key));
}

void nm_scorer_trim(nomina_scorer *scorer)
{
    if (scorer->term_bytes < MOST_TERM_BYTES)
        return;
    nm_map_free(&scorer->terms);
    nm_arena_reset(&scorer->arena);
    scorer->term_bytes = 0;
}

static uint64_t hash_senses(nm_ids senses, uint64_t seed)
{
    uint64_t hash = 0;
    for (uint32_t i = 0; i < senses.count; i++)
        hash += nm_mix(nm_mix(seed) + senses.items[i] + 1);
    return hash;
}

/* The paper's baseline: the same pair of words always draws the same number. */
static double random_score(uint64_t seed, nm_ids a, nm_ids b)
{
    uint64_t first = hash_senses(a, seed), second = hash_senses(b, seed);
    return first == second ? 1 : nm_random_unit(&(nm_random){first + second});
}

static double score_with_focus(nomina_scorer *scorer, uint32_t reading, nm_profile focus,
                               uint32_t other)
{
    const nomina_measure *measure = scorer->measure;
    if (measure->relatedness)
        return measure->relatedness->score(scorer->relatedness_scratch, other);
    const nm_hierarchy *hierarchy = &measure->hierarchies[reading];
    nm_profile profile = nm_profile_of(hierarchy, &scorer->profiler, (nm_ids){&other, 1});
    return nm_profile_similarity(hierarchy, &scorer->profiler, focus, profile);
}

static bool focus_on(nomina_scorer *scorer, uint32_t reading, uint32_t sense, nm_profile *focus)
{
    const nomina_measure *measure = scorer->measure;
    if (measure->relatedness)
        return measure->relatedness->focus(scorer->relatedness_scratch, sense);
    *focus = nm_profile_of(&measure->hierarchies[reading], &scorer->profiler, (nm_ids){&sense, 1});
    if (!nm_array_reserve(&scorer->subsumers, focus->count))
        return false;
    focus->items =
        memcpy(scorer->subsumers.items, focus->items, focus->count * sizeof(nm_subsumer));
    return true;
}

double nm_score_senses(nomina_scorer *scorer, uint32_t reading, nm_ids a, nm_ids b)
{
    const nomina_measure *measure = scorer->measure;
    if (!measure->hierarchy_count && !measure->relatedness)
        return random_score(measure->seed, a, b);
    /* Focusing is the slow part; and a fixed order makes a mean the same either way round. */
    if (a.count != b.count ? a.count > b.count : memcmp(a.items, b.items, a.count * 4UL) > 0)
        return nm_score_senses(scorer, reading, b, a);
    double best = 0, sum = 0;
    for (uint32_t i = 0; i < a.count; i++) {
        nm_profile focus = {0};
        if (!focus_on(scorer, reading, a.items[i], &focus))
            return NAN;
        for (uint32_t k = 0; k < b.count; k++) {
            double score = score_with_focus(scorer, reading, focus, b.items[k]);
            best = fmax(best, score);
            sum += score;
        }
    }
    return measure->mean || isnan(sum) ? sum / a.count / b.count : best;
}

static bool score_terms(nomina_scorer *scorer, const nm_term *a, const nm_term *b, double *score)
{
    const nomina_measure *measure = scorer->measure;
    uint32_t reading = !(a->sense_counts[0] && b->sense_counts[0]);
    if (!a->sense_counts[reading] || !b->sense_counts[reading]) {
        *score = NAN;
        return true;
    }
    if (measure->hierarchy_count && !measure->mean)
        *score = nm_profile_similarity(&measure->hierarchies[reading], &scorer->profiler,
                                       nm_term_profile(a, reading), nm_term_profile(b, reading));
    else
        *score = nm_score_senses(scorer, reading, nm_term_reading(a, reading),
                                 nm_term_reading(b, reading));
    return !isnan(*score);
}

/* Each step is taken for the whole batch, so that its waits for memory overlap. */
static bool score_batch(nomina_scorer *scorer, const nomina_text *texts, size_t count,
                        double *scores)
{
    uint64_t keys[2 * BATCH] = {0};
    const nm_term *terms[2 * BATCH] = {0};
    for (size_t i = 0; i < 2 * count; i++)
        keys[i] = key_of(texts[i]);
    for (size_t i = 0; i < 2 * count; i++)
        terms[i] = remembered(scorer, keys[i]);
    for (size_t i = 0; i < 2 * count; i++)
        for (size_t line = 0; terms[i] && line < 4; line++)
            __builtin_prefetch((const char *)terms[i] + line * CACHE_LINE);
    for (size_t i = 0; i < count; i++) {
        const nm_term *a = confirmed(scorer, texts[2 * i], keys[2 * i], terms[2 * i]);
        const nm_term *b = confirmed(scorer, texts[2 * i + 1], keys[2 * i + 1], terms[2 * i + 1]);
        if (!a || !b || !score_terms(scorer, a, b, &scores[i]))
            return false;
    }
    return true;
}

bool nomina_score_pairs(nomina_scorer *scorer, const nomina_text *terms, size_t pair_count,
                        double *scores, nomina_error *error)
{
    for (size_t done = 0; done < pair_count; done += BATCH) {
        nm_scorer_trim(scorer);
        if (!score_batch(scorer, terms + 2 * done, NM_MIN(pair_count - done, (size_t)BATCH),
                         scores + done))
            return nm_no_memory(error);
    }
    return true;
}
