/* The words that join a head to its modifier: among those that the link's relation and role allow,
 * the ones that the corpus supports best. */
#ifndef NM_ENGLISH_PARAPHRASE_WORDING_H
#define NM_ENGLISH_PARAPHRASE_WORDING_H

#include "corpus/triples.h"
#include "english/paraphrase_usage.h"
#include "relation/inventory.h"

enum { NM_MOST_WORDINGS = 16 };

typedef struct nm_wording {
    nomina_text text; /* "on", "made of" or "come from"; absent if the words stay as they stand */
    nm_noun_form form;
    bool is_clause; /* `text` starts with the base form of a verb */
    bool is_further;
    bool other_number;         /* plural for singular, and singular for plural */
    uint16_t heads, modifiers; /* the nm_noun_kinds that it is for */
    uint32_t preposition;      /* NM_NONE unless `text` is just that */
    uint32_t verb;             /* in the counts; NM_NONE unless `text` is just that */
    double weight;
} nm_wording;

typedef struct nm_wordings {
    size_t count;
    nm_wording items[NM_MOST_WORDINGS];
} nm_wordings;

/* A zeroed one is empty. */
typedef struct nm_phrasing_scratch {
    nm_usages usages;
    nm_map places; /* the address of an inventory's wordings -> 1 + their place in `parsed` */
    NM_ARRAY(nm_wordings) parsed;
    nm_buffer text;
} nm_phrasing_scratch;

void nm_phrasing_scratch_free(void *scratch);

/* The work on one compound. */
typedef struct nm_phrasing {
    const nm_usage_sources *sources;
    nm_phrasing_scratch *scratch;
    nm_analysis *analysis;
    const nomina_compound *compound;
    nm_usage *usages[NOMINA_MOST_WORDS];
} nm_phrasing;

nm_wording nm_best_wording(const nm_phrasing *phrasing, const nomina_link *link);

/* Sets `wordings` to those of `notation`, as in nm_relation, that suit the link's words. */
void nm_weigh_wordings(const nm_phrasing *phrasing, const nomina_link *link, const char *notation,
                       bool with_further, nm_wordings *wordings);

/* What the corpus has between the link's head and its modifier. */
nm_triples nm_triples_of_link(const nm_phrasing *phrasing, const nomina_link *link,
                              const nm_pairs *table);
/* The corpus has "made of" as "make of". `text` is overwritten, and holds the result. */
nomina_text nm_as_passive(nm_buffer *text, nomina_text link);
bool nm_is_intransitive_verb(const nm_usage_sources *sources, nomina_text verb);

#endif
