#include "base/pipeline.h"
#include "descent/survey.h"
#include "descent/word_terms.h"
#include "engine/engine.h"
#include "read/documents.h"

typedef struct worker {
    nomina_workspace *workspace;
    nm_batch batch;
    nm_map tokens; /* pair of terms -> count */
} worker;

typedef struct collection {
    const nm_taxonomy *taxonomy;
    const nomina_engine *engine;
    bool given;
    nm_documents documents;
    worker *workers;
} collection;

static bool read_batch(void *context, unsigned number, bool *last, nomina_error *error)
{
    collection *work = context;
    return nm_documents_read(&work->documents, &work->workers[number].batch, "finding compounds",
                             last, error);
}

/* The lemma where it names the same concept, so that singular and plural count as one. */
static uint32_t plain_term(const nm_taxonomy *taxonomy, nm_analysis *analysis,
                           const nomina_compound *compound, size_t index)
{
    uint32_t term = nm_term_of_word(taxonomy, analysis, compound, index);
    uint32_t lemma = nm_final_term(taxonomy, compound->words[index].lemma, &analysis->text);
    nm_ids own = nm_lists_get(&taxonomy->senses, term);
    nm_ids plain = nm_lists_get(&taxonomy->senses, lemma);
    return own.count && plain.count && own.items[0] == plain.items[0] ? lemma : term;
}

static bool count_compounds(const nm_taxonomy *taxonomy, nm_analysis *analysis, nm_map *tokens)
{
    for (size_t i = 0; i < analysis->compounds.count; i++) {
        const nomina_compound *compound = &analysis->compounds.items[i];
        if (compound->word_count != 2)
            continue;
        uint32_t modifier = plain_term(taxonomy, analysis, compound, 0);
        uint32_t head = plain_term(taxonomy, analysis, compound, 1);
        if (modifier == NM_NONE || head == NM_NONE)
            continue;
        uint64_t *count = nm_map_put(tokens, nm_pair_key(modifier, head));
        if (!count)
            return false;
        ++*count;
    }
    return true;
}

static bool count_batch(void *context, unsigned number, nomina_error *error)
{
    collection *work = context;
    worker *own = &work->workers[number];
    if (!own->workspace && !(own->workspace = nomina_workspace_new(work->engine, error)))
        return false;
    for (size_t i = 0; i < own->batch.passages.count; i++) {
        if (!(work->given ? nm_interpret_passage : nm_analyze_passage)(
                own->workspace, &own->batch.passages.items[i], error))
            return false;
        if (!count_compounds(work->taxonomy, &own->workspace->analysis, &own->tokens))
            return nm_no_memory(error);
    }
    return true;
}

static bool add_counts(nm_map *total, const nm_map *part)
{
    for (size_t i = 0; i < part->capacity; i++) {
        if (part->slots[i].key == NM_MAP_FREE_SLOT)
            continue;
        uint64_t *count = nm_map_put(total, part->slots[i].key);
        if (!count)
            return false;
        *count += part->slots[i].value;
    }
    return true;
}

static int by_frequency(const void *left, const void *right)
{
    const nm_surveyed_compound *a = left, *b = right;
    int order = NM_COMPARE(b->tokens, a->tokens);
    return order ? order
                 : NM_COMPARE(nm_pair_key(a->terms[0], a->terms[1]),
                              nm_pair_key(b->terms[0], b->terms[1]));
}

static bool list_compounds(nm_survey *survey, const nm_map *tokens, nomina_totals *totals)
{
    for (size_t i = 0; i < tokens->capacity; i++) {
        nm_map_slot slot = tokens->slots[i];
        if (slot.key == NM_MAP_FREE_SLOT)
            continue;
        nm_surveyed_compound found = {{(uint32_t)(slot.key >> 32), (uint32_t)slot.key}, slot.value};
        if (!nm_array_push(&survey->compounds, found))
            return false;
        totals->compounds += slot.value;
    }
    if (survey->compounds.count)
        qsort(survey->compounds.items, survey->compounds.count, sizeof *survey->compounds.items,
              by_frequency);
    return true;
}

bool nm_collect_compounds(nm_survey *survey, const nomina_engine *engine, const nomina_job *job,
                          bool given, nomina_totals *totals, nomina_error *error)
{
    unsigned threads = nm_thread_count(job->threads);
    collection work = {&survey->thesaurus->taxonomy, engine, given,
                       .workers = calloc(threads, sizeof(worker))};
    if (!work.workers)
        return nm_no_memory(error);
    nm_pipeline pipeline = {read_batch, count_batch, NULL, &work};
    bool ok =
        nm_documents_open(&work.documents, job, given ? &nm_compound_list_reader : NULL, error) &&
        nm_pipeline_run(&pipeline, threads, error);
    *totals = nm_documents_totals(&work.documents);
    for (unsigned i = 1; ok && i < threads; i++)
        ok = add_counts(&work.workers->tokens, &work.workers[i].tokens) || nm_no_memory(error);
    ok = ok && (list_compounds(survey, &work.workers->tokens, totals) || nm_no_memory(error));
    for (unsigned i = 0; i < threads; i++) {
        nomina_workspace_destroy(work.workers[i].workspace);
        nm_batch_free(&work.workers[i].batch);
        nm_map_free(&work.workers[i].tokens);
    }
    free(work.workers);
    nm_documents_close(&work.documents);
    return ok;
}
