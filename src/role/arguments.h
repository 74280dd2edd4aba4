/* What a corpus says about the arguments of a head's root verbs, with spellings merged. */
#ifndef NM_ROLE_ARGUMENTS_H
#define NM_ROLE_ARGUMENTS_H

#include "corpus/counts.h"
#include "corpus/triples.h"
#include "role/distance.h"
#include "role/role.h"
#include "role/roots.h"
#include "taxonomy/wordnet.h"

/* The second members of the tables of tags and of voices. */
typedef enum nm_usage {
    NM_USED_AS_NOUN,
    NM_USED_AS_NAME,
    NM_USED_AS_VERB,
    NM_USED_AS_ADJECTIVE,
    NM_USED_INTRANSITIVELY,
    NM_USED_PASSIVELY,
    NM_USAGES
} nm_usage;

/* The models that every method reads. Shared between threads. */
typedef struct nm_role_sources {
    nm_roots roots;
    nm_wordnet nouns;
    const nm_model *counts;
    nm_strings words;
    nm_pairs tags, voices, by_role[NM_ROLES];
    uint32_t usages[NM_USAGES];
} nm_role_sources;

/* `counts_path` is NULL for the shipped counts. */
bool nm_role_sources_open(nm_role_sources *sources, nm_shelf *shelf, const char *counts_path,
                          nomina_error *error);

/* A word under both of its spellings; the second is absent, and its id NM_NONE, for most. */
typedef struct nm_spelled {
    nomina_text texts[2];
    uint32_t ids[2]; /* in the counts */
} nm_spelled;

nm_spelled nm_spell(const nm_role_sources *sources, nomina_text folded);
/* The same for both spellings. */
uint64_t nm_spelled_hash(const nm_spelled *word);
double nm_spelled_count(const nm_pairs *table, const nm_spelled *first, const nm_spelled *second);
double nm_spelled_total(const nm_pairs *table, const nm_spelled *first);
double nm_usage_count(const nm_role_sources *sources, const nm_spelled *word, nm_usage usage);

/* Calls `visit` on each link between two words in a table of triples. */
typedef void nm_link_visitor(void *context, nomina_text link, double count);
void nm_visit_links(const nm_role_sources *sources, const nm_pairs *table, const nm_spelled *first,
                    const nm_spelled *last, nm_link_visitor *visit, void *context);

/* A modifier and a head, and the verbs that the head may be a nominalisation of. */
typedef struct nm_candidate {
    nm_spelled modifier, head, verbs[NM_MOST_ROOTS];
    nm_root_set roots;
    uint32_t modifier_word; /* in WordNet, or NM_NONE */
} nm_candidate;

/* From two lemmas, which are folded into `words`. The candidate points there and into itself, so is
 * never copied. False when memory runs out. */
bool nm_candidate_of_lemmas(nm_candidate *candidate, const nm_role_sources *sources,
                            nomina_text modifier, nomina_text head, nm_buffer *words);

/* f(v, rel, n), summed over the root verbs. */
typedef struct nm_role_counts {
    double of[NM_ROLES];     /* for PREP_OBJECT, with its commonest preposition */
    double any_preposition;  /* and with all of them */
    nomina_text preposition; /* that commonest one; absent if there is none */
    size_t root[NM_ROLES];   /* the verb that has the most of each */
} nm_role_counts;

nm_role_counts nm_count_roles(const nm_role_sources *sources, const nm_candidate *candidate,
                              const nm_spelled *noun);

typedef struct nm_argument {
    uint32_t id, word; /* in the counts, and in WordNet or NM_NONE */
    float counts[NM_ROLES];
} nm_argument;

typedef NM_ARRAY(nm_argument) nm_arguments;

/* One thread's scratch space. A zeroed one is ready; running out of memory sets `failed`. */
typedef struct nm_role_scratch {
    nm_ruler ruler;
    nm_arguments arguments;
    float prepositions[NM_PREPOSITIONS + 1]; /* how often those arguments follow each */
    struct nm_known_word *known;             /* by id in the counts */
    nm_id_array hypernyms;
    bool failed;
} nm_role_scratch;

/* To be called before any use; false when memory runs out. */
bool nm_role_scratch_prepare(nm_role_scratch *scratch, const nm_role_sources *sources);
void nm_role_scratch_free(nm_role_scratch *scratch);

/* Sets `scratch->arguments` to every noun that was seen with one of the root verbs. */
void nm_collect_arguments(const nm_role_sources *sources, nm_role_scratch *scratch,
                          const nm_candidate *candidate);

#endif
