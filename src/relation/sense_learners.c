#include "relation/sense_learners.h"

#include <math.h>

#include "base/map.h"

static bool find_path(const nm_taxonomy *taxonomy, uint32_t id, nm_id_array *path)
{
    nm_ids parents = nm_lists_get(&taxonomy->parents, id);
    return (!parents.count || find_path(taxonomy, parents.items[0], path)) &&
           nm_array_push(path, id);
}

/* Leaves the word's classes in `search`; an unknown word has none. */
static bool find_classes(const nm_sense_learner *learner, nm_sense_search *search, nomina_text word)
{
    const nm_taxonomy *nouns = &learner->concepts->parts[NM_WORDNET_NOUN].taxonomy;
    nm_term_name name = nm_term_name_parse(learner->concepts, word);
    search->senses.count = search->classes.count = 0;
    if (!nm_concepts_add_senses(learner->concepts, NM_WORDNET_NOUN, &name, &search->folded,
                                &search->senses))
        return false;
    if (search->senses.count == 0)
        return true;
    return learner->method == NM_SCATTERING
               ? find_path(nouns, search->senses.items[0], &search->classes)
               : nm_taxonomy_ancestors(nouns, search->senses.items[0], &search->classes);
}

static bool list_classes(nm_sense_learner *learner, size_t position)
{
    const nm_strings *words = &learner->examples->words[position].strings;
    nm_sense_search search = {0};
    nm_memberships classes = {0};
    bool ok = true;
    for (uint32_t word = 0; ok && word < words->count; word++) {
        ok = find_classes(learner, &search, nm_strings_get(words, word));
        for (size_t i = 0; ok && i < search.classes.count; i++)
            ok = nm_array_push(&classes, (nm_membership){word, search.classes.items[i]});
    }
    ok = ok && nm_lists_build(&learner->classes[position], &classes, words->count);
    nm_array_free(&classes);
    nm_sense_search_free(&search);
    return ok;
}

/* n times the entropy of n things is x_log_x(n) less that of each of their groups. */
static double x_log_x(double x) { return x > 0 ? x * log(x) : 0; }

/* `counts` has, for each pair of class and label, how many examples have both. */
static float gain_ratio(const nm_examples *examples, const nm_map *counts, uint32_t class)
{
    double with = 0, all = 0, gain = 0;
    for (uint32_t label = 0; label < examples->label_frequencies.count; label++) {
        const uint64_t *found = nm_map_find(counts, nm_pair_key(class, label));
        double count = found ? (double)*found : 0, total = examples->label_frequencies.items[label];
        gain += x_log_x(count) + x_log_x(total - count) - x_log_x(total);
        with += count;
        all += total;
    }
    double split = x_log_x(all) - x_log_x(with) - x_log_x(all - with);
    return with < all ? (float)fmax((gain + split) / split, 0) : 0;
}

static bool weigh_classes(nm_sense_learner *learner, size_t position)
{
    const nm_examples *examples = learner->examples;
    const nm_lists *lists = &learner->classes[position];
    float *weights = learner->weights[position] =
        calloc(learner->concepts->first[NM_WORDNET_VERB], sizeof *weights);
    nm_map counts = {0};
    bool ok = weights;
    for (size_t row = 0; ok && row < examples->rows.count; row++) {
        nm_ids classes = nm_lists_get(lists, examples->rows.items[row].words[position]);
        nm_ids labels = nm_example_labels(examples, row);
        for (size_t i = 0; ok && i < (size_t)classes.count * labels.count; i++) {
            uint64_t *count = nm_map_put(&counts, nm_pair_key(classes.items[i / labels.count],
                                                              labels.items[i % labels.count]));
            ok = count && ++*count;
        }
    }
    for (uint32_t i = 0; ok && i < lists->item_count; i++)
        if (weights[lists->items[i]] == 0)
            weights[lists->items[i]] = gain_ratio(examples, &counts, lists->items[i]);
    nm_map_free(&counts);
    return ok;
}

bool nm_sense_learner_build(nm_sense_learner *learner, nm_sense_method method,
                            const nm_concepts *concepts, const nm_examples *examples,
                            nomina_error *error)
{
    *learner = (nm_sense_learner){.method = method, .concepts = concepts, .examples = examples};
    for (size_t position = 0; position < 2; position++)
        if (!list_classes(learner, position) ||
            (method == NM_HYPERNYM_MEMORY && !weigh_classes(learner, position)))
            return nm_no_memory(error);
    return true;
}

void nm_sense_learner_free(nm_sense_learner *learner)
{
    for (size_t position = 0; position < 2; position++) {
        nm_lists_free(&learner->classes[position]);
        free(learner->weights[position]);
    }
}

void nm_sense_search_free(nm_sense_search *search)
{
    nm_array_free(&search->senses);
    nm_array_free(&search->classes);
    nm_array_free(&search->scores[0]);
    nm_array_free(&search->scores[1]);
    nm_buffer_free(&search->folded);
    nm_ballot_free(&search->ballot);
}

/* How far down the example's path follows the word's. A word cannot be made more specific than it
 * is, so an example at or below it follows for ever. */
static double shared_depth(const nm_id_array *own, nm_ids other)
{
    size_t depth = 0;
    while (depth < own->count && depth < other.count && own->items[depth] == other.items[depth])
        depth++;
    return depth == own->count ? NM_DEEPEST_TAXONOMY : (double)depth;
}

/* The weight of the classes that only one of the two has, negated. */
static double overlap(const nm_id_array *own, nm_ids other, const float *weights)
{
    double distance = 0;
    for (size_t i = 0; i < own->count; i++)
        distance += weights[own->items[i]];
    for (uint32_t k = 0; k < other.count; k++) {
        bool shared = false;
        for (size_t i = 0; i < own->count; i++)
            shared |= own->items[i] == other.items[k];
        distance += shared ? -weights[other.items[k]] : weights[other.items[k]];
    }
    return -distance;
}

static bool compare(const nm_sense_learner *learner, nm_sense_search *search, size_t position)
{
    const nm_lists *lists = &learner->classes[position];
    if (!nm_array_reserve(&search->scores[position], lists->owner_count))
        return false;
    for (uint32_t word = 0; word < lists->owner_count; word++)
        search->scores[position].items[word] =
            learner->method == NM_SCATTERING
                ? shared_depth(&search->classes, nm_lists_get(lists, word))
                : overlap(&search->classes, nm_lists_get(lists, word), learner->weights[position]);
    return true;
}

/* Scattering's descent may stop early, once the examples agree; those that go deepest with the
 * compound are among them, so their vote is the same. */
bool nm_sense_learner_choose(const nm_sense_learner *learner, nm_sense_search *search,
                             const nomina_text words[2])
{
    const nm_examples *examples = learner->examples;
    nm_ballot *ballot = &search->ballot;
    bool known = false;
    for (size_t position = 0; position < 2; position++) {
        if (!find_classes(learner, search, words[position]) || !compare(learner, search, position))
            return false;
        known |= search->classes.count > 0;
    }
    double best = -INFINITY;
    ballot->voters.count = 0;
    for (uint32_t row = 0; known && row < examples->rows.count; row++) {
        double modifier = search->scores[0].items[examples->rows.items[row].words[0]];
        double head = search->scores[1].items[examples->rows.items[row].words[1]];
        double score = learner->method == NM_SCATTERING ? NM_MIN(modifier, head) : modifier + head;
        if (score > best + NM_TIE) {
            best = score;
            ballot->voters.count = 0;
        }
        if (score >= best - NM_TIE && !nm_array_push(&ballot->voters, (nm_neighbour){row, score}))
            return false;
    }
    return nm_ballot_count(ballot, examples);
}
