#include "analysis/naming.h"
#include "bracket/tree.h"
#include "corpus/counts.h"
#include "descent/stages.h"
#include "descent/word_terms.h"
#include "taxonomy/terms.h"

enum { MOST_CATEGORIES = 1024 };

typedef struct bracketer {
    nm_thesaurus thesaurus;
    int level; /* of the categories */
    nm_strings words;
    nm_pairs nouns;
    nm_map index_of_node; /* -> category + 1 */
    /* By modifier's and head's category: how much oftener than by chance they pair. */
    float *lift;
} bracketer;

typedef struct affinities {
    double of[NOMINA_MOST_WORDS][NOMINA_MOST_WORDS];
} affinities;

static bool find_nodes(const bracketer *self, uint32_t term, nm_id_array *nodes)
{
    const nm_thesaurus *thesaurus = &self->thesaurus;
    nm_ids senses = nm_lists_get(&thesaurus->taxonomy.senses, term);
    nodes->count = 0;
    for (uint32_t i = 0; i < senses.count; i++)
        if (!nm_add_nodes_at_level(thesaurus, senses.items[i], self->level, nodes))
            return false;
    return true;
}

static bool categorise_words(bracketer *self, nm_lists *categories)
{
    nm_memberships all = {0};
    nm_id_array nodes = {0};
    nm_buffer scratch = {0};
    bool ok = true;
    for (uint32_t word = 0; ok && word < self->words.count; word++) {
        if (!nm_pairs_first_total(&self->nouns, word) && !nm_pairs_second_total(&self->nouns, word))
            continue;
        ok = find_nodes(
            self,
            nm_listed_word(&self->thesaurus.taxonomy, nm_strings_get(&self->words, word), &scratch),
            &nodes);
        for (size_t i = 0; ok && i < nodes.count; i++) {
            uint64_t *index = nm_map_put(&self->index_of_node, nodes.items[i]);
            if (index && !*index)
                *index = self->index_of_node.count;
            ok = index && (*index > MOST_CATEGORIES ||
                           nm_array_push(&all, (nm_membership){word, (uint32_t)*index - 1}));
        }
    }
    ok = ok && nm_lists_build(categories, &all, self->words.count);
    nm_array_free(&all);
    nm_array_free(&nodes);
    nm_buffer_free(&scratch);
    return ok;
}

static size_t category_count(const bracketer *self)
{
    return NM_MIN(self->index_of_node.count, (size_t)MOST_CATEGORIES);
}

/* As in Lauer (1995), each distinct compound counts once, shared among its words' categories. */
static void count_categories(bracketer *self, const nm_lists *categories)
{
    size_t size = category_count(self);
    for (uint32_t word = 0; word < self->words.count; word++) {
        nm_ids own = nm_lists_get(categories, word),
               heads = nm_lists_get(&self->nouns.seconds, word);
        for (uint32_t h = 0; own.count && h < heads.count; h++) {
            nm_ids other = nm_lists_get(categories, heads.items[h]);
            for (uint32_t i = 0; i < own.count; i++)
                for (uint32_t j = 0; j < other.count; j++)
                    self->lift[own.items[i] * size + other.items[j]] +=
                        1.0F / (float)(own.count * other.count);
        }
    }
}

static void counts_to_lifts(float *table, size_t size)
{
    double rows[MOST_CATEGORIES] = {0}, columns[MOST_CATEGORIES] = {0}, total = 1;
    for (size_t i = 0; i < size * size; i++) {
        rows[i / size] += table[i];
        columns[i % size] += table[i];
        total += table[i];
    }
    for (size_t i = 0; i < size * size; i++)
        table[i] = (float)((table[i] + 1) / (rows[i / size] * columns[i % size] / total + 1));
}

static bool open_bracketer(void *state, const nm_setup *setup, nomina_error *error)
{
    bracketer *self = state;
    const nm_model *model = nm_counts_model(setup->shelf, setup->options->counts, error);
    if (!model || !nm_counts_load_words(&self->words, model, error) ||
        !nm_counts_load(&self->nouns, model, NM_NOUN_NOUN, error) ||
        !nm_open_chosen_thesaurus(&self->thesaurus, setup, error))
        return false;
    self->level = nm_broad_level(&self->thesaurus);
    nm_lists categories = {0};
    bool ok = categorise_words(self, &categories) &&
              (self->lift = calloc(category_count(self) * category_count(self) + 1, sizeof(float)));
    if (ok) {
        count_categories(self, &categories);
        counts_to_lifts(self->lift, category_count(self));
    }
    nm_lists_free(&categories);
    return ok || nm_no_memory(error);
}

static void close_bracketer(void *state)
{
    bracketer *self = state;
    nm_map_free(&self->index_of_node);
    free(self->lift);
}

static void free_scratch(void *scratch) { nm_array_free((nm_id_array *)scratch); }

typedef struct counted_word {
    uint32_t id, category_count;
    uint32_t *categories;
} counted_word;

static counted_word look_up(const bracketer *self, nm_id_array *nodes, nm_analysis *analysis,
                            const nomina_compound *compound, size_t index)
{
    uint32_t term = nm_term_of_word(&self->thesaurus.taxonomy, analysis, compound, index);
    analysis->arena.failed |= !find_nodes(self, term, nodes);
    counted_word word = {.categories = nm_arena_new(&analysis->arena, uint32_t, nodes->count)};
    for (size_t i = 0; word.categories && i < nodes->count; i++) {
        const uint64_t *category = nm_map_find(&self->index_of_node, nodes->items[i]);
        if (category && *category <= MOST_CATEGORIES)
            word.categories[word.category_count++] = (uint32_t)*category - 1;
    }
    /* The counts know a multi-word term by its last word. */
    nm_add_key(nm_begin_text(analysis), compound, index, index);
    nomina_text key = nm_buffer_text(&analysis->text);
    const char *space = memrchr(key.data, ' ', key.length);
    word.id = nm_strings_find(
        &self->words, nm_text_slice(key, space ? (size_t)(space - key.data) + 1 : 0, key.length));
    return word;
}

static double mean_lift(const bracketer *self, const counted_word *modifier,
                        const counted_word *head)
{
    double sum = 0, pairs = modifier->category_count * head->category_count;
    for (uint32_t i = 0; i < modifier->category_count; i++)
        for (uint32_t j = 0; j < head->category_count; j++)
            sum += self->lift[modifier->categories[i] * category_count(self) + head->categories[j]];
    return pairs ? sum / pairs : 1;
}

/* log P(modifier | head), with the categories' estimate as a Dirichlet prior. */
static double affinity(const bracketer *self, const counted_word *modifier,
                       const counted_word *head)
{
    static const double PRIOR_WEIGHT = 200;
    const nm_pairs *nouns = &self->nouns;
    double share = (nm_pairs_first_total(nouns, modifier->id) + 1.0) / ((double)nouns->total + 1);
    return log((nm_pairs_count(nouns, modifier->id, head->id) +
                PRIOR_WEIGHT * share * mean_lift(self, modifier, head)) /
               (nm_pairs_second_total(nouns, head->id) + PRIOR_WEIGHT));
}

/* Lauer's tuning: a word is twice as likely to modify its neighbour. */
static double score(const void *context, size_t first, size_t modifier, size_t head)
{
    (void)first;
    return ((const affinities *)context)->of[modifier][head] + (modifier + 1 == head ? M_LN2 : 0);
}

static void bracket(const void *self, void *scratch, nm_analysis *analysis,
                    nomina_compound *compound)
{
    if (compound->links)
        return;
    counted_word words[NOMINA_MOST_WORDS];
    affinities table;
    for (size_t head = 0; compound->word_count > 2 && head < compound->word_count; head++) {
        words[head] = look_up(self, scratch, analysis, compound, head);
        for (size_t modifier = 0; modifier < head; modifier++)
            table.of[modifier][head] = affinity(self, &words[modifier], &words[head]);
    }
    nm_set_best_tree(analysis, compound, score, &table);
}

const nm_stage nm_category_bracketer = {.name = "categories",
                                        .size = sizeof(bracketer),
                                        .scratch_size = sizeof(nm_id_array),
                                        .open = open_bracketer,
                                        .close = close_bracketer,
                                        .free_scratch = free_scratch,
                                        .run = bracket};
