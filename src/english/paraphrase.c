#include "english/paraphrase.h"

#include "english/paraphrase_phrase.h"
#include "english/paraphrase_ranking.h"

typedef struct paraphraser {
    nm_usage_sources sources;
    size_t ranked;
} paraphraser;

static void paraphrase(const void *self, void *scratch, nm_analysis *analysis,
                       nomina_compound *compound)
{
    const paraphraser *stage = self;
    nm_phrasing phrasing = {&stage->sources, scratch, analysis, compound, {0}};
    if (!nm_usages_find(&phrasing.scratch->usages, &stage->sources, compound, phrasing.usages)) {
        analysis->arena.failed = true;
        return;
    }
    const nomina_link *outer = nm_outer_link(&phrasing);
    nm_wording wording = outer ? nm_best_wording(&phrasing, outer) : (nm_wording){0};
    compound->paraphrase = nm_phrase_with(&phrasing, outer, &wording);
    if (stage->ranked)
        nm_add_ranked_paraphrases(&phrasing, outer, &wording, stage->ranked, &compound->details);
    analysis->arena.failed |= phrasing.scratch->text.failed || phrasing.scratch->usages.text.failed;
}

static bool open_paraphraser(void *self, const nm_setup *setup, nomina_error *error)
{
    paraphraser *stage = self;
    stage->ranked = setup->options->paraphrases;
    return nm_usage_sources_open(&stage->sources, setup, error);
}

const nm_stage nm_english_paraphraser = {.name = "paraphrase",
                                         .size = sizeof(paraphraser),
                                         .scratch_size = sizeof(nm_phrasing_scratch),
                                         .open = open_paraphraser,
                                         .free_scratch = nm_phrasing_scratch_free,
                                         .run = paraphrase};
