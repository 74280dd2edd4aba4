/* Cuts the counts of the whole training corpus down to what ships. */
#include <stdio.h>

#include "corpus/merge.h"

/* Higher for the tables of single words, whose rare entries only swell the vocabulary. */
static unsigned least_count(nm_tuple_kind kind)
{
    switch (kind) {
    case NM_WORD_TAG:
    case NM_NOUN_FORM:
        return 5;
    case NM_COORDINATED:
    case NM_VERB_VOICE:
        return 3;
    default:
        return 2;
    }
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: prune_counts COUNTS PRUNED\n", stderr);
        return 2;
    }
    nomina_error error;
    nm_cutoffs cutoffs;
    for (nm_tuple_kind kind = 0; kind < NM_TUPLE_KIND_COUNT; kind++)
        cutoffs.least[kind] = least_count(kind);
    nm_counts_file whole = {nm_model_open(argv[1], NM_COUNTS_KIND, &error)};
    bool ok = whole.model && nm_counts_merge(&whole, 1, &cutoffs, argv[2], &error);
    if (!ok)
        fprintf(stderr, "prune_counts: %s\n", error.message);
    nm_model_close(whole.model);
    return !ok;
}
