#include "descent/examples.h"

#include "base/random.h"
#include "descent/word_terms.h"
#include "relation/exclusion.h"

typedef struct converter {
    nm_pair_examples *examples;
    const nm_taxonomy *taxonomy;
    uint32_t *relation_of_label; /* NM_NONE for "none" */
    nm_map seen;
    nm_buffer scratch;
} converter;

static bool name_relations(converter *work, const nm_strings *labels, nm_interner *relations)
{
    work->relation_of_label = nm_arena_new(&work->examples->arena, uint32_t, labels->count);
    for (uint32_t i = 0; work->relation_of_label && i < labels->count; i++) {
        nomina_text label = nm_strings_get(labels, i);
        if (nm_text_among(label, NM_NO_RELATION))
            work->relation_of_label[i] = NM_NONE;
        else if ((work->relation_of_label[i] = nm_intern(relations, label)) == NM_NONE)
            return false;
    }
    return work->relation_of_label != NULL;
}

static bool add_example(converter *work, const nm_labelled *row)
{
    uint32_t *relations = nm_arena_new(&work->examples->arena, uint32_t, row->labels.count);
    nm_pair_example example = {.relations = {relations, 0}};
    for (uint32_t i = 0; relations && i < row->labels.count; i++)
        if (work->relation_of_label[row->labels.items[i]] != NM_NONE)
            relations[example.relations.count++] = work->relation_of_label[row->labels.items[i]];
    if (!example.relations.count)
        return relations != NULL;
    uint32_t modifier = nm_final_term(work->taxonomy, row->modifier, &work->scratch);
    uint32_t head = nm_final_term(work->taxonomy, row->head, &work->scratch);
    if (modifier == NM_NONE || head == NM_NONE) {
        work->examples->unknown++;
        return true;
    }
    example.modifier = nm_lists_get(&work->taxonomy->senses, modifier);
    example.head = nm_lists_get(&work->taxonomy->senses, head);
    uint64_t *times =
        nm_map_put(&work->seen, (nm_mix(nm_pair_key(modifier, head)) >> 1) ^ *relations);
    return times && (++*times > 1 || nm_array_push(&work->examples->known, example));
}

bool nm_pair_examples_read(nm_pair_examples *examples, nm_rules *rules, const nomina_job *job,
                           const char *held_out, nomina_error *error)
{
    nm_labelled_set set = {.labels_optional = true};
    converter work = {examples, &rules->thesaurus->taxonomy, .seen = {0}};
    uint64_t dropped;
    bool ok =
        nm_labelled_read(&set, job->paths, job->path_count, job->encoding, &job->monitor, error) &&
        (!held_out || nm_labelled_exclude(&set, &held_out, 1, &dropped, error)) &&
        (name_relations(&work, &set.labels.strings, &rules->relations) || nm_no_memory(error));
    for (size_t i = 0; ok && i < set.rows.count; i++)
        ok = add_example(&work, &set.rows.items[i]) || nm_no_memory(error);
    nm_labelled_free(&set);
    nm_map_free(&work.seen);
    nm_buffer_free(&work.scratch);
    return ok && (examples->known.count ||
                  nm_fail(error, NOMINA_BAD_INPUT,
                          "%s has no labelled compound whose words are both in the taxonomy; for "
                          "running text, write a sheet to label with --sheet",
                          job->paths[0]));
}

void nm_pair_examples_free(nm_pair_examples *examples)
{
    nm_array_free(&examples->known);
    nm_arena_free(&examples->arena);
}
