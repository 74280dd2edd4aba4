#include "sense/counts.h"

/* How many observations the estimate from the level above is worth. */
#define BACK_OFF_WEIGHT 20.0
#define UNSEEN 1e-5

static const char *const PREFIXES[NM_SENSE_TABLES] = {"senses.verb.", "senses.class.",
                                                      "senses.sense.", "senses.followers."};

bool nm_sense_counts_load(nm_sense_counts *counts, const nm_taxonomy *taxonomy,
                          const nm_model *model, nomina_error *error)
{
    counts->taxonomy = taxonomy;
    for (size_t table = 0; table < NM_SENSE_TABLES; table++)
        if (!nm_pairs_load(&counts->tables[table], model, PREFIXES[table], error))
            return false;
    return true;
}

static double smoothed(double count, double total, double fallback)
{
    return (count + BACK_OFF_WEIGHT * fallback) / (total + BACK_OFF_WEIGHT);
}

/* P(context | concept), drawn towards the mean of the parents' where the concept's own counts are
 * few. */
static double backed_off(const nm_sense_counts *counts, nm_sense_table table, uint32_t concept,
                         uint32_t context)
{
    const nm_pairs *pairs = &counts->tables[table];
    nm_ids parents = nm_lists_get(&counts->taxonomy->parents, concept);
    double fallback = parents.count ? 0 : UNSEEN;
    for (uint32_t i = 0; i < parents.count; i++)
        fallback += backed_off(counts, table, parents.items[i], context) / parents.count;
    return smoothed(nm_pairs_count(pairs, concept, context), nm_pairs_first_total(pairs, concept),
                    fallback);
}

double nm_sense_verb_probability(const nm_sense_counts *counts, uint32_t sense, uint32_t verb)
{
    return backed_off(counts, NM_SENSE_VERB, sense, verb);
}

static uint32_t class_of(const nm_taxonomy *taxonomy, uint32_t sense)
{
    nm_ids parents = nm_lists_get(&taxonomy->parents, sense);
    return parents.count && !nm_lists_get(&taxonomy->children, sense).count ? parents.items[0]
                                                                            : sense;
}

double nm_sense_follower_probability(const nm_sense_counts *counts, uint32_t sense,
                                     uint32_t follower)
{
    const nm_pairs *tables = counts->tables;
    uint32_t class = class_of(counts->taxonomy, follower);
    double within_class = (nm_pairs_count(&tables[NM_SENSE_FOLLOWERS], class, follower) + 1.0) /
                          (nm_pairs_first_total(&tables[NM_SENSE_FOLLOWERS], class) + 1.0);
    return smoothed(nm_pairs_count(&tables[NM_SENSE_SENSE], sense, follower),
                    nm_pairs_first_total(&tables[NM_SENSE_CLASS], sense),
                    backed_off(counts, NM_SENSE_CLASS, sense, class) * within_class);
}

static void add(nm_sense_counter *counter, nm_sense_table table, uint32_t first, uint32_t second)
{
    uint64_t *count = nm_map_put(&counter->tables[table], nm_pair_key(first, second));
    counter->failed |= !count;
    if (count)
        ++*count;
}

static void add_upwards(nm_sense_counter *counter, nm_sense_table table, uint32_t sense,
                        uint32_t context)
{
    counter->failed |= !nm_taxonomy_ancestors(counter->taxonomy, sense, &counter->ancestors);
    for (size_t i = 0; !counter->failed && i < counter->ancestors.count; i++)
        add(counter, table, counter->ancestors.items[i], context);
}

void nm_sense_counter_add_verb(nm_sense_counter *counter, uint32_t sense, uint32_t verb)
{
    add_upwards(counter, NM_SENSE_VERB, sense, verb);
}

void nm_sense_counter_add_follower(nm_sense_counter *counter, uint32_t sense, uint32_t follower)
{
    uint32_t class = class_of(counter->taxonomy, follower);
    add_upwards(counter, NM_SENSE_CLASS, sense, class);
    add(counter, NM_SENSE_FOLLOWERS, class, follower);
    if (class != follower && class_of(counter->taxonomy, sense) != sense)
        add(counter, NM_SENSE_SENSE, sense, follower);
}

bool nm_sense_counter_save(nm_sense_counter *counter, nm_model_writer *writer, nomina_error *error)
{
    bool ok = !counter->failed || nm_no_memory(error);
    for (size_t table = 0; ok && table < NM_SENSE_TABLES; table++)
        ok = nm_pairs_save(counter->tables[table].slots, counter->tables[table].capacity, writer,
                           PREFIXES[table], error);
    return ok;
}

void nm_sense_counter_free(nm_sense_counter *counter)
{
    for (size_t table = 0; table < NM_SENSE_TABLES; table++)
        nm_map_free(&counter->tables[table]);
    nm_array_free(&counter->ancestors);
}
