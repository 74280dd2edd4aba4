#include "english/finder.h"

#include "english/given.h"
#include "english/tagging.h"

static bool open_finder(void *self, const nm_setup *setup, nomina_error *error)
{
    return nm_english_load(self, setup->shelf, error);
}

static void free_scratch(void *scratch) { nm_tagging_free(scratch); }

static void find(const void *self, void *scratch, nm_analysis *analysis)
{
    (void)self, (void)scratch, (void)analysis;
}

static bool split(const void *self, void *scratch, nm_analysis *analysis, nomina_error *error)
{
    return nm_split_given(&((const nm_english *)self)->lexicon, &((nm_tagging *)scratch)->sentence,
                          analysis, error);
}

const nm_stage nm_english_finder = {.name = "tagger",
                                    .size = sizeof(nm_english),
                                    .scratch_size = sizeof(nm_tagging),
                                    .open = open_finder,
                                    .free_scratch = free_scratch,
                                    .find = find,
                                    .split = split};
