/* The scores of the basic system (Fokkens 2007, sections 2.4 and 3.1). */
#ifndef NM_ROLE_SCORES_H
#define NM_ROLE_SCORES_H

#include "role/arguments.h"

/* Equations 2.3 to 2.5: how far `count` stands above an even split with `rival`. */
double nm_z_score(double count, double rival);
/* Subject against object, and each of the others against the subject. With `nicholson`, the
 * subject also stands against the prepositional object, and takes its better score. */
void nm_z_scores(const double counts[NM_ROLES], bool nicholson, double scores[NM_ROLES]);

/* The best of the `allowed` roles; NM_AS_NOTHING if two share the best score. */
nm_grammatical_role nm_best_role(const double scores[NM_ROLES], unsigned allowed);

/* Lapata's rule: "-er", "-or" and "-ant" take an object, "-ee" a subject. Else NM_AS_NOTHING. */
nm_grammatical_role nm_role_by_suffix(const nm_candidate *candidate);

enum { NM_MOST_NEIGHBOURS = 5 };

/* The arguments that weighed most in an estimate, the heaviest first. */
typedef struct nm_neighbours {
    struct nm_neighbour {
        nm_argument argument;
        double weight;
    } items[NM_MOST_NEIGHBOURS];
    size_t count;
} nm_neighbours;

void nm_offer_neighbour(nm_neighbours *neighbours, const nm_argument *argument, double weight);

typedef struct nm_smoothing {
    double probability[NM_ROLES];
    double nearest[NM_ROLES]; /* the greatest share that one noun had in each */
    nm_neighbours neighbours;
} nm_smoothing;

/* Equation 3.3 for the ruler's origin. */
void nm_smooth(nm_ruler *ruler, const nm_argument *arguments, size_t count, nm_smoothing *result);

#endif
