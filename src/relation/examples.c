#include "relation/examples.h"

#include <math.h>

#include "relation/labelled.h"

static bool add_words(nm_examples *examples, const nomina_text *words)
{
    nm_example example = {.first_label = (uint32_t)examples->label_ids.count};
    for (uint32_t i = 0; i < NM_MIN(examples->width, (uint32_t)NM_WIDEST_EXAMPLE); i++) {
        nm_buffer_clear(&examples->folded);
        nm_buffer_add_folded(&examples->folded, words[i]);
        example.words[i] = nm_intern(&examples->words[i], nm_buffer_text(&examples->folded));
        if (example.words[i] == NM_NONE || examples->folded.failed)
            return false;
    }
    return nm_array_push(&examples->rows, example);
}

static bool add_label(nm_examples *examples, nomina_text label)
{
    uint32_t id = nm_intern(&examples->labels, label);
    if (id == NM_NONE || !nm_array_push(&examples->label_ids, id) ||
        (id == examples->label_frequencies.count &&
         !nm_array_push(&examples->label_frequencies, 0)))
        return false;
    examples->label_frequencies.items[id]++;
    examples->rows.items[examples->rows.count - 1].label_count++;
    return true;
}

static bool add_row(nm_examples *examples, const nm_labelled_set *set, const nm_labelled *row)
{
    nomina_text words[NM_WIDEST_EXAMPLE] = {row->modifier, row->head, row->head};
    if (examples->width == 3) {
        words[1] = row->modifier;
        words[0] = nm_text_next_word(&words[1]);
    }
    bool ok = add_words(examples, words);
    for (uint32_t i = 0; ok && i < row->labels.count; i++)
        ok = add_label(examples, nm_strings_get(&set->labels.strings, row->labels.items[i]));
    return ok;
}

bool nm_examples_read(nm_examples *pairs, nm_examples *triples, const char *const *paths,
                      size_t count, const nomina_options *options, nomina_error *error)
{
    nm_labelled_set set = {0};
    pairs->width = 2;
    if (triples)
        triples->width = 3;
    bool ok = nm_labelled_read(&set, paths, count, options->encoding, &options->monitor, error);
    for (size_t i = 0; ok && i < set.rows.count; i++) {
        const nm_labelled *row = &set.rows.items[i];
        ok = add_row(triples && row->word_count == 3 ? triples : pairs, &set, row) ||
             nm_no_memory(error);
    }
    nm_labelled_free(&set);
    if (ok && triples && !triples->rows.count)
        return nm_fail(error, NOMINA_BAD_INPUT,
                       "%s has no compound of three words; add rows such as \"apple juice carton "
                       "TAB CONTENT\"",
                       paths[0]);
    return ok;
}

void nm_examples_free(nm_examples *examples)
{
    for (size_t i = 0; i < NM_WIDEST_EXAMPLE; i++)
        nm_interner_free(&examples->words[i]);
    nm_array_free(&examples->rows);
    nm_interner_free(&examples->labels);
    nm_array_free(&examples->label_ids);
    nm_array_free(&examples->label_frequencies);
    nm_buffer_free(&examples->folded);
}

static int nearest_first(const void *left, const void *right)
{
    const nm_neighbour *a = left, *b = right;
    return a->score != b->score ? NM_COMPARE(b->score, a->score) : NM_COMPARE(a->row, b->row);
}

static int winner_first(const void *left, const void *right)
{
    const nm_tally *a = left, *b = right;
    if (a->votes != b->votes)
        return NM_COMPARE(b->votes, a->votes);
    if (a->nearest != b->nearest)
        return NM_COMPARE(b->nearest, a->nearest);
    return a->frequency != b->frequency ? NM_COMPARE(b->frequency, a->frequency)
                                        : NM_COMPARE(a->label, b->label);
}

static bool cast(nm_ballot *ballot, nm_tally vote)
{
    for (size_t i = 0; i < ballot->tallies.count; i++)
        if (ballot->tallies.items[i].label == vote.label) {
            ballot->tallies.items[i].votes += vote.votes;
            return true;
        }
    return nm_array_push(&ballot->tallies, vote);
}

bool nm_ballot_count(nm_ballot *ballot, const nm_examples *examples)
{
    ballot->tallies.count = 0;
    if (ballot->voters.count == 0)
        return true;
    qsort(ballot->voters.items, ballot->voters.count, sizeof(nm_neighbour), nearest_first);
    double level = INFINITY;
    for (size_t i = 0; i < ballot->voters.count; i++) {
        nm_neighbour voter = ballot->voters.items[i];
        nm_ids labels = nm_example_labels(examples, voter.row);
        level = voter.score < level - NM_TIE ? voter.score : level;
        for (const uint32_t *label = labels.items; label < labels.items + labels.count; label++)
            if (!cast(ballot, (nm_tally){*label, examples->label_frequencies.items[*label],
                                         1.0 / labels.count, level}))
                return false;
    }
    /* So that three thirds equal one. */
    for (size_t i = 0; i < ballot->tallies.count; i++)
        ballot->tallies.items[i].votes = round(ballot->tallies.items[i].votes / NM_TIE) * NM_TIE;
    qsort(ballot->tallies.items, ballot->tallies.count, sizeof(nm_tally), winner_first);
    return true;
}

void nm_ballot_free(nm_ballot *ballot)
{
    nm_array_free(&ballot->voters);
    nm_array_free(&ballot->tallies);
}
