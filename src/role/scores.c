#include "role/scores.h"

#include <math.h>

double nm_z_score(double count, double rival)
{
    double total = count + rival;
    return total > 0 ? (count - rival) / sqrt(total) : 0;
}

void nm_z_scores(const double counts[NM_ROLES], bool nicholson, double scores[NM_ROLES])
{
    double subject = counts[NM_AS_SUBJECT], oblique = counts[NM_AS_PREP_OBJECT];
    scores[NM_AS_SUBJECT] = nm_z_score(subject, counts[NM_AS_OBJECT]);
    scores[NM_AS_OBJECT] = nm_z_score(counts[NM_AS_OBJECT], subject);
    scores[NM_AS_PREP_OBJECT] = nm_z_score(oblique, subject);
    if (nicholson && oblique > 0)
        scores[NM_AS_SUBJECT] = fmax(scores[NM_AS_SUBJECT], nm_z_score(subject, oblique));
}

nm_grammatical_role nm_best_role(const double scores[NM_ROLES], unsigned allowed)
{
    nm_grammatical_role best = NM_AS_NOTHING;
    double highest = -INFINITY;
    for (nm_grammatical_role role = 0; role < NM_AS_NOTHING; role++)
        if (allowed & NM_ROLE_BIT(role) && scores[role] >= highest) {
            best = scores[role] > highest ? role : NM_AS_NOTHING;
            highest = scores[role];
        }
    return best;
}

nm_grammatical_role nm_role_by_suffix(const nm_candidate *candidate)
{
    nomina_text head = candidate->head.texts[0];
    /* The end of "order" or "guarantee" is no suffix. */
    if (nm_text_is(head, candidate->roots.items[0].verb))
        return NM_AS_NOTHING;
    if (nm_text_ends_with(head, "er") || nm_text_ends_with(head, "or") ||
        nm_text_ends_with(head, "ant"))
        return NM_AS_OBJECT;
    return nm_text_ends_with(head, "ee") ? NM_AS_SUBJECT : NM_AS_NOTHING;
}

static double uses(const nm_argument *argument)
{
    return argument->counts[NM_AS_SUBJECT] + argument->counts[NM_AS_OBJECT] +
           argument->counts[NM_AS_PREP_OBJECT];
}

void nm_offer_neighbour(nm_neighbours *neighbours, const nm_argument *argument, double weight)
{
    struct nm_neighbour *items = neighbours->items;
    size_t place = neighbours->count;
    for (; place && (weight > items[place - 1].weight ||
                     (weight == items[place - 1].weight &&
                      uses(argument) > uses(&items[place - 1].argument)));
         place--)
        if (place < NM_MOST_NEIGHBOURS)
            items[place] = items[place - 1];
    if (place < NM_MOST_NEIGHBOURS)
        items[place] = (struct nm_neighbour){*argument, weight};
    neighbours->count += neighbours->count < NM_MOST_NEIGHBOURS;
}

void nm_smooth(nm_ruler *ruler, const nm_argument *arguments, size_t count, nm_smoothing *result)
{
    *result = (nm_smoothing){0};
    for (size_t i = 0; i < count; i++) {
        double similarity = 1 - nm_ruler_dissimilarity(ruler, arguments[i].word);
        if (similarity <= 0 || uses(&arguments[i]) <= 0)
            continue;
        double weight = similarity / uses(&arguments[i]);
        for (size_t role = 0; role < NM_ROLES; role++) {
            double share = arguments[i].counts[role] * weight;
            result->probability[role] += share / (double)count;
            result->nearest[role] = NM_MAX(result->nearest[role], share);
        }
        nm_offer_neighbour(&result->neighbours, &arguments[i], similarity);
    }
}
