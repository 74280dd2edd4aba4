/* The relation methods that go by labelled examples: Kim & Baldwin's (2013), and its two rivals. */
#ifndef NM_RELATION_ANALOGY_H
#define NM_RELATION_ANALOGY_H

#include "analysis/stage.h"
#include "relation/neighbours.h"

/* `neighbour` labels each link by its two heads. `neighbour-triples` does too, but labels the outer
 * link of a three-word compound by all three words. */
extern const nm_stage nm_neighbour_method, nm_neighbour_triples_method;
extern const nm_stage nm_scattering_method, nm_hypernyms_method;

/* The method that the options name, or "neighbour" if they give only settings of that one. */
static inline const char *nm_method_name(const nomina_options *options)
{
    bool implied = options->examples || options->measure || options->alpha || options->k;
    return !options->method && implied ? "neighbour" : options->method;
}

/* The examples and settings that the options name, ready for searching. A zeroed one is empty. */
typedef struct nm_analogy {
    nomina_measure *measure;
    double alpha;
    uint32_t k;
    nm_examples pairs, triples;
    nm_neighbour_index of_pairs, of_triples;
} nm_analogy;

typedef struct nm_analogy_scratch {
    nm_neighbour_search of_pairs, of_triples;
} nm_analogy_scratch;

/* `inventory` picks the shipped examples, for options that name none. */
bool nm_analogy_open(nm_analogy *analogy, const nomina_options *options, const char *inventory,
                     bool with_triples, nomina_error *error);
void nm_analogy_close(nm_analogy *analogy);
void nm_analogy_free_scratch(void *scratch);

/* The vote on two or three words, valid until the next on as many. NULL when memory runs out. */
const nm_ballot *nm_analogy_vote(const nm_analogy *analogy, nm_analogy_scratch *scratch,
                                 const nomina_text *words, size_t count);

#endif
