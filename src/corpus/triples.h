/* Two words and what links them: "walk on glacier", "bottle contain wine". A triple is kept as a
 * pair whose second member is the last word, a tab and the link, so that all the links between two
 * words lie side by side. */
#ifndef NM_CORPUS_TRIPLES_H
#define NM_CORPUS_TRIPLES_H

#include "base/strings.h"
#include "corpus/pairs.h"

#define NM_LINK_SEPARATOR '\t'

typedef struct nm_triples {
    const nm_strings *words;
    const uint32_t *seconds, *counts;
    uint32_t count;
} nm_triples;

/* `first` may be NM_NONE and `last` absent; there are then none. */
nm_triples nm_triples_between(const nm_pairs *table, const nm_strings *words, uint32_t first,
                              nomina_text last);

/* Gives the last word of a second member, and sets `link` to the rest: absent for a plain word. */
static inline nomina_text nm_split_second(nomina_text second, nomina_text *link)
{
    nomina_text last = second;
    *link = second;
    nm_text_next_field(link, NM_LINK_SEPARATOR, &last);
    return last;
}

static inline nomina_text nm_triples_link(const nm_triples *triples, uint32_t index)
{
    nomina_text link;
    nm_split_second(nm_strings_get(triples->words, triples->seconds[index]), &link);
    return link;
}

/* The order of a counts file's vocabulary: plain words first, which keeps the tables of plain
 * words short, and each part by its bytes. */
int nm_compare_vocabulary(nomina_text a, nomina_text b);

#endif
