#include "sense/scores.h"

void nm_sense_normalise(double *scores, uint32_t count)
{
    double total = 0;
    for (uint32_t s = 0; s < count; s++)
        total += scores[s];
    for (uint32_t s = 0; s < count; s++)
        scores[s] = total > 0 ? scores[s] / total : 1.0 / count;
}

uint32_t nm_sense_best(const double *scores, uint32_t count)
{
    uint32_t best = 0;
    for (uint32_t s = 1; s < count; s++)
        if (scores[s] > scores[best])
            best = s;
    return best;
}

/* P(s_j | s_i) for the pair of `sense` and another word, whose own senses are summed out. */
static double pair_probability(const nm_sense_counts *counts, const nm_sense_word *word,
                               uint32_t sense, const nm_sense_word *other, bool other_follows)
{
    double sum = 0;
    for (uint32_t t = 0; t < other->count; t++) {
        uint32_t own = word->concepts[sense], theirs = other->concepts[t];
        if (theirs == NM_NONE)
            continue;
        /* P(s_j | s_i) already holds how frequent s_j is. */
        sum += other_follows
                   ? word->base[sense] * nm_sense_follower_probability(counts, own, theirs)
                   : other->base[t] * nm_sense_follower_probability(counts, theirs, own);
    }
    return sum;
}

/* Equation 8, as the marginal of one word: the sum runs over all the pairs that it is in. */
void nm_sense_cca(double *scores, const nm_sense_counts *counts, const nm_sense_word *words,
                  size_t word_count, size_t target)
{
    const nm_sense_word *word = &words[target];
    double total = 0;
    for (uint32_t s = 0; s < word->count; s++) {
        scores[s] = 0;
        for (size_t j = 0; j < word_count; j++)
            if (j != target)
                scores[s] += pair_probability(counts, word, s, &words[j], j > target);
        total += scores[s];
    }
    if (total == 0)
        memcpy(scores, word->base, word->count * sizeof *scores);
    nm_sense_normalise(scores, word->count);
}

/* Equation 6, among the senses whose patterns have the best matched proportion. */
void nm_sense_cpa(double *scores, const nm_sense_counts *counts, const nm_sense_word *word,
                  const nm_sense_clause *clauses)
{
    double best = -1;
    for (uint32_t s = 0; s < word->count; s++)
        if (clauses[s].verb != NM_NONE)
            best = NM_MAX(best, clauses[s].proportion);
    for (uint32_t s = 0; s < word->count; s++) {
        scores[s] = word->base[s];
        if (clauses[s].verb != NM_NONE && clauses[s].proportion == best)
            scores[s] *= nm_sense_verb_probability(counts, word->concepts[s], clauses[s].verb);
        else if (best >= 0)
            scores[s] = 0;
    }
    nm_sense_normalise(scores, word->count);
}

/* Equation 9. */
void nm_sense_interpolate(double *scores, nm_sense_mixture weights, const nm_sense_word *word,
                          const double *cca, const double *cpa)
{
    for (uint32_t s = 0; s < word->count; s++)
        scores[s] = weights.base * word->base[s] + weights.cca * cca[s] + weights.cpa * cpa[s];
}
