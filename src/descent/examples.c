#include "descent/examples.h"

#include "descent/word_terms.h"
#include "io/files.h"
#include "io/table.h"

typedef struct example_reader {
    nm_pair_examples *examples;
    const nm_pair_examples *held_out;
    nm_rules *rules;
    nm_buffer scratch;
} example_reader;

static bool add_example(example_reader *reader, nomina_text modifier, nomina_text head,
                        nomina_text label)
{
    const nm_taxonomy *taxonomy = &reader->rules->thesaurus->taxonomy;
    nm_pair_examples *examples = reader->examples;
    uint32_t first = nm_final_term(taxonomy, modifier, &reader->scratch);
    uint32_t second = nm_final_term(taxonomy, head, &reader->scratch);
    if (first == NM_NONE || second == NM_NONE) {
        examples->unknown++;
        return true;
    }
    uint64_t key = nm_pair_key(first, second);
    if (reader->held_out && nm_map_find(&reader->held_out->seen, key))
        return true;
    uint64_t *times = nm_map_put(&examples->seen, key);
    uint32_t *relation = nm_arena_new(&examples->arena, uint32_t, 1);
    if (!times || !relation || (*relation = nm_intern(&reader->rules->relations, label)) == NM_NONE)
        return false;
    nm_pair_example example = {nm_lists_get(&taxonomy->senses, first),
                               nm_lists_get(&taxonomy->senses, second),
                               {relation, 1}};
    return ++*times > 1 || nm_array_push(&examples->known, example);
}

static bool read_stream(void *context, nm_stream *stream, nomina_error *error)
{
    nm_table_layout layout = {"modifier|head|label|relation", .comments = true};
    nm_table *table = nm_table_open(stream, &layout, error);
    nm_row row = {0};
    bool ok = table && nm_table_next(table, &row, error);
    for (; ok && row.count; ok = ok && nm_table_next(table, &row, error)) {
        nomina_text label = nm_row_cell(&row, nm_table_column(table, "label|relation", 2));
        ok = !label.length || nm_text_is(label, NM_NO_RELATION) ||
             add_example(context, nm_row_cell(&row, nm_table_column(table, "modifier", 0)),
                         nm_row_cell(&row, nm_table_column(table, "head", 1)), label) ||
             nm_no_memory(error);
    }
    nm_table_close(table);
    return ok;
}

bool nm_pair_examples_read(nm_pair_examples *examples, nm_rules *rules, const nomina_job *job,
                           const nm_pair_examples *held_out, nomina_error *error)
{
    example_reader reader = {examples, held_out, rules, .scratch = {0}};
    bool ok = true;
    for (size_t i = 0; ok && i < job->path_count; i++)
        ok = nm_files_visit(job->paths[i], job->encoding, read_stream, &reader, error);
    nm_buffer_free(&reader.scratch);
    return ok && (examples->known.count ||
                  nm_fail(error, NOMINA_BAD_INPUT,
                          "%s has no labelled compound whose words are both in the taxonomy; for "
                          "running text, write a sheet to label with --sheet",
                          job->paths[0]));
}

void nm_pair_examples_free(nm_pair_examples *examples)
{
    nm_array_free(&examples->known);
    nm_map_free(&examples->seen);
    nm_arena_free(&examples->arena);
}
