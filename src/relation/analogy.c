#include "relation/analogy.h"

#include "relation/sense_learners.h"

enum { MOST_SHOWN = 20 }; /* neighbours in the evidence, where many more tie */

static bool load_examples(nm_examples *pairs, nm_examples *triples, const nomina_options *options,
                          const char *inventory, nomina_error *error)
{
    if (options->examples)
        return nm_examples_read(pairs, triples, &options->examples, 1, options, error);
    bool barker = nm_text_among(nm_text_of(inventory), "barker");
    if (inventory && !barker && !nm_text_among(nm_text_of(inventory), "tratz"))
        return nm_fail(error, NOMINA_BAD_OPTION,
                       "Nomina has examples only of the tratz and barker relations; give your own "
                       "of \"%s\" with --examples",
                       inventory);
    nm_buffer paths[2] = {0};
    for (size_t i = 0; i < 2; i++) {
        nm_add_models_folder(&paths[i]);
        nm_buffer_format(&paths[i], "/examples-%s-%s.tsv", barker ? "barker" : "tratz",
                         i ? "triples" : "pairs");
    }
    const char *files[] = {paths[0].data, paths[1].data};
    bool ok =
        paths[0].failed || paths[1].failed
            ? nm_no_memory(error)
            : nm_examples_read(pairs, triples, files, triples ? 2 : 1, &(nomina_options){0}, error);
    nm_buffer_free(&paths[0]);
    nm_buffer_free(&paths[1]);
    return ok;
}

bool nm_analogy_open(nm_analogy *analogy, const nomina_options *options, const char *inventory,
                     bool with_triples, nomina_error *error)
{
    analogy->alpha = options->alpha ? *options->alpha : 0.5;
    analogy->k = NM_MAX(options->k, 1U);
    if (!(analogy->alpha >= 0 && analogy->alpha <= 1))
        return nm_fail(error, NOMINA_BAD_OPTION, "alpha is the modifier's share, from 0 to 1");
    if (analogy->k > NM_MOST_NEIGHBOURS)
        return nm_fail(error, NOMINA_BAD_OPTION, "k is at most %d", NM_MOST_NEIGHBOURS);
    nm_examples *triples = with_triples ? &analogy->triples : NULL;
    return (analogy->measure = nm_neighbour_measure(options->measure, error)) &&
           load_examples(&analogy->pairs, triples, options, inventory, error) &&
           nm_neighbour_index_build(&analogy->of_pairs, analogy->measure, &analogy->pairs, error) &&
           (!triples ||
            nm_neighbour_index_build(&analogy->of_triples, analogy->measure, triples, error));
}

void nm_analogy_close(nm_analogy *analogy)
{
    nm_neighbour_index_free(&analogy->of_pairs);
    nm_neighbour_index_free(&analogy->of_triples);
    nm_examples_free(&analogy->pairs);
    nm_examples_free(&analogy->triples);
    nomina_measure_destroy(analogy->measure);
}

void nm_analogy_free_scratch(void *scratch)
{
    nm_neighbour_search_free(&((nm_analogy_scratch *)scratch)->of_pairs);
    nm_neighbour_search_free(&((nm_analogy_scratch *)scratch)->of_triples);
}

const nm_ballot *nm_analogy_vote(const nm_analogy *analogy, nm_analogy_scratch *scratch,
                                 const nomina_text *words, size_t count)
{
    const nm_neighbour_index *index = count == 2 ? &analogy->of_pairs : &analogy->of_triples;
    nm_neighbour_search *search = count == 2 ? &scratch->of_pairs : &scratch->of_triples;
    bool ok = nm_neighbours_compare(index, search, words) &&
              nm_neighbours_choose(index, search, analogy->alpha, analogy->k);
    return ok ? &search->ballot : NULL;
}

/* "apple juice: MATERIAL", with each word's similarity if there is a `search`. */
static nomina_text describe(nm_analysis *analysis, const nm_examples *examples, uint32_t row,
                            const nm_neighbour_search *search)
{
    nm_buffer *text = nm_begin_text(analysis);
    for (uint32_t i = 0; i < examples->width; i++) {
        nm_buffer_add(text, nm_example_word(examples, row, i));
        nm_buffer_add_string(text, i + 1 < examples->width ? " " : ": ");
    }
    nm_ids labels = nm_example_labels(examples, row);
    for (uint32_t i = 0; i < labels.count; i++) {
        nm_buffer_add_string(text, i ? "/" : "");
        nm_buffer_add(text, nm_strings_get(&examples->labels.strings, labels.items[i]));
    }
    for (uint32_t i = 0; search && i < examples->width; i++) {
        nm_buffer_add_string(text, i == 0                    ? " (modifier "
                                   : i + 1 < examples->width ? " and "
                                                             : ", head ");
        nm_buffer_add_decimal(text, search->scores[i].of[examples->rows.items[row].words[i]], 2);
        nm_buffer_add_string(text, i + 1 < examples->width ? "" : ")");
    }
    return nm_keep_text(analysis);
}

/* A label's confidence is its share of the votes with one more cast against it, since a single
 * neighbour is right about half of the time. */
static void label_link(nm_analysis *analysis, nomina_link *link, const nm_examples *examples,
                       const nm_ballot *ballot, const nm_neighbour_search *search)
{
    size_t count = ballot ? ballot->tallies.count : 0;
    nomina_label *labels = count ? nm_arena_new(&analysis->arena, nomina_label, count) : NULL;
    analysis->arena.failed |= !ballot;
    if (!labels)
        return;
    double votes = (double)ballot->voters.count + !ballot->exact;
    for (size_t i = 0; i < count; i++)
        labels[i] = (nomina_label){
            nm_strings_get(&examples->labels.strings, ballot->tallies.items[i].label),
            ballot->tallies.items[i].votes / votes};
    link->relation = labels[0].relation;
    link->confidence = labels[0].confidence;
    link->runners_up = labels + 1;
    link->runner_up_count = count - 1;
    for (size_t i = 0; analysis->explain && i < NM_MIN(ballot->voters.count, MOST_SHOWN); i++) {
        nm_neighbour voter = ballot->voters.items[i];
        nm_add_note(analysis, &link->evidence, "neighbour",
                    describe(analysis, examples, voter.row, search), search ? voter.score : NAN);
    }
}

static void run_neighbour(const void *self, void *context, nm_analysis *analysis,
                          nomina_compound *compound)
{
    const nm_analogy *analogy = self;
    nm_analogy_scratch *scratch = context;
    const nomina_word *words = compound->words;
    for (size_t i = 0; i < compound->link_count; i++) {
        nomina_link *link = &compound->links[i];
        if (analogy->triples.width && link->head - link->first == 2) {
            nomina_text three[] = {words[link->first].text, words[link->first + 1].text,
                                   words[link->head].text};
            label_link(analysis, link, &analogy->triples,
                       nm_analogy_vote(analogy, scratch, three, 3), &scratch->of_triples);
        }
        nomina_text two[] = {words[link->modifier].text, words[link->head].text};
        if (!link->relation.data)
            label_link(analysis, link, &analogy->pairs, nm_analogy_vote(analogy, scratch, two, 2),
                       &scratch->of_pairs);
    }
}

static bool open_pairs(void *self, const nm_setup *setup, nomina_error *error)
{
    return nm_analogy_open(self, setup->options, setup->options->relations, false, error);
}

static bool open_triples(void *self, const nm_setup *setup, nomina_error *error)
{
    return nm_analogy_open(self, setup->options, setup->options->relations, true, error);
}

static void close_neighbour(void *self) { nm_analogy_close(self); }

#define NEIGHBOUR_STAGE(stage_name, opener)                                                        \
    {                                                                                              \
        .name = (stage_name), .size = sizeof(nm_analogy),                                          \
        .scratch_size = sizeof(nm_analogy_scratch), .open = (opener), .close = close_neighbour,    \
        .free_scratch = nm_analogy_free_scratch, .run = run_neighbour                              \
    }
const nm_stage nm_neighbour_method = NEIGHBOUR_STAGE("neighbour", open_pairs);
const nm_stage nm_neighbour_triples_method = NEIGHBOUR_STAGE("neighbour-triples", open_triples);

typedef struct rival {
    nm_concepts concepts;
    nm_examples examples;
    nm_sense_learner learner;
} rival;

static bool open_rival(rival *rival, nm_sense_method method, const nomina_options *options,
                       nomina_error *error)
{
    return nm_concepts_open(&rival->concepts, NULL, error) &&
           load_examples(&rival->examples, NULL, options, options->relations, error) &&
           nm_sense_learner_build(&rival->learner, method, &rival->concepts, &rival->examples,
                                  error);
}

static bool open_scattering(void *self, const nm_setup *setup, nomina_error *error)
{
    return open_rival(self, NM_SCATTERING, setup->options, error);
}

static bool open_hypernyms(void *self, const nm_setup *setup, nomina_error *error)
{
    return open_rival(self, NM_HYPERNYM_MEMORY, setup->options, error);
}

static void close_rival(void *self)
{
    rival *rival = self;
    nm_sense_learner_free(&rival->learner);
    nm_examples_free(&rival->examples);
    nm_concepts_close(&rival->concepts);
}

static void free_rival_scratch(void *scratch) { nm_sense_search_free(scratch); }

static void run_rival(const void *self, void *scratch, nm_analysis *analysis,
                      nomina_compound *compound)
{
    const rival *rival = self;
    nm_sense_search *search = scratch;
    for (size_t i = 0; i < compound->link_count; i++) {
        nomina_link *link = &compound->links[i];
        nomina_text two[] = {compound->words[link->modifier].text,
                             compound->words[link->head].text};
        bool ok = nm_sense_learner_choose(&rival->learner, search, two);
        label_link(analysis, link, &rival->examples, ok ? &search->ballot : NULL, NULL);
    }
}

#define RIVAL_STAGE(stage_name, opener)                                                            \
    {                                                                                              \
        .name = (stage_name), .size = sizeof(rival), .scratch_size = sizeof(nm_sense_search),      \
        .open = (opener), .close = close_rival, .free_scratch = free_rival_scratch,                \
        .run = run_rival                                                                           \
    }
const nm_stage nm_scattering_method = RIVAL_STAGE("scattering", open_scattering);
const nm_stage nm_hypernyms_method = RIVAL_STAGE("hypernyms", open_hypernyms);
