#include "relation/neighbours.h"

#include <math.h>

#include "base/simd.h"

enum { BLOCK = 32 };                   /* heads that are tested at once */
enum { MOST_RECENT_BYTES = 16 << 20 }; /* for each position */
#define BITS(n)                                                                                    \
    1U << (n), 2U << (n), 4U << (n), 8U << (n), 16U << (n), 32U << (n), 64U << (n), 128U << (n)

nomina_measure *nm_neighbour_measure(const char *name, nomina_error *error)
{
    nomina_measure_options options = {.measure = name, .part_of_speech = "noun"};
    nomina_measure *measure = nomina_measure_new(&options, error);
    if (measure)
        measure->concepts.all_forms = true;
    return measure;
}

static bool group_by_head(nm_neighbour_index *index)
{
    const nm_examples *examples = index->examples;
    uint32_t head = examples->width - 1;
    nm_memberships rows = {0};
    bool ok = (index->modifiers = calloc(examples->rows.count * head + 1, sizeof(uint32_t)));
    for (uint32_t row = 0; ok && row < examples->rows.count; row++)
        ok = nm_array_push(&rows, (nm_membership){examples->rows.items[row].words[head], row});
    ok = ok && nm_lists_build(&index->rows_of_head, &rows, examples->words[head].strings.count);
    for (size_t i = 0; ok && i < rows.count; i++)
        memcpy(index->modifiers + i * head,
               examples->rows.items[index->rows_of_head.items[i]].words, head * sizeof(uint32_t));
    nm_array_free(&rows);
    return ok;
}

bool nm_neighbour_index_build(nm_neighbour_index *index, const nomina_measure *measure,
                              const nm_examples *examples, nomina_error *error)
{
    const nomina_text ordinary[] = {NM_TEXT("teaspoon"), NM_TEXT("teaspoon")};
    double own_score = 0;
    index->measure = measure;
    index->examples = examples;
    nomina_scorer *scorer = nomina_scorer_new(measure, error);
    bool ok = scorer && nomina_score_pairs(scorer, ordinary, 1, &own_score, error) &&
              group_by_head(index);
    index->own_score = (float)own_score;
    for (uint32_t i = 0; ok && i < examples->width; i++)
        ok =
            (index->words[i] = nm_targets_of_strings(scorer, &examples->words[i].strings, NM_NONE));
    nomina_scorer_destroy(scorer);
    return ok || nm_no_memory(error);
}

void nm_neighbour_index_free(nm_neighbour_index *index)
{
    for (size_t i = 0; i < NM_WIDEST_EXAMPLE; i++)
        nm_targets_destroy(index->words[i]);
    nm_lists_free(&index->rows_of_head);
    free(index->modifiers);
}

void nm_neighbour_search_free(nm_neighbour_search *search)
{
    nomina_scorer_destroy(search->scorer);
    for (size_t i = 0; i < NM_WIDEST_EXAMPLE; i++) {
        nm_interner_free(&search->recent[i].words);
        nm_array_free(&search->recent[i].scores);
        nm_arena_free(&search->recent[i].arena);
    }
    nm_array_free(&search->top);
    nm_buffer_free(&search->folded);
    nm_ballot_free(&search->ballot);
}

/* Turns NaN into 0, and gives the greatest score. Scores are never negative, so their bits are in
 * the order of their values, and compilers will use vector instructions for a maximum of integers.
 */
NM_VECTORISED static float settle(float *scores, size_t count)
{
    int32_t greatest = 0;
    for (size_t i = 0; i < count; i++) {
        float score = scores[i] > 0 ? scores[i] : 0;
        int32_t bits;
        memcpy(&bits, &score, sizeof bits);
        scores[i] = score;
        greatest = NM_MAX(greatest, bits);
    }
    float best;
    memcpy(&best, &greatest, sizeof best);
    return best;
}

/* An unknown phrase stands for its last word. */
static const nm_term *term_of(nomina_scorer *scorer, nomina_text word)
{
    const nm_term *term = nm_scorer_term(scorer, word);
    size_t start = word.length;
    while (start && word.data[start - 1] != ' ' && word.data[start - 1] != '-')
        start--;
    if (!term || nm_term_is_known(term) || !start)
        return term;
    return nm_scorer_term(scorer, nm_text_slice(word, start, word.length));
}

/* `scores->of` has room for a block more than there are words. */
static bool score_word(const nm_neighbour_index *index, nomina_scorer *scorer, uint32_t position,
                       nomina_text word, nm_word_scores *scores)
{
    const nm_strings *listed = &index->examples->words[position].strings;
    nm_scorer_trim(scorer);
    const nm_term *term = term_of(scorer, word);
    if (!term || !nm_targets_score(index->words[position], scorer, term, scores->of))
        return false;
    scores->same = nm_strings_find(listed, word);
    if (scores->same != NM_NONE && isnan(scores->of[scores->same]))
        scores->of[scores->same] = index->own_score;
    scores->best = settle(scores->of, listed->count);
    for (size_t i = 0; i < BLOCK; i++)
        scores->of[listed->count + i] = -1;
    return true;
}

static bool recall_or_score(const nm_neighbour_index *index, nm_neighbour_search *search,
                            uint32_t position, nomina_text word)
{
    nm_recent_words *recent = &search->recent[position];
    nm_word_scores *scores = &search->scores[position];
    uint32_t id = nm_strings_find(&recent->words.strings, word);
    if (id != NM_NONE) {
        *scores = recent->scores.items[id];
        return true;
    }
    size_t room = (size_t)index->examples->words[position].strings.count + BLOCK;
    if (recent->scores.count * room * sizeof(float) + recent->words.bytes.length >
        MOST_RECENT_BYTES) {
        nm_interner_free(&recent->words);
        nm_arena_reset(&recent->arena);
        recent->scores.count = 0;
    }
    return (scores->of = nm_arena_new(&recent->arena, float, room)) &&
           score_word(index, search->scorer, position, word, scores) &&
           nm_array_reserve(&recent->scores, recent->scores.count + 1) &&
           nm_intern(&recent->words, word) != NM_NONE && nm_array_push(&recent->scores, *scores);
}

bool nm_neighbours_compare(const nm_neighbour_index *index, nm_neighbour_search *search,
                           const nomina_text *words)
{
    nomina_error no_memory;
    bool ok = search->scorer || (search->scorer = nomina_scorer_new(index->measure, &no_memory));
    for (uint32_t i = 0; ok && i < index->examples->width; i++) {
        nm_buffer_clear(&search->folded);
        nm_buffer_add_folded(&search->folded, words[i]);
        ok = !search->folded.failed &&
             recall_or_score(index, search, i, nm_buffer_text(&search->folded));
    }
    return ok;
}

typedef struct scan {
    const nm_neighbour_index *index;
    nm_neighbour_search *search;
    double alpha;
    uint32_t k, width;
    double floor; /* what an example must reach to be among the nearest so far */
} scan;

static double combined(const scan *scan, double modifiers, double head)
{
    return scan->width == 2 ? scan->alpha * modifiers + (1 - scan->alpha) * head : modifiers * head;
}

/* The score of the example at a place in `rows_of_head`. */
static double score_at(const scan *scan, size_t place, double head)
{
    const uint32_t *words = scan->index->modifiers + place * (scan->width - 1);
    double modifiers = scan->search->scores[0].of[words[0]];
    if (scan->width == 3)
        modifiers *= scan->search->scores[1].of[words[1]];
    return combined(scan, modifiers, head);
}

static bool admit(scan *scan, nm_neighbour neighbour)
{
    double *top = scan->search->top.items;
    size_t at = scan->k;
    for (; at && top[at - 1] < neighbour.score; at--)
        top[at] = top[at - 1];
    top[at] = neighbour.score;
    scan->floor = NM_MAX(scan->floor, top[scan->k - 1] - NM_TIE);
    return nm_array_push(&scan->search->ballot.voters, neighbour);
}

/* The first modifier alone rules out most rows. */
static inline bool scan_head(scan *scan, uint32_t head)
{
    const nm_lists *rows = &scan->index->rows_of_head;
    const uint32_t *words = scan->index->modifiers;
    const float *modifiers = scan->search->scores[0].of;
    size_t others = scan->width - 1;
    double head_score = scan->search->scores[others].of[head];
    float needed =
        others == 1 && scan->alpha > NM_TIE
            ? (float)((scan->floor - combined(scan, 0, head_score)) / scan->alpha * (1 - NM_TIE))
            : 0;
    for (size_t place = rows->starts[head], end = rows->starts[head + 1]; place < end; place++) {
        if (__builtin_expect(modifiers[words[place * others]] < needed, 1))
            continue;
        double score = score_at(scan, place, head_score);
        if (score >= scan->floor && !admit(scan, (nm_neighbour){rows->items[place], score}))
            return false;
    }
    return true;
}

/* A bit for each of BLOCK scores that reaches `needed`. */
NM_VECTORISED static uint32_t reaching(const float *scores, float needed)
{
    static const uint32_t bits[BLOCK] = {BITS(0), BITS(8), BITS(16), BITS(24)};
    uint32_t mask = 0;
    for (size_t i = 0; i < BLOCK; i++)
        mask |= bits[i] & -(uint32_t)(scores[i] >= needed);
    return mask;
}

/* Scans the heads that score less than `below` and at least `least`, but for those that could not
 * reach the floor even with the best of all modifiers. */
static bool scan_band(scan *scan, float least, float below)
{
    const nm_neighbour_search *search = scan->search;
    const float *heads = search->scores[scan->width - 1].of;
    double modifiers =
        (double)search->scores[0].best * (scan->width == 3 ? search->scores[1].best : 1);
    double alone = combined(scan, modifiers, 0), slope = combined(scan, modifiers, 1) - alone;
    double scale = slope > NM_TIE ? (1 - NM_TIE) / slope : 0;
    for (uint32_t block = 0; block < scan->index->rows_of_head.owner_count; block += BLOCK) {
        float needed = NM_MAX(least, (float)((scan->floor - alone) * scale));
        for (uint32_t mask = reaching(heads + block, needed); mask; mask &= mask - 1) {
            uint32_t head = block + __builtin_ctz(mask);
            if (heads[head] < below && !scan_head(scan, head))
                return false;
        }
    }
    return true;
}

/* The best heads go first, which raises the floor early. */
static bool scan_heads(scan *scan)
{
    float good = 0.9F * scan->search->scores[scan->width - 1].best;
    return scan_band(scan, good, INFINITY) && scan_band(scan, 0, good);
}

static bool find_exact(const scan *scan)
{
    const nm_lists *lists = &scan->index->rows_of_head;
    uint32_t head = scan->search->scores[scan->width - 1].same;
    nm_ids rows = nm_lists_get(lists, head);
    for (uint32_t i = 0; i < rows.count; i++) {
        size_t place = (size_t)(rows.items - lists->items) + i, others = scan->width - 1;
        const uint32_t *words = scan->index->modifiers + place * others;
        if (words[0] != scan->search->scores[0].same ||
            words[others - 1] != scan->search->scores[others - 1].same)
            continue;
        double score = score_at(scan, place, scan->search->scores[others].of[head]);
        if (!nm_array_push(&scan->search->ballot.voters, (nm_neighbour){rows.items[i], score}))
            return false;
    }
    return true;
}

bool nm_neighbours_choose(const nm_neighbour_index *index, nm_neighbour_search *search,
                          double alpha, uint32_t k)
{
    nm_ballot *ballot = &search->ballot;
    scan scan = {index, search, alpha, k, index->examples->width, .floor = 1e-30};
    ballot->voters.count = 0;
    if (!nm_array_reserve(&search->top, k + 1UL) || !find_exact(&scan))
        return false;
    ballot->exact = ballot->voters.count > 0;
    memset(search->top.items, 0, k * sizeof *search->top.items);
    if (!ballot->exact && !scan_heads(&scan))
        return false;
    size_t kept = 0;
    for (size_t i = 0; i < ballot->voters.count; i++)
        if (ballot->voters.items[i].score >= scan.floor)
            ballot->voters.items[kept++] = ballot->voters.items[i];
    ballot->voters.count = kept;
    return nm_ballot_count(ballot, index->examples);
}
