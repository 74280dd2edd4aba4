/* The counts. As in the paper, only senses that are certain are counted: those of an example's
 * headword, and of nouns that have no homograph. */
#include "training.h"

/* A set phrase is seen this often, and this much more often without 의 than with it. */
enum { SET_PHRASE = 4 };

typedef struct tallies {
    const training *made;
    nm_sense_counter senses;
    nm_map tables[NM_KO_TABLES];
    nm_map genitives;
} tallies;

static void add(tallies *counts, nm_map *table, uint32_t first, uint32_t second)
{
    uint64_t *count = nm_map_put(table, nm_pair_key(first, second));
    counts->senses.failed |= !count;
    if (count)
        ++*count;
}

static bool is_known_homograph(const training *made, const token *word)
{
    return word->sense != NM_NONE &&
           is_homograph(&made->book, &made->book.entries.items[word->sense]);
}

/* Only what bears on a homograph is counted by entry, and the rest by code. */
static uint32_t counted_concept(const training *made, const token *word, bool by_entry)
{
    return by_entry ? made->concepts.items[word->sense] : made->codes.code_of[word->sense];
}

static bool is_predicative(const training *made, const token *word)
{
    return word->guess != NM_NONE &&
           nm_lists_get(&made->patterns.view.by_verb, made->concepts.items[word->guess]).count;
}

static void count_compound(tallies *counts, const token *first, const token *second)
{
    const training *made = counts->made;
    const uint32_t *concepts = made->concepts.items;
    bool by_entry = is_known_homograph(made, first) || is_known_homograph(made, second);
    add(counts, &counts->tables[NM_KO_SET_PHRASES], first->term, second->term);
    if (first->sense != NM_NONE && second->sense != NM_NONE)
        nm_sense_counter_add_follower(&counts->senses, counted_concept(made, first, by_entry),
                                      counted_concept(made, second, by_entry));
    if (is_known_homograph(made, first)) {
        add(counts, &counts->tables[NM_KO_WORDS_AFTER], concepts[first->sense], second->term);
        if (is_predicative(made, second))
            nm_sense_counter_add_verb(&counts->senses, concepts[first->sense], second->term);
    }
    if (is_known_homograph(made, second))
        add(counts, &counts->tables[NM_KO_WORDS_BEFORE], concepts[second->sense], first->term);
}

static void count_compounds(tallies *counts)
{
    const training *made = counts->made;
    for (size_t i = 1; i < made->text.tokens.count; i++) {
        const token *first = &made->text.tokens.items[i - 1], *second = first + 1;
        if (first->term >= made->noun_count || second->term >= made->noun_count)
            continue;
        if (second->continues_run)
            count_compound(counts, first, second);
        else if (first->marked == NM_KO_GENITIVE)
            add(counts, &counts->genitives, first->term, second->term);
    }
    nm_map *pairs = &counts->tables[NM_KO_SET_PHRASES];
    for (size_t i = 0; i < pairs->capacity; i++) {
        nm_map_slot *pair = &pairs->slots[i];
        const uint64_t *genitives =
            pair->key == NM_MAP_FREE_SLOT ? NULL : nm_map_find(&counts->genitives, pair->key);
        if (pair->value < SET_PHRASE * (1 + (genitives ? *genitives : 0)))
            pair->key = NM_MAP_FREE_SLOT;
        pair->value = 1;
    }
}

static void count_complements(tallies *counts)
{
    const training *made = counts->made;
    for (size_t i = 0; i < made->found.complements.count; i++) {
        const complement *at = &made->found.complements.items[i];
        uint32_t verb = made->text.headword_terms.items[at->predicate];
        if (!at->filler || at->filler->term >= made->noun_count)
            continue;
        if (at->filler->sense != NM_NONE)
            nm_sense_counter_add_verb(
                &counts->senses,
                counted_concept(made, at->filler, is_known_homograph(made, at->filler)), verb);
        bool is_object = is_underlying_object(at, &made->book.entries.items[at->predicate]);
        add(counts, &counts->tables[NM_KO_FILLERS], verb,
            nm_ko_filler_key(at->filler->term, is_object ? NM_KO_ACCUSATIVE : at->marked));
    }
}

bool save_counts(const training *made, const nm_taxonomy *taxonomy, nm_model_writer *writer,
                 nomina_error *error)
{
    tallies counts = {.made = made, .senses.taxonomy = taxonomy};
    count_compounds(&counts);
    count_complements(&counts);
    bool ok = nm_sense_counter_save(&counts.senses, writer, error);
    for (nm_ko_table table = 0; table < NM_KO_TABLES; table++) {
        nm_map *pairs = &counts.tables[table];
        ok = ok &&
             nm_pairs_save(pairs->slots, pairs->capacity, writer, nm_ko_table_prefix(table), error);
        nm_map_free(pairs);
    }
    nm_map_free(&counts.genitives);
    nm_sense_counter_free(&counts.senses);
    return ok;
}
