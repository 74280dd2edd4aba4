/* The tables of a survey: its category pairs, and a sample of each to be labelled. */
#include <math.h>

#include "base/output.h"
#include "base/random.h"
#include "descent/hints.h"
#include "io/escape.h"

typedef struct table {
    const nm_survey *survey;
    nm_hinter hinter;
    nm_buffer out, cell;
    char separator;
} table;

static bool open_table(table *self, const nm_survey *survey, const nm_rules *rules,
                       const char *path, const char *header, nomina_error *error)
{
    *self = (table){survey, .separator = nm_text_ends_with(nm_text_of(path), ".csv") ? ',' : '\t'};
    for (; *header; header++)
        nm_buffer_add_char(&self->out, *header == ',' ? self->separator : *header);
    return nm_hinter_open(&self->hinter, survey, rules, error);
}

static bool close_table(table *self, bool ok, const char *path, nomina_error *error)
{
    ok = ok && (!(self->out.failed || self->cell.failed) || nm_no_memory(error)) &&
         nm_output_save(path, nm_buffer_text(&self->out), error);
    nm_hinter_close(&self->hinter);
    nm_buffer_free(&self->out);
    nm_buffer_free(&self->cell);
    return ok;
}

static void add_text(table *self, nomina_text text)
{
    nm_add_cell(&self->out, text, self->separator);
    nm_buffer_add_char(&self->out, self->separator);
}

static void add_number(table *self, uint64_t number)
{
    nm_buffer_add_unsigned(&self->out, number);
    nm_buffer_add_char(&self->out, self->separator);
}

static void end_row(table *self)
{
    self->out.length -= self->out.length > 0;
    nm_buffer_add_char(&self->out, '\n');
}

#define PAIR_COLUMNS                                                                               \
    "modifier_category,head_category,modifier_heading,head_heading,pair_compounds,pair_tokens,"    \
    "head_likeness,hint"

static void add_pair(table *self, const nm_category_pair *pair, const nm_hint *hint)
{
    const nm_thesaurus *thesaurus = self->survey->thesaurus;
    for (int side = 0; side < 2; side++)
        add_text(self, nm_node_code(thesaurus, pair->nodes[side]));
    for (int side = 0; side < 2; side++)
        add_text(self, nm_heading(thesaurus, nm_node_concept(thesaurus, pair->nodes[side])));
    add_number(self, pair->compounds);
    add_number(self, pair->tokens);
    if (!isnan(hint->likeness))
        nm_buffer_add_decimal(&self->out, hint->likeness, 2);
    nm_buffer_add_char(&self->out, self->separator);
    add_text(self, hint->advice);
}

bool nm_write_pairs(const nm_survey *survey, const nm_rules *rules, const char *path,
                    nomina_error *error)
{
    enum { EXAMPLES = 5 };
    table self;
    bool ok = open_table(&self, survey, rules, path, PAIR_COLUMNS ",examples\n", error);
    for (size_t i = 0; ok && i < survey->pairs.count; i++) {
        const nm_category_pair *pair = &survey->pairs.items[i];
        nm_hint hint;
        if (!(ok = nm_hint_at(&self.hinter, pair, &hint, error)))
            break;
        add_pair(&self, pair, &hint);
        nm_ids members = nm_lists_get(&survey->members, pair->id);
        self.cell.length = 0;
        for (uint32_t j = 0; j < NM_MIN(members.count, (uint32_t)EXAMPLES); j++) {
            nm_buffer_add_string(&self.cell, j ? "; " : "");
            nm_add_compound_text(&self.cell, survey, members.items[j]);
        }
        add_text(&self, nm_buffer_text(&self.cell));
        end_row(&self);
    }
    return close_table(&self, ok, path, error);
}

/* Sets `sample` to the pair's compounds that are still to be listed: one that an earlier pair has
 * listed counts toward this pair's share too. */
static bool draw_sample(nm_ids members, double share, const bool *listed, nm_random *random,
                        nm_id_array *sample)
{
    size_t wanted = (size_t)ceil(share * members.count - 1e-9);
    sample->count = 0;
    for (uint32_t i = 0; i < members.count; i++) {
        if (listed[members.items[i]])
            wanted -= wanted > 0;
        else if (!nm_array_push(sample, members.items[i]))
            return false;
    }
    nm_shuffle(random, sample->items, sample->count);
    sample->count = NM_MIN(sample->count, wanted);
    return true;
}

static void add_compound(table *self, const nm_surveyed_compound *compound)
{
    for (int side = 0; side < 2; side++)
        add_text(self,
                 nm_strings_get(&self->survey->thesaurus->taxonomy.words, compound->terms[side]));
    add_text(self, NM_TEXT(""));
    add_number(self, compound->tokens);
}

bool nm_write_sheet(const nm_survey *survey, const nm_rules *rules, double share, const char *path,
                    nomina_error *error)
{
    table self;
    nm_random random = {0};
    nm_id_array sample = {0};
    bool *listed = calloc(survey->compounds.count + 1, sizeof *listed);
    bool ok = open_table(&self, survey, rules, path,
                         "modifier,head,label,tokens," PAIR_COLUMNS "\n", error) &&
              (listed || nm_no_memory(error));
    for (size_t i = 0; ok && i < survey->pairs.count; i++) {
        const nm_category_pair *pair = &survey->pairs.items[i];
        nm_hint hint;
        ok = (draw_sample(nm_lists_get(&survey->members, pair->id), share, listed, &random,
                          &sample) ||
              nm_no_memory(error)) &&
             (!sample.count || nm_hint_at(&self.hinter, pair, &hint, error));
        for (size_t j = 0; ok && j < sample.count; j++) {
            listed[sample.items[j]] = true;
            add_compound(&self, &survey->compounds.items[sample.items[j]]);
            add_pair(&self, pair, &hint);
            end_row(&self);
        }
    }
    free(listed);
    nm_array_free(&sample);
    return close_table(&self, ok, path, error);
}
