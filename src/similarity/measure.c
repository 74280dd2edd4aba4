#include "similarity/measure.h"

#include "similarity/information.h"
#include "similarity/targets.h"

/* The first are in the order of nm_formula. */
static const struct {
    const char *name;
    const nm_relatedness *relatedness;
} measures[] = {{"path", NULL},
                {"lch", NULL},
                {"wup", NULL},
                {"res", NULL},
                {"jcn", NULL},
                {"lin", NULL},
                {"lesk", &nm_lesk},
                {"vector", &nm_gloss_vector},
                {"hso", &nm_hirst_st_onge},
                {"random", NULL}};

static bool find_measure(const char *name, size_t *index, nomina_error *error)
{
    for (*index = 0; *index < NM_COUNT(measures); ++*index)
        if (nm_text_among(nm_text_of(name), measures[*index].name))
            return true;
    return nm_fail(error, NOMINA_BAD_OPTION,
                   "unknown measure \"%s\"; choose path, wup, lch, res, jcn, lin, lesk, vector, "
                   "hso or random",
                   name);
}

static bool open_hierarchies(nomina_measure *measure, nm_formula formula,
                             const nomina_measure_options *options, nomina_error *error)
{
    if (measure->part != NM_NONE && measure->part >= NM_MOST_HIERARCHIES)
        return nm_fail(error, NOMINA_BAD_OPTION,
                       "%s needs a hierarchy, which adjectives and adverbs lack; use lesk, vector "
                       "or hso",
                       measures[formula].name);
    uint32_t count = NM_MIN(measure->concepts.part_count, (uint32_t)NM_MOST_HIERARCHIES);
    for (uint32_t part = 0; part < count; part++) {
        nm_hierarchy *hierarchy = &measure->hierarchies[measure->hierarchy_count++];
        nm_hierarchy_init(hierarchy, formula, &measure->concepts, part);
        if (formula >= NM_RES && !nm_information_load(hierarchy, &measure->concepts, part,
                                                      options->counts, !options->unsmoothed, error))
            return false;
    }
    if (formula < NM_RES || measure->hierarchies[measure->part == NM_WORDNET_VERB].information)
        return true;
    if (options->counts)
        return nm_fail(error, NOMINA_BAD_INPUT,
                       "%s has no counts that fit this taxonomy; give a file that was made for "
                       "this version of it",
                       options->counts);
    return nm_fail(error, NOMINA_BAD_OPTION,
                   "this taxonomy has no counts of its own; give some, or leave smoothing on");
}

static bool open_measure(nomina_measure *measure, const nomina_measure_options *options,
                         nomina_error *error)
{
    size_t index;
    if (!find_measure(options->measure ? options->measure : "wup", &index, error))
        return false;
    measure->mean = options->mean;
    measure->seed = options->seed;
    measure->part = nm_part_of_speech(nm_text_of(options->part_of_speech));
    if (options->part_of_speech && measure->part == NM_NONE)
        return nm_fail(error, NOMINA_BAD_OPTION,
                       "unknown part of speech \"%s\"; choose noun, verb, adjective or adverb",
                       options->part_of_speech);
    if (!nm_concepts_open(&measure->concepts, options->taxonomy, error))
        return false;
    const nm_relatedness *relatedness = measures[index].relatedness;
    if (!measure->concepts.is_wordnet && relatedness)
        return nm_fail(error, NOMINA_BAD_OPTION,
                       "%s needs a WordNet; with %s use path, wup, lch, res, jcn or lin",
                       measures[index].name, options->taxonomy);
    if (!measure->concepts.is_wordnet && options->part_of_speech && measure->part != 0)
        return nm_fail(error, NOMINA_BAD_OPTION, "%s has only nouns", options->taxonomy);
    if (index <= NM_LIN)
        return open_hierarchies(measure, (nm_formula)index, options, error);
    measure->relatedness = relatedness;
    return !relatedness ||
           (measure->relatedness_data = relatedness->open(&measure->concepts, error));
}

nomina_measure *nomina_measure_new(const nomina_measure_options *options, nomina_error *error)
{
    nomina_measure *measure = calloc(1, sizeof *measure);
    if (!measure)
        nm_no_memory(error);
    if (!measure || open_measure(measure, options ? options : &(nomina_measure_options){0}, error))
        return measure;
    nomina_measure_destroy(measure);
    return NULL;
}

void nomina_measure_destroy(nomina_measure *measure)
{
    if (!measure)
        return;
    for (uint32_t i = 0; i < measure->hierarchy_count; i++)
        free(measure->hierarchies[i].information);
    if (measure->relatedness_data)
        measure->relatedness->close(measure->relatedness_data);
    nm_concepts_close(&measure->concepts);
    free(measure);
}

nomina_scorer *nomina_scorer_new(const nomina_measure *measure, nomina_error *error)
{
    nomina_scorer *scorer = calloc(1, sizeof *scorer);
    bool ok = scorer;
    if (ok)
        scorer->measure = measure;
    if (ok && measure->hierarchy_count)
        ok = nm_profiler_init(&scorer->profiler, measure->concepts.first[measure->hierarchy_count]);
    if (ok && measure->relatedness)
        ok = (scorer->relatedness_scratch =
                  measure->relatedness->new_scratch(measure->relatedness_data));
    if (ok)
        return scorer;
    nomina_scorer_destroy(scorer);
    nm_no_memory(error);
    return NULL;
}

void nomina_scorer_destroy(nomina_scorer *scorer)
{
    if (!scorer)
        return;
    if (scorer->relatedness_scratch)
        scorer->measure->relatedness->free_scratch(scorer->relatedness_scratch);
    for (size_t part = 0; part < NM_COUNT(scorer->all_words); part++)
        nm_targets_destroy(scorer->all_words[part]);
    nm_profiler_free(&scorer->profiler);
    nm_map_free(&scorer->terms);
    nm_arena_free(&scorer->arena);
    nm_buffer_free(&scorer->folded);
    nm_array_free(&scorer->senses);
    nm_array_free(&scorer->subsumers);
    nm_array_free(&scorer->sense_scores);
    nm_array_free(&scorer->reading_scores);
    free(scorer);
}
