#include "bracket/cues.h"

#include "analysis/naming.h"
#include "corpus/triples.h"

/* Rates are counts in a corpus of this many two-noun compounds. */
static const float STANDARD_SIZE = 2e6F;
/* Small, so that the trainer's penalty holds the many dimensions back more than the few cues. */
static const float VECTOR_WEIGHT = 0.14F;
enum { ARTIFACT_FILE = 6, GROUP_FILE = 14, SUBSTANCE_FILE = 27, TIME_FILE = 28 };

typedef struct word_facts {
    nomina_text key;
    uint32_t id, vector;
    bool name, symbol;
    uint8_t lexicographer_file;
    float as_modifier, as_head; /* the logarithms of their rates */
} word_facts;

typedef struct gatherer {
    const nm_cue_sources *sources;
    nm_analysis *analysis;
    nomina_compound *compound;
    float scale;
    word_facts words[NOMINA_MOST_WORDS];
} gatherer;

bool nm_cue_sources_load(nm_cue_sources *sources, nm_shelf *shelf, const char *counts,
                         nomina_error *error)
{
    static const nm_tuple_kind kinds[] = {
        NM_WORD_TAG,   NM_NOUN_NOUN,  NM_NOUN_NOUN_NEXT,       NM_ADJECTIVE_NOUN,
        NM_HYPHENATED, NM_POSSESSIVE, NM_NOUN_PREPOSITION_NOUN};
    const nm_model *model = nm_counts_model(shelf, counts, error);
    bool ok = model && nm_counts_load_words(&sources->words, model, error);
    for (size_t i = 0; ok && i < NM_COUNT(kinds); i++)
        ok = nm_counts_load(&sources->tables[kinds[i]], model, kinds[i], error);
    return ok && nm_vectors_load(&sources->vectors, shelf, error) &&
           (model = nm_wordnet_model(shelf, error)) &&
           nm_wordnet_load(&sources->nouns, model, NM_WORDNET_NOUN, error);
}

static float log_rate(const gatherer *gatherer, uint32_t count)
{
    return count ? logf(1 + (float)count * gatherer->scale) : 0;
}

static word_facts facts_of(gatherer *gatherer, size_t index)
{
    const nm_cue_sources *sources = gatherer->sources;
    const nomina_word *word = &gatherer->compound->words[index];
    nm_add_key(nm_begin_text(gatherer->analysis), gatherer->compound, index, index);
    word_facts facts = {nm_keep_text(gatherer->analysis), .name = strcmp(word->pos, "PROPN") == 0};
    facts.id = nm_strings_find(&sources->words, facts.key);
    facts.vector = nm_vectors_find(&sources->vectors, facts.key);
    facts.as_modifier =
        log_rate(gatherer, nm_pairs_first_total(&sources->tables[NM_NOUN_NOUN], facts.id));
    facts.as_head =
        log_rate(gatherer, nm_pairs_second_total(&sources->tables[NM_NOUN_NOUN], facts.id));
    nm_ids senses = nm_taxonomy_senses(&sources->nouns.taxonomy, facts.key);
    facts.symbol = senses.count == 0 || facts.key.length <= 2;
    if (senses.count) {
        facts.lexicographer_file = sources->nouns.lexicographer_files[senses.items[0]];
        facts.name |=
            sources->nouns.capitalised[senses.items - sources->nouns.taxonomy.senses.items];
    }
    return facts;
}

static uint32_t count_in(gatherer *gatherer, nm_tuple_kind kind, const char *name,
                         const word_facts *modifier, const word_facts *head)
{
    const nm_pairs *table = &gatherer->sources->tables[kind];
    uint32_t count = 0;
    if (kind == NM_NOUN_PREPOSITION_NOUN) {
        nm_triples triples =
            nm_triples_between(table, &gatherer->sources->words, head->id, modifier->key);
        for (uint32_t i = 0; i < triples.count; i++)
            count += triples.counts[i];
    } else {
        count = nm_pairs_count(table, modifier->id, head->id);
    }
    nm_analysis *analysis = gatherer->analysis;
    if (analysis->explain && (count || kind == NM_NOUN_NOUN))
        nm_add_note(analysis, &gatherer->compound->evidence, name,
                    nm_arena_format(&analysis->arena, "%.*s %.*s", NM_SHOW(modifier->key),
                                    NM_SHOW(head->key)),
                    count);
    return count;
}

static nomina_text joined(gatherer *gatherer, const word_facts *first, const char *between,
                          const word_facts *second)
{
    nm_buffer *text = nm_begin_text(gatherer->analysis);
    nm_buffer_add(text, first->key);
    nm_buffer_add_string(text, between);
    nm_buffer_add(text, second->key);
    return nm_buffer_text(text);
}

static void gather_pair(gatherer *gatherer, size_t first, size_t second, float *cues)
{
    const nm_cue_sources *sources = gatherer->sources;
    const word_facts *modifier = &gatherer->words[first], *head = &gatherer->words[second];
    float pair = log_rate(gatherer, count_in(gatherer, NM_NOUN_NOUN, "pair count", modifier, head) +
                                        count_in(gatherer, NM_ADJECTIVE_NOUN,
                                                 "as adjective and noun", modifier, head));
    float next = log_rate(
        gatherer, count_in(gatherer, NM_NOUN_NOUN_NEXT, "in longer compounds", modifier, head));
    uint32_t closed = nm_strings_find(&sources->words, joined(gatherer, modifier, "", head));
    cues[NM_CUE_PAIR_RATE] = pair / 2;
    cues[NM_CUE_PAIR_SEEN] = pair > 0;
    cues[NM_CUE_PAIR_INFORMATION] =
        pair > 0 ? (pair + 14 - modifier->as_modifier - head->as_head) / 4 : 0;
    cues[NM_CUE_NEIGHBOUR_RATE] = next / 2;
    cues[NM_CUE_NEIGHBOUR_SHARE] =
        next > 0 ? (next + 14 - modifier->as_modifier - head->as_head) / 4 : 0;
    cues[NM_CUE_HYPHENATED_RATE] =
        log_rate(gatherer, count_in(gatherer, NM_HYPHENATED, "hyphenated", modifier, head)) / 2;
    cues[NM_CUE_POSSESSIVE_RATE] =
        log_rate(gatherer, count_in(gatherer, NM_POSSESSIVE, "possessive", modifier, head)) / 2;
    cues[NM_CUE_PREPOSITION_RATE] =
        log_rate(gatherer, count_in(gatherer, NM_NOUN_PREPOSITION_NOUN, "with a preposition",
                                    modifier, head)) /
        2;
    cues[NM_CUE_CLOSED_RATE] =
        log_rate(gatherer, nm_pairs_first_total(&sources->tables[NM_WORD_TAG], closed)) / 4;
    cues[NM_CUE_LISTED] =
        nm_taxonomy_senses(&sources->nouns.taxonomy, joined(gatherer, modifier, " ", head)).count >
        0;
    cues[NM_CUE_COSINE] = 4 * nm_vectors_cosine(&sources->vectors, modifier->vector, head->vector);
    cues[NM_CUE_BOTH_NAMES] = modifier->name && head->name;
    cues[NM_CUE_MODIFIER_IS_NAME] = modifier->name;
    cues[NM_CUE_MODIFIER_IS_SYMBOL] = modifier->symbol;
    cues[NM_CUE_MODIFIER_IS_PLURAL] = gatherer->compound->words[first].plural;
    cues[NM_CUE_MODIFIER_IS_ING] = nm_text_ends_with(modifier->key, "ing");
    cues[NM_CUE_MODIFIER_IS_TIME] = modifier->lexicographer_file == TIME_FILE;
    cues[NM_CUE_MODIFIER_IS_GROUP] = modifier->lexicographer_file == GROUP_FILE;
    cues[NM_CUE_MODIFIER_IS_MATERIAL] = 2.0F * (modifier->lexicographer_file == SUBSTANCE_FILE &&
                                                head->lexicographer_file == ARTIFACT_FILE);
    cues[NM_CUE_MODIFIER_MODIFIES] = (modifier->as_modifier - modifier->as_head) / 2;
    cues[NM_CUE_HEAD_MODIFIES] = (head->as_modifier - 5) / 4;
    cues[NM_CUE_HEAD_IS_MODIFIED] = (head->as_head - 5) / 4;
    cues[NM_CUE_HEAD_IS_SYMBOL] = head->symbol;
}

void nm_gather_cues(const nm_cue_sources *sources, nm_analysis *analysis, nomina_compound *compound,
                    nm_cues *cues)
{
    gatherer gatherer;
    gatherer.sources = sources;
    gatherer.analysis = analysis;
    gatherer.compound = compound;
    gatherer.scale = STANDARD_SIZE / (float)(sources->tables[NM_NOUN_NOUN].total + 1);
    cues->word_count = compound->word_count;
    for (size_t head = 0; head < compound->word_count; head++) {
        gatherer.words[head] = facts_of(&gatherer, head);
        memset(cues->vectors[head], 0, sizeof cues->vectors[head]);
        nm_vectors_add(&sources->vectors, gatherer.words[head].vector, VECTOR_WEIGHT,
                       cues->vectors[head]);
        for (size_t modifier = 0; modifier < head; modifier++)
            gather_pair(&gatherer, modifier, head, cues->of[modifier][head]);
    }
}

static void add_times(float *restrict totals, const float *restrict cues, size_t count, float times)
{
    for (size_t i = 0; i < count; i++)
        totals[i] += times * cues[i];
}

void nm_add_link_cues(const nm_cues *cues, size_t first, size_t modifier, size_t head, float times,
                      float totals[NM_LINK_CUES])
{
    add_times(totals, cues->of[modifier][head], NM_PAIR_CUES, times);
    totals[NM_LINK_CUES - 1] += head == modifier + 1 ? times : 0;
    if (head > first + 1)
        return;
    float *unit = totals + NM_PAIR_CUES + (head + 1 < cues->word_count ? 0 : NM_UNIT_CUES);
    add_times(unit, cues->of[modifier][head], NM_PAIR_CUES, times);
    add_times(unit + NM_PAIR_CUES, cues->vectors[modifier], NM_CUE_DIMENSIONS, times);
    add_times(unit + NM_PAIR_CUES + NM_CUE_DIMENSIONS, cues->vectors[head], NM_CUE_DIMENSIONS,
              times);
}
