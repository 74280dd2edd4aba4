/* The words of a taxonomy that are most like a given one. */
#include <math.h>

#include "similarity/targets.h"

typedef struct candidate {
    float score;
    uint32_t frequency, word;
} candidate;
typedef NM_ARRAY(candidate) candidates;

static int best_first(const void *left, const void *right)
{
    const candidate *a = left, *b = right;
    if (a->score != b->score)
        return NM_COMPARE(b->score, a->score);
    return a->frequency != b->frequency ? NM_COMPARE(b->frequency, a->frequency)
                                        : NM_COMPARE(a->word, b->word);
}

static void keep_best(candidates *found, size_t count)
{
    if (found->count)
        qsort(found->items, found->count, sizeof *found->items, best_first);
    found->count = NM_MIN(found->count, count);
}

static bool choose(const nm_concepts *concepts, uint32_t part, const float *scores, size_t count,
                   candidates *found)
{
    const nm_wordnet *source = &concepts->parts[part];
    float least = 0;
    for (uint32_t word = 0; word < source->taxonomy.words.count; word++) {
        if (!(scores[word] >= least && scores[word] > 0))
            continue;
        uint32_t frequency = concepts->is_wordnet ? nm_wordnet_tag_count(source, word) : 0;
        if (!nm_array_push(found, (candidate){scores[word], frequency, word}))
            return false;
        if (found->count / 2 > count) {
            keep_best(found, count);
            least = found->items[count - 1].score;
        }
    }
    keep_best(found, count);
    return true;
}

static bool search(nomina_scorer *scorer, nomina_text text, const nm_term *term, uint32_t part,
                   size_t count, candidates *found)
{
    const nm_concepts *concepts = &scorer->measure->concepts;
    const nm_strings *words = &concepts->parts[part].taxonomy.words;
    if (!scorer->all_words[part])
        scorer->all_words[part] = nm_targets_of_strings(scorer, words, part);
    float *scores = scorer->all_words[part] ? calloc(words->count + 1UL, sizeof *scores) : NULL;
    bool ok = scores && nm_targets_score(scorer->all_words[part], scorer, term, scores);
    uint32_t own[NM_MOST_BASE_FORMS];
    nomina_text word = nm_term_name_parse(concepts, text).word;
    for (size_t i = nm_concepts_words(concepts, part, word, &scorer->folded, own); ok && i--;)
        scores[own[i]] = NAN;
    ok = ok && choose(concepts, part, scores, count, found);
    free(scores);
    return ok;
}

bool nomina_nearest_words(nomina_scorer *scorer, nomina_text text, nomina_scored_word *words,
                          size_t *count, nomina_error *error)
{
    const nm_concepts *concepts = &scorer->measure->concepts;
    size_t wanted = *count;
    *count = 0;
    nm_scorer_trim(scorer);
    const nm_term *term = nm_scorer_term(scorer, text);
    if (!term)
        return nm_no_memory(error);
    if (!wanted || !nm_term_is_known(term))
        return true;
    uint32_t part =
        nm_concepts_part_of(concepts, nm_term_reading(term, !term->sense_counts[0]).items[0]);
    candidates found = {0};
    bool ok = search(scorer, text, term, part, wanted, &found);
    for (; ok && *count < found.count; ++*count)
        words[*count] = (nomina_scored_word){
            nm_strings_get(&concepts->parts[part].taxonomy.words, found.items[*count].word),
            found.items[*count].score};
    nm_array_free(&found);
    return ok || nm_no_memory(error);
}
