#include "corpus/triples.h"

/* How a second member sorts against those that have `last` as their last word. */
static int compare_last(nomina_text second, nomina_text last)
{
    int order = memcmp(second.data, last.data, NM_MIN(second.length, last.length));
    if (order || second.length <= last.length)
        return order ? order : -1;
    return (unsigned char)second.data[last.length] - NM_LINK_SEPARATOR;
}

nm_triples nm_triples_between(const nm_pairs *table, const nm_strings *words, uint32_t first,
                              nomina_text last)
{
    nm_ids row = nm_lists_get(&table->seconds, first);
    if (!row.count || !last.data)
        return (nm_triples){0};
    uint32_t start = 0, end = row.count;
    while (start < end) {
        uint32_t middle = start + (end - start) / 2;
        if (compare_last(nm_strings_get(words, row.items[middle]), last) < 0)
            start = middle + 1;
        else
            end = middle;
    }
    while (end < row.count && compare_last(nm_strings_get(words, row.items[end]), last) == 0)
        end++;
    return (nm_triples){words, row.items + start, nm_pairs_row_counts(table, row) + start,
                        end - start};
}

static bool has_link(nomina_text word)
{
    return word.length && memchr(word.data, NM_LINK_SEPARATOR, word.length);
}

int nm_compare_vocabulary(nomina_text a, nomina_text b)
{
    int order = has_link(a) - has_link(b);
    return order ? order : nm_text_compare(a, b);
}
