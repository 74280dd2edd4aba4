/* The insides of nomina_measure and nomina_scorer. */
#ifndef NM_SIMILARITY_MEASURE_H
#define NM_SIMILARITY_MEASURE_H

#include "base/arena.h"
#include "base/map.h"
#include "similarity/hierarchy.h"
#include "similarity/relatedness.h"

/* A term has a reading in each hierarchy, as a noun and as a verb, and two terms are compared in
 * the first that both have. Measures without a hierarchy have one reading, with all its senses. */
enum { NM_READINGS = NM_MOST_HIERARCHIES };

struct nomina_measure {
    nm_concepts concepts;
    uint32_t part; /* of words that name none; NM_NONE for any */
    bool mean;
    uint64_t seed;
    /* `random` has neither hierarchies nor a relatedness. */
    uint32_t hierarchy_count;
    nm_hierarchy hierarchies[NM_MOST_HIERARCHIES];
    const nm_relatedness *relatedness;
    void *relatedness_data;
};

/* A word or sense, made ready for comparison. */
typedef struct nm_term {
    uint32_t text_length;
    uint32_t sense_counts[NM_READINGS], subsumer_counts[NM_READINGS];
    /* The text, padded to whole words; each reading's profile; each reading's senses. */
    uint32_t data[];
} nm_term;

struct nomina_scorer {
    const nomina_measure *measure;
    nm_profiler profiler;
    void *relatedness_scratch;
    nm_map terms; /* hash of the text -> nm_term in `arena` */
    nm_arena arena;
    size_t term_bytes;
    nm_buffer folded;
    nm_id_array senses;
    NM_ARRAY(nm_subsumer) subsumers;
    NM_ARRAY(float) sense_scores, reading_scores;
    struct nm_targets *all_words[NM_WORDNET_POS_COUNT]; /* made when first searched */
};

/* Valid until nm_scorer_trim. NULL when memory runs out. */
const nm_term *nm_scorer_term(nomina_scorer *scorer, nomina_text text);
/* Forgets every term if they take too much memory. */
void nm_scorer_trim(nomina_scorer *scorer);
/* Adds the senses of one reading of `text`. False when memory runs out. */
bool nm_scorer_add_senses(nomina_scorer *scorer, const nm_term_name *name, uint32_t reading,
                          nm_id_array *senses);

static inline uint32_t nm_reading_count(const nomina_measure *measure)
{
    return NM_MAX(measure->hierarchy_count, 1U);
}

static inline nm_profile nm_term_profile(const nm_term *term, uint32_t reading)
{
    const nm_subsumer *first = (const nm_subsumer *)(term->data + (term->text_length + 3) / 4);
    return (nm_profile){first + (reading ? term->subsumer_counts[0] : 0),
                        term->subsumer_counts[reading]};
}

static inline nm_ids nm_term_reading(const nm_term *term, uint32_t reading)
{
    nm_profile last = nm_term_profile(term, NM_READINGS - 1);
    const uint32_t *first = (const uint32_t *)(const void *)(last.items + last.count);
    return (nm_ids){first + (reading ? term->sense_counts[0] : 0), term->sense_counts[reading]};
}

static inline bool nm_term_is_known(const nm_term *term)
{
    return term->sense_counts[0] || term->sense_counts[1];
}

/* The best or mean score of two lists of senses, neither empty, by trying each pair. NaN when
 * memory runs out. */
double nm_score_senses(nomina_scorer *scorer, uint32_t reading, nm_ids a, nm_ids b);

#endif
