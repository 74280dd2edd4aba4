#include "engine/engine.h"
#include "write/writer.h"

nomina_workspace *nomina_workspace_new(const nomina_engine *engine, nomina_error *error)
{
    nomina_workspace *workspace = calloc(1, sizeof *workspace);
    bool ok = workspace != NULL;
    if (ok) {
        workspace->engine = engine;
        workspace->analysis.passage = &workspace->passage;
        workspace->analysis.explain = nm_wants(&engine->fields, NM_FIELD_EVIDENCE);
    }
    for (size_t i = 0; ok && i < engine->stage_count; i++)
        ok = (workspace->scratch[i] = nm_stage_state(engine->stages[i]->scratch_size));
    if (ok)
        return workspace;
    nomina_workspace_destroy(workspace);
    nm_no_memory(error);
    return NULL;
}

void nomina_workspace_destroy(nomina_workspace *workspace)
{
    if (!workspace)
        return;
    for (size_t i = 0; i < workspace->engine->stage_count; i++) {
        if (workspace->scratch[i] && workspace->engine->stages[i]->free_scratch)
            workspace->engine->stages[i]->free_scratch(workspace->scratch[i]);
        free(workspace->scratch[i]);
    }
    nm_array_free(&workspace->analysis.compounds);
    nm_arena_free(&workspace->analysis.arena);
    nm_buffer_free(&workspace->analysis.text);
    nm_buffer_free(&workspace->formatted);
    free(workspace);
}

static nm_analysis *begin(nomina_workspace *workspace, const nm_passage *passage, bool given)
{
    nm_analysis *analysis = &workspace->analysis;
    workspace->passage = *passage;
    analysis->compounds.count = analysis->skipped = 0;
    analysis->given = given;
    nm_arena_reset(&analysis->arena);
    return analysis;
}

/* A stage at a time over all the compounds, so that its tables stay in the cache. */
static bool run_stages(nomina_workspace *workspace, nomina_error *error)
{
    const nomina_engine *engine = workspace->engine;
    nm_analysis *analysis = &workspace->analysis;
    for (size_t i = 0; i < engine->stage_count && !analysis->arena.failed; i++)
        if (engine->stages[i]->begin_passage)
            engine->stages[i]->begin_passage(engine->states[i], workspace->scratch[i], analysis);
    for (size_t i = 0; i < engine->stage_count; i++)
        for (size_t c = 0; engine->stages[i]->run && c < analysis->compounds.count; c++)
            if (analysis->compounds.items[c].word_count && !analysis->arena.failed)
                engine->stages[i]->run(engine->states[i], workspace->scratch[i], analysis,
                                       &analysis->compounds.items[c]);
    if (!analysis->arena.failed)
        return true;
    analysis->compounds.count = 0;
    return nm_no_memory(error);
}

bool nm_analyze_passage(nomina_workspace *workspace, const nm_passage *passage, nomina_error *error)
{
    const nomina_engine *engine = workspace->engine;
    nm_analysis *analysis = begin(workspace, passage, false);
    engine->stages[0]->find(engine->states[0], workspace->scratch[0], analysis);
    if (!run_stages(workspace, error))
        return false;
    size_t kept = 0;
    for (size_t i = 0; i < analysis->compounds.count; i++)
        if (analysis->compounds.items[i].word_count)
            analysis->compounds.items[kept++] = analysis->compounds.items[i];
    analysis->compounds.count = kept;
    return true;
}

bool nm_interpret_passage(nomina_workspace *workspace, const nm_passage *passage,
                          nomina_error *error)
{
    const nomina_engine *engine = workspace->engine;
    nm_analysis *analysis = begin(workspace, passage, true);
    nomina_error refusal;
    if (!engine->stages[0]->split(engine->states[0], workspace->scratch[0], analysis, &refusal)) {
        analysis->compounds.count = 0;
        nomina_compound *refused = nm_add_compound(analysis, NULL, 0);
        if (refused)
            refused->problem = nm_arena_copy(&analysis->arena, nm_text_of(refusal.message));
    }
    return run_stages(workspace, error);
}

static bool check_text(nomina_text *text, nomina_error *error)
{
    if (!text->data)
        *text = NM_TEXT("");
    size_t valid = nm_text_valid_length(*text);
    return valid == text->length ||
           nm_fail(error, NOMINA_BAD_INPUT, "not UTF-8 text: byte %zu is 0x%02X", valid,
                   (unsigned char)text->data[valid]);
}

static bool check_tokens(nomina_text text, const nomina_token *tokens, size_t count,
                         nomina_error *error)
{
    for (size_t i = 0, covered = 0; i < count; covered = tokens[i++].end) {
        const nomina_token *token = &tokens[i];
        if (token->start < covered || token->end <= token->start || token->end > text.length ||
            token->head > count || nm_is_continuation_byte(text.data[token->start]) ||
            (token->end < text.length && nm_is_continuation_byte(text.data[token->end])))
            return nm_fail(error, NOMINA_BAD_INPUT,
                           "token %zu is empty, out of order or outside the sentence", i);
    }
    return true;
}

bool nomina_analyze_tokens(nomina_workspace *workspace, nomina_text sentence,
                           const nomina_token *tokens, size_t count, nomina_analysis *analysis,
                           nomina_error *error)
{
    *analysis = (nomina_analysis){0};
    if (!check_text(&sentence, error) || !check_tokens(sentence, tokens, count, error))
        return false;
    nm_passage passage = {
        .text = sentence, .tokens = tokens, .token_count = count, .starts_record = true};
    if (!nm_analyze_passage(workspace, &passage, error))
        return false;
    *analysis = (nomina_analysis){workspace->analysis.compounds.items,
                                  workspace->analysis.compounds.count, workspace->analysis.skipped};
    return true;
}

bool nomina_analyze(nomina_workspace *workspace, nomina_text text, nomina_analysis *analysis,
                    nomina_error *error)
{
    return nomina_analyze_tokens(workspace, text, NULL, 0, analysis, error);
}

const nomina_compound *nomina_interpret(nomina_workspace *workspace, nomina_text text,
                                        nomina_error *error)
{
    if (!check_text(&text, error) ||
        !nm_interpret_passage(workspace, &(nm_passage){.text = text, .starts_record = true}, error))
        return NULL;
    const nomina_compound *compound = workspace->analysis.compounds.items;
    if (!compound->problem.data)
        return compound;
    nm_set_error(error, NOMINA_BAD_INPUT, "%s", compound->problem.data);
    return NULL;
}

bool nomina_format(nomina_workspace *workspace, const char *format, nomina_text *text,
                   nomina_error *error)
{
    const nm_writer *writer = nm_choose_writer(format, NULL, error);
    if (!writer)
        return false;
    nm_buffer_clear(&workspace->formatted);
    nm_write_analysis(writer, &workspace->engine->fields, &workspace->analysis,
                      &workspace->formatted);
    *text = nm_buffer_text(&workspace->formatted);
    return !workspace->formatted.failed || nm_no_memory(error);
}
