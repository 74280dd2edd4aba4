/* From tables of terms to tables of scores. */
#include <inttypes.h>
#include <math.h>

#include "base/output.h"
#include "io/escape.h"
#include "io/files.h"
#include "io/table.h"
#include "similarity/targets.h"

enum { PAIRS_AT_ONCE = 256, WRITE_SIZE = 64 << 10, DOUBLE_DECIMALS = 9, FLOAT_DECIMALS = 6 };
enum { LARGE_SCORE = 1000000 }; /* its decimals would be noise */

/* No English word is among these, so a first row of data is never taken for a header. */
#define FIRST_NAMES "word1|word 1|term1|term 1|sense1|sense 1|w1"
#define SECOND_NAMES "word2|word 2|term2|term 2|sense2|sense 2|w2"

typedef struct run {
    nomina_scorer *scorer;
    const nomina_similarity_job *job;
    nm_output *output;
    uint64_t bad_rows;
    nm_buffer results;
    /* Terms that have yet to be scored, one after another. */
    nm_buffer pending;
    NM_ARRAY(nomina_text) terms;
    bool plain; /* they are printable ASCII */
    nomina_scored_word *nearest;
    size_t nearest_room;
} run;

/* Nearly every term needs no escaping, which one pass over a whole batch of them shows. */
static void add_term(run *run, nomina_text term, char end)
{
    if (run->plain && term.length && nm_is_letter(term.data[0]))
        nm_buffer_add(&run->results, term);
    else
        nm_add_cell(&run->results, term, '\t');
    nm_buffer_add_char(&run->results, end);
}

static void add_score(nm_buffer *results, double score, unsigned decimals, char end)
{
    if (isnan(score))
        nm_buffer_add(results, NM_TEXT("NA"));
    else
        nm_buffer_add_decimal(results, score, score < LARGE_SCORE ? decimals : 1);
    nm_buffer_add_char(results, end);
}

static bool write_results(run *run, size_t at_least, nomina_error *error)
{
    size_t size = run->results.length;
    if (run->results.failed)
        return nm_no_memory(error);
    if (size < at_least)
        return true;
    run->results.length = 0;
    return nm_output_write(run->output, run->results.data, size, error);
}

static void hold_term(run *run, nomina_text term)
{
    nm_buffer_add(&run->pending, term);
    run->pending.failed |= !nm_array_push(&run->terms, (nomina_text){NULL, term.length});
}

/* Points the held terms at their text, and empties the store for the next ones. */
static bool take_terms(run *run, size_t *count, nomina_error *error)
{
    if (run->pending.failed)
        return nm_no_memory(error);
    const char *next = nm_buffer_text(&run->pending).data;
    uint8_t unusual = 0;
    for (size_t i = 0, length = run->pending.length; i < length; i++)
        unusual |= (uint8_t)(next[i] - ' ') > '~' - ' ';
    run->plain = !unusual;
    for (size_t i = 0; i < run->terms.count; next += run->terms.items[i++].length)
        run->terms.items[i].data = next;
    *count = run->terms.count;
    run->terms.count = run->pending.length = 0;
    return true;
}

static bool score_pairs(run *run, size_t count, nomina_error *error)
{
    double scores[PAIRS_AT_ONCE];
    const nomina_text *terms = run->terms.items;
    if (!nomina_score_pairs(run->scorer, terms, count / 2, scores, error))
        return false;
    for (size_t i = 0; i < count / 2; i++) {
        add_term(run, terms[2 * i], '\t');
        add_term(run, terms[2 * i + 1], '\t');
        add_score(&run->results, scores[i], DOUBLE_DECIMALS, '\n');
    }
    return true;
}

static bool find_nearest(run *run, nomina_text term, nomina_error *error)
{
    size_t count = run->nearest_room;
    if (!nomina_nearest_words(run->scorer, term, run->nearest, &count, error))
        return false;
    for (size_t i = 0; i < NM_MAX(count, 1U); i++) {
        add_term(run, term, '\t');
        nm_add_cell(&run->results, count ? run->nearest[i].word : NM_TEXT(""), '\t');
        nm_buffer_add_char(&run->results, '\t');
        add_score(&run->results, count ? run->nearest[i].score : NAN, FLOAT_DECIMALS, '\n');
    }
    return true;
}

/* A row at a time, so that memory does not grow with the square of the terms. */
static bool score_matrix(run *run, size_t count, nomina_error *error)
{
    const nomina_text *terms = run->terms.items;
    nm_targets *targets = nm_targets_new(run->scorer, terms, count);
    float *scores = calloc(count, sizeof *scores);
    bool ok = (targets && scores) || nm_no_memory(error);
    nm_buffer_add_char(&run->results, '\t');
    for (size_t column = 0; column < count; column++)
        add_term(run, terms[column], column + 1 < count ? '\t' : '\n');
    for (size_t row = 0; ok && row < count; row++) {
        nm_scorer_trim(run->scorer);
        const nm_term *term = nm_scorer_term(run->scorer, terms[row]);
        ok = (term && nm_targets_score(targets, run->scorer, term, scores)) || nm_no_memory(error);
        add_term(run, terms[row], '\t');
        for (size_t column = 0; ok && column < count; column++)
            add_score(&run->results, scores[column], FLOAT_DECIMALS,
                      column + 1 < count ? '\t' : '\n');
        ok = ok && write_results(run, WRITE_SIZE, error) &&
             nm_progress(&run->job->monitor, "scoring", row + 1, count, error);
    }
    nm_targets_destroy(targets);
    free(scores);
    return ok;
}

static bool score_held(run *run, nomina_error *error)
{
    size_t count;
    if (!take_terms(run, &count, error))
        return false;
    if (run->job->task == NOMINA_SIMILARITY_PAIRS)
        return score_pairs(run, count, error);
    if (run->job->task == NOMINA_SIMILARITY_MATRIX)
        return !count || score_matrix(run, count, error);
    return !count || find_nearest(run, run->terms.items[0], error);
}

static bool score_if_due(run *run, nomina_error *error)
{
    bool due = run->job->task == NOMINA_SIMILARITY_NEAREST ||
               (run->job->task == NOMINA_SIMILARITY_PAIRS &&
                (run->terms.count == 2 * PAIRS_AT_ONCE || run->pending.length >= WRITE_SIZE) &&
                run->terms.count % 2 == 0);
    return !due || (score_held(run, error) && write_results(run, WRITE_SIZE, error));
}

/* A line of two words and no separator is a pair too, as WordNet::Similarity's files have it. */
static void split_lone_cell(nomina_text *first, nomina_text *second)
{
    nomina_text rest = *first, a = nm_text_next_word(&rest), b = nm_text_next_word(&rest);
    if (rest.length == 0) {
        *first = a;
        *second = b;
    }
}

static void hold_row(run *run, const nm_stream *stream, const nm_row *row, const int columns[2],
                     bool one_column)
{
    nomina_text first = nm_row_cell(row, columns[0]), second = nm_row_cell(row, columns[1]);
    if (run->job->task != NOMINA_SIMILARITY_PAIRS) {
        hold_term(run, first);
        return;
    }
    if (one_column && row->count == 1)
        split_lone_cell(&first, &second);
    run->bad_rows += !first.length || !second.length;
    if (!first.length || !second.length)
        nm_warn(&run->job->monitor,
                "%s:%" PRIu64 ": \"%.*s\" is not a pair; put a tab between two terms",
                nm_stream_name(stream), row->line,
                NM_SHOW(nm_text_prefix(first.length ? first : second, 60)));
    hold_term(run, first);
    hold_term(run, second);
}

static bool read_rows(run *run, nm_stream *stream, nm_table *table, nomina_error *error)
{
    int columns[2] = {nm_table_column(table, FIRST_NAMES, 0),
                      nm_table_column(table, SECOND_NAMES, 1)};
    columns[0] = NM_MAX(columns[0], 0);
    columns[1] = columns[1] < 0 ? columns[0] + 1 : columns[1];
    bool streams = run->job->task != NOMINA_SIMILARITY_MATRIX;
    for (nm_row row;;) {
        if (streams && !nm_stream_line_ready(stream) &&
            !(score_held(run, error) && write_results(run, 1, error)))
            return false;
        if (!nm_table_next(table, &row, error))
            return false;
        if (!row.count)
            return true;
        hold_row(run, stream, &row, columns, nm_table_width(table) == 1);
        if (!score_if_due(run, error))
            return false;
    }
}

static bool read_stream(void *context, nm_stream *stream, nomina_error *error)
{
    static const nm_table_layout layout = {.column_names = FIRST_NAMES "|" SECOND_NAMES};
    nm_table *table = nm_table_open(stream, &layout, error);
    bool ok = table && read_rows(context, stream, table, error);
    nm_table_close(table);
    return ok;
}

static bool read_terms(run *run, nomina_error *error)
{
    const nomina_similarity_job *job = run->job;
    if (!job->term_count)
        return nm_files_visit(job->input ? job->input : "-", job->encoding, read_stream, run,
                              error);
    if (job->task == NOMINA_SIMILARITY_PAIRS && job->term_count % 2)
        return nm_fail(error, NOMINA_BAD_OPTION,
                       "give terms in pairs, and quotes around one of several words");
    for (size_t i = 0; i < job->term_count; i++) {
        hold_term(run, nm_text_of(job->terms[i]));
        if (!score_if_due(run, error))
            return false;
    }
    return true;
}

bool nomina_similarity_run(nomina_scorer *scorer, const nomina_similarity_job *job,
                           nomina_totals *totals, nomina_error *error)
{
    const nm_concepts *concepts = &scorer->measure->concepts;
    run run = {scorer, job, .output = nm_output_open(job->output, error)};
    for (uint32_t part = 0; part < concepts->part_count; part++)
        run.nearest_room += concepts->parts[part].taxonomy.words.count;
    run.nearest_room = NM_MIN(run.nearest_room, job->nearest_count);
    run.nearest = calloc(run.nearest_room + 1, sizeof *run.nearest);
    bool ok = run.output && (run.nearest || nm_no_memory(error)) && read_terms(&run, error);
    /* The rows before a line that cannot be read still get their scores. */
    nomina_error later;
    if (run.output && run.nearest && (ok || job->task != NOMINA_SIMILARITY_MATRIX))
        ok = score_held(&run, ok ? error : &later) && write_results(&run, 1, ok ? error : &later) &&
             ok;
    *totals = (nomina_totals){.bad_records = run.bad_rows};
    nm_buffer_free(&run.results);
    nm_buffer_free(&run.pending);
    nm_array_free(&run.terms);
    free(run.nearest);
    return nm_output_close(run.output, ok, error);
}
