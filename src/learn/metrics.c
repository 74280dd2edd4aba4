#include "learn/metrics.h"

#include <math.h>

#include "base/map.h"

enum { CALIBRATION_BINS = 10 };

static double share(double part, double whole) { return whole > 0 ? part / whole : 0; }

void nm_wilson(uint64_t right, uint64_t total, double *low, double *high)
{
    const double z = 1.959964, n = (double)total, k = (double)right;
    double centre = (k + z * z / 2) / (n + z * z);
    double reach = z * sqrt(share(k * (n - k), n) + z * z / 4) / (n + z * z);
    *low = fmax(centre - reach, 0);
    *high = fmin(centre + reach, 1);
}

static void score_labels(nm_scorecard *card, uint32_t label_count)
{
    nomina_scores *scores = &card->scores;
    for (size_t i = 0; i < card->outcomes.count; i++) {
        nm_outcome outcome = card->outcomes.items[i];
        card->labels[outcome.gold].gold++;
        card->labels[outcome.gold].right += outcome.answer == outcome.gold;
        if (outcome.answer != NM_NONE)
            card->labels[outcome.answer].answered++;
    }
    double labels_used = 0;
    for (nm_label_score *label = card->labels; label < card->labels + label_count; label++) {
        label->precision = share(label->right, label->answered);
        label->recall = share(label->right, label->gold);
        label->f1 = share(2 * label->right, label->gold + label->answered);
        scores->answered += label->answered;
        scores->right += label->right;
        scores->weighted_f1 += label->f1 * share(label->gold, scores->total);
        scores->macro_f1 += label->f1;
        labels_used += label->gold || label->answered;
    }
    scores->macro_f1 = share(scores->macro_f1, labels_used);
    scores->accuracy = share(scores->right, scores->total);
    nm_wilson(scores->right, scores->total, &scores->low, &scores->high);
}

static double rank_of(const nm_outcome *outcome)
{
    return outcome->answer == NM_NONE || isnan(outcome->confidence) ? -1 : outcome->confidence;
}

static int most_confident_first(const void *a, const void *b)
{
    return NM_COMPARE(rank_of(b), rank_of(a));
}

/* The accuracy of the first `wanted` outcomes, where those tied at the cut share its places. */
static double accuracy_of_first(const nm_outcome *outcomes, size_t count, size_t wanted)
{
    double cut = outcomes[wanted - 1].confidence, above = 0, right = 0, tied = 0, tied_right = 0;
    for (size_t i = 0; i < count && outcomes[i].confidence >= cut; i++) {
        bool is_tied = outcomes[i].confidence == cut;
        *(is_tied ? &tied : &above) += 1;
        *(is_tied ? &tied_right : &right) += outcomes[i].answer == outcomes[i].gold;
    }
    return (right + ((double)wanted - above) * share(tied_right, tied)) / (double)wanted;
}

/* Expected calibration error (Guo et al. 2017), over bins of equal width. */
static void score_confidence(nm_scorecard *card)
{
    nm_outcome *outcomes = card->outcomes.items;
    qsort(outcomes, card->outcomes.count, sizeof *outcomes, most_confident_first);
    double excess[CALIBRATION_BINS] = {0}, gap = 0;
    size_t count = 0;
    for (; count < card->outcomes.count && rank_of(&outcomes[count]) >= 0; count++) {
        nm_outcome outcome = outcomes[count];
        size_t bin = (size_t)fmin(outcome.confidence * CALIBRATION_BINS, CALIBRATION_BINS - 1);
        excess[bin] += outcome.confidence - (outcome.answer == outcome.gold);
    }
    for (size_t bin = 0; bin < CALIBRATION_BINS; bin++)
        gap += fabs(excess[bin]);
    card->scores.calibration_error = count ? gap / (double)count : NAN;
    card->scores.confident_half = count ? accuracy_of_first(outcomes, count, (count + 1) / 2) : NAN;
}

static int commonest_first(const void *first, const void *second)
{
    const nm_confusion *a = first, *b = second;
    return a->count != b->count
               ? NM_COMPARE(b->count, a->count)
               : NM_COMPARE(nm_pair_key(a->gold, a->answer), nm_pair_key(b->gold, b->answer));
}

static bool list_confusions(nm_scorecard *card)
{
    nm_map places = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < card->outcomes.count; i++) {
        nm_outcome outcome = card->outcomes.items[i];
        if (outcome.answer == outcome.gold || outcome.answer == NM_NONE)
            continue;
        uint64_t *place = nm_map_put(&places, nm_pair_key(outcome.gold, outcome.answer));
        nm_confusion confusion = {outcome.gold, outcome.answer, 0};
        if (place && !*place && nm_array_push(&card->confusions, confusion))
            *place = card->confusions.count;
        if ((ok = place && *place))
            card->confusions.items[*place - 1].count++;
    }
    nm_map_free(&places);
    if (card->confusions.count)
        qsort(card->confusions.items, card->confusions.count, sizeof(nm_confusion),
              commonest_first);
    return ok;
}

bool nm_scorecard_total(nm_scorecard *card, uint32_t label_count)
{
    card->scores = (nomina_scores){.total = card->outcomes.count, .label_count = label_count};
    if (!(card->labels = calloc(label_count, sizeof *card->labels)))
        return false;
    score_labels(card, label_count);
    score_confidence(card);
    return list_confusions(card);
}

void nm_scorecard_free(nm_scorecard *card)
{
    nm_array_free(&card->outcomes);
    nm_array_free(&card->confusions);
    free(card->labels);
}
