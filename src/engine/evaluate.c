/* Scores whatever relation method or bracketer an engine has against labelled compounds. */
#include "base/output.h"
#include "engine/engine.h"
#include "learn/metrics.h"
#include "relation/exclusion.h"

typedef struct evaluation {
    nm_labelled_set gold;
    nm_scorecard card;
    nomina_workspace *workspace;
    nm_buffer text;
    bool of_brackets;
} evaluation;

static bool is_bracketing_gold(const nm_labelled_set *gold)
{
    for (uint32_t id = 0; id < gold->labels.strings.count; id++)
        if (!nm_text_among(nm_strings_get(&gold->labels.strings, id), "left|right"))
            return false;
    return gold->rows.items[0].word_count > 2;
}

/* With tabs between the words, so that they are taken as the gold file has them. */
static nomina_text compound_of(const nm_labelled *row, nm_buffer *text)
{
    nm_buffer_clear(text);
    nm_buffer_add(text, row->modifier);
    for (size_t i = 0; row->word_count > 2 && i < text->length; i++)
        if (text->data[i] == ' ')
            text->data[i] = '\t';
    nm_buffer_add_char(text, '\t');
    nm_buffer_add(text, row->head);
    return nm_buffer_text(text);
}

static nomina_label answer_of(const nomina_compound *compound, bool of_brackets)
{
    if (!compound->link_count)
        return (nomina_label){NM_NO_TEXT, NAN};
    const nomina_link *top = &compound->links[compound->link_count - 1];
    if (!of_brackets)
        return (nomina_label){top->relation, top->confidence};
    nomina_label answer = {top->modifier + 1 == top->head ? NM_TEXT("left") : NM_TEXT("right"),
                           NAN};
    for (size_t i = 0; i < compound->details.count; i++)
        if (strcmp(compound->details.items[i].name, "bracketing_confidence") == 0)
            answer.confidence = compound->details.items[i].number;
    return answer;
}

/* The reader keeps "a/b" whole where the file has neither part elsewhere. */
static bool is_part_of(nomina_text cell, nomina_text label)
{
    for (nomina_text part; nm_text_next_field(&cell, '/', &part);)
        if (nm_text_equal_ignoring_case(nm_text_trim(part), label))
            return true;
    return false;
}

static bool score_row(evaluation *evaluation, const nm_labelled *row, nomina_error *error)
{
    nm_labelled_set *gold = &evaluation->gold;
    nm_passage passage = {.text = compound_of(row, &evaluation->text), .starts_record = true};
    if (evaluation->text.failed || !nm_interpret_passage(evaluation->workspace, &passage, error))
        return nm_no_memory(error);
    nomina_label answer =
        answer_of(evaluation->workspace->analysis.compounds.items, evaluation->of_brackets);
    nm_outcome outcome = {row->labels.items[0], NM_NONE, answer.confidence};
    if (answer.relation.data) {
        if ((outcome.answer = nm_labelled_intern(gold, answer.relation)) == NM_NONE)
            return nm_no_memory(error);
        if (nm_labelled_accepts(row, outcome.answer) ||
            is_part_of(nm_strings_get(&gold->labels.strings, outcome.gold), answer.relation))
            outcome.gold = outcome.answer;
    }
    return nm_array_push(&evaluation->card.outcomes, outcome) || nm_no_memory(error);
}

/* Most answers outside the gold labels means that the two are of different inventories. */
static void check_inventory(const nm_scorecard *card, uint32_t gold_labels,
                            const nomina_monitor *monitor)
{
    uint64_t foreign = 0;
    for (size_t i = 0; i < card->outcomes.count; i++) {
        nm_outcome outcome = card->outcomes.items[i];
        foreign += outcome.answer != NM_NONE && outcome.answer >= gold_labels &&
                   outcome.answer != outcome.gold;
    }
    if (2 * foreign > card->outcomes.count)
        nm_warn(monitor, "most answers are labels that the gold data never uses; "
                         "choose its inventory with --relations");
}

static bool score_rows(evaluation *evaluation, const nomina_monitor *monitor, nomina_error *error)
{
    nm_labelled_set *gold = &evaluation->gold;
    uint32_t gold_labels = gold->labels.strings.count;
    evaluation->of_brackets = is_bracketing_gold(gold);
    for (size_t i = 0; i < gold->rows.count; i++)
        if (!score_row(evaluation, &gold->rows.items[i], error) ||
            !nm_progress(monitor, "scoring", i, gold->rows.count, error))
            return false;
    check_inventory(&evaluation->card, gold_labels, monitor);
    return (nm_scorecard_total(&evaluation->card, gold->labels.strings.count) &&
            nm_labelled_baseline(gold, &evaluation->card.scores.baseline)) ||
           nm_no_memory(error);
}

static bool choose_json(const nomina_job *job, bool *json, nomina_error *error)
{
    nomina_text format = nm_text_of(job->format), output = nm_text_of(job->output);
    *json = job->format ? nm_text_among(format, "json|jsonl")
                        : nm_text_ends_with(output, ".json") || nm_text_ends_with(output, ".jsonl");
    return *json || !job->format || nm_text_among(format, "text") ||
           nm_fail(error, NOMINA_BAD_OPTION, "unknown format \"%s\"; choose text or jsonl",
                   job->format);
}

bool nomina_evaluate(const nomina_engine *engine, const nomina_job *job,
                     const nomina_gold_options *options, nomina_scores *scores, nomina_error *error)
{
    evaluation evaluation = {0};
    nm_labelled_set *gold = &evaluation.gold;
    uint64_t excluded = 0;
    bool json = false;
    bool ok =
        choose_json(job, &json, error) &&
        nm_labelled_read(gold, job->paths, job->path_count, job->encoding, &job->monitor, error) &&
        (!options ||
         nm_labelled_exclude(gold, options->exclude, options->exclude_count, &excluded, error)) &&
        (evaluation.workspace = nomina_workspace_new(engine, error)) &&
        score_rows(&evaluation, &job->monitor, error);
    if (ok) {
        nm_buffer *report = &evaluation.text;
        nm_buffer_clear(report);
        (json ? nm_scorecard_add_json : nm_scorecard_add_text)(&evaluation.card,
                                                               &gold->labels.strings, report);
        ok = report->failed ? nm_no_memory(error)
                            : nm_output_save(job->output, nm_buffer_text(report), error);
    }
    *scores = evaluation.card.scores;
    scores->bad_rows = gold->bad_rows;
    scores->excluded_rows = excluded;
    nomina_workspace_destroy(evaluation.workspace);
    nm_scorecard_free(&evaluation.card);
    nm_buffer_free(&evaluation.text);
    nm_labelled_free(gold);
    return ok;
}
