#include "english/paraphrase.h"

#include "english/paraphrase_phrase.h"
#include "english/paraphrase_ranking.h"
#include "english/senses.h"

typedef struct paraphraser {
    nm_usage_sources sources;
    size_t ranked;
} paraphraser;

/* The first clause of a fixed expression's definition, without its field: "(computing) ...". */
static nomina_text definition_of(const nomina_compound *compound)
{
    const nomina_link *link = nm_link_over(compound, 0, compound->word_count - 1);
    nomina_text rest = link ? nm_lexicalised_gloss(link) : NM_NO_TEXT, clause = NM_NO_TEXT;
    if (nm_text_starts_with(rest, "("))
        nm_text_next_field(&rest, ')', &clause);
    return nm_text_next_field(&rest, ';', &clause) ? nm_text_trim(clause) : NM_NO_TEXT;
}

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
    nomina_text definition = definition_of(compound);
    compound->paraphrase =
        definition.length ? definition : nm_phrase_with(&phrasing, outer, &wording);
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
