#include "bracket/tree.h"

/* Outweighs any evidence, but leaves a best tree where the constraints cannot all be met. */
static const double FORBIDDEN = -1e9;

static double constraint(const nomina_compound *compound, size_t first, size_t modifier,
                         size_t head)
{
    const nomina_word *words = compound->words;
    bool parts_hyphen = false, crosses_group = false;
    for (size_t i = first; words[modifier].joins_next && i < head; i++)
        parts_hyphen |= !words[i].joins_next;
    bool strands_adjective = modifier == 0 && head + 1 == compound->word_count &&
                             nm_text_among(nm_text_of(words[0].pos), "ADJ|NUM");
    for (size_t start = 0; start < first; start++)
        crosses_group |= (words[start].groups >> first & ((1ULL << (head - first)) - 1)) != 0;
    for (size_t start = first + 1; start <= head; start++)
        crosses_group |= (uint64_t)words[start].groups >> (head + 1) != 0;
    if (crosses_group)
        return 100 * FORBIDDEN;
    return parts_hyphen || strands_adjective ? FORBIDDEN : 0;
}

static double log_sum(double a, double b) { return fmax(a, b) + log1p(exp(-fabs(a - b))); }

/* The CKY algorithm, with the inside algorithm beside it for the sum over all trees. */
double nm_set_best_tree(nm_analysis *analysis, nomina_compound *compound, nm_link_score *score,
                        const void *context)
{
    size_t count = compound->word_count;
    double best[NOMINA_MOST_WORDS][NOMINA_MOST_WORDS], all[NOMINA_MOST_WORDS][NOMINA_MOST_WORDS];
    nm_splits splits;
    const nm_span_evidence *evidence = &analysis->span_evidence;
    for (size_t head = 0; count > 2 && head < count; head++) {
        best[head][head] = all[head][head] = 0;
        for (size_t first = head; first-- > 0;)
            for (size_t modifier = first; modifier < head; modifier++) {
                double own = score(context, first, modifier, head) +
                             constraint(compound, first, modifier, head);
                if (evidence->weigh)
                    own += evidence->weigh(evidence->context, compound, first, head);
                double total = best[first][modifier] + best[modifier + 1][head] + own;
                double inside = all[first][modifier] + all[modifier + 1][head] + own;
                all[first][head] = modifier == first ? inside : log_sum(all[first][head], inside);
                if (modifier == first || total >= best[first][head] - 1e-9) {
                    best[first][head] = total;
                    splits[first][head] = (uint8_t)modifier;
                }
            }
    }
    nm_set_tree(analysis, compound, splits);
    return count > 2 ? exp(best[0][count - 1] - all[0][count - 1]) : 1;
}
