/* Gloss vectors (Patwardhan & Pedersen 2006; Kim & Baldwin's equation 10). A word's vector counts
 * the words that share a gloss with it. A sense's vector is the sum of those of the distinct words
 * in its extended gloss, and two senses score the cosine of theirs. */
#include <math.h>

#include "base/map.h"
#include "similarity/relatedness.h"

/* Only words that occur this often in the glosses are dimensions, as in Patwardhan & Pedersen. */
enum { RAREST_DIMENSION = 5, COMMONEST_DIMENSION = 1000 };

/* Determiners, prepositions, pronouns and conjunctions, and the commonest auxiliaries. */
static const char stop_words[] =
    "a about after against all an and any as at before between but by during each for from had has "
    "having he her him his i in into is it its many my of on or other over several she some "
    "someone "
    "something than that the them these this those through to under was we were which who with "
    "without your";

typedef struct cell {
    uint32_t dimension, count;
} cell;

typedef struct space {
    nm_glosses glosses;
    nm_lists terms; /* synset -> the words of its gloss, with WordNet's compounds as one */
    uint32_t concept_count, term_count, dimension_count;
    size_t *row_starts; /* by term, and one more */
    NM_ARRAY(cell) cells;
} space;

/* A trie of WordNet's compounds. Its nodes are numbered after the single words, and are terms. */
typedef struct compounds {
    nm_map next; /* (node, word) -> node, doubled, plus 1 where a compound ends */
    uint32_t term_count;
} compounds;

static bool add_compounds(compounds *trie, nm_ids synonyms)
{
    uint32_t node = NM_NONE;
    for (uint32_t i = 0; i < synonyms.count; i++) {
        if (node == NM_NONE || synonyms.items[i] == NM_NONE) {
            node = synonyms.items[i];
            continue;
        }
        uint64_t *next = nm_map_put(&trie->next, nm_pair_key(node, synonyms.items[i]));
        if (!next)
            return false;
        *next = (*next ? *next : 2ULL * trie->term_count++) | (synonyms.items[i + 1] == NM_NONE);
        node = (uint32_t)(*next / 2);
    }
    return true;
}

/* The longest term at `*at`, which moves past it. */
static uint32_t next_term(const compounds *trie, nm_ids words, uint32_t *at)
{
    uint32_t term = words.items[(*at)++], node = term;
    const uint64_t *next;
    for (uint32_t i = *at;
         i < words.count && (next = nm_map_find(&trie->next, nm_pair_key(node, words.items[i])));
         i++) {
        node = (uint32_t)(*next / 2);
        if (*next & 1) {
            term = node;
            *at = i + 1;
        }
    }
    return term;
}

static bool *mark_stop_words(const space *space)
{
    bool *stopped = calloc(space->term_count + 1UL, sizeof *stopped);
    nomina_text rest = nm_text_of(stop_words), word;
    while (stopped && (word = nm_text_next_word(&rest)).length) {
        uint32_t id = nm_strings_find(&space->glosses.vocabulary.strings, word);
        stopped[NM_MIN(id, space->term_count)] = true;
    }
    return stopped;
}

static bool find_terms(space *space, nm_memberships *occurrences)
{
    compounds trie = {.term_count = space->glosses.vocabulary.strings.count};
    bool ok = true;
    for (uint32_t id = 0; ok && id < space->concept_count; id++)
        ok = add_compounds(&trie, nm_gloss_words(&space->glosses, id, NM_SYNONYMS));
    space->term_count = trie.term_count;
    bool *stopped = mark_stop_words(space);
    ok = ok && stopped;
    for (uint32_t id = 0; id < space->concept_count; id++)
        for (nm_gloss_piece piece = NM_DEFINITION; piece <= NM_EXAMPLES; piece++) {
            nm_ids words = nm_gloss_words(&space->glosses, id, piece);
            for (uint32_t at = 0; ok && at < words.count;) {
                nm_membership term = {id, next_term(&trie, words, &at)};
                ok = stopped[term.item] || nm_array_push(occurrences, term);
            }
        }
    free(stopped);
    nm_map_free(&trie.next);
    return ok && nm_lists_build(&space->terms, occurrences, space->concept_count);
}

/* `cell_of` says, by dimension, where the row has it: one past its place in `cells`. */
static bool add_row(space *space, nm_ids synsets, const uint32_t *dimension_of, size_t *cell_of)
{
    size_t start = space->cells.count;
    for (uint32_t i = 0; i < synsets.count; i++) {
        nm_ids terms = nm_lists_get(&space->terms, synsets.items[i]);
        if (!nm_array_reserve(&space->cells, space->cells.count + terms.count))
            return false;
        for (uint32_t k = 0; k < terms.count; k++) {
            uint32_t dimension = dimension_of[terms.items[k]];
            if (dimension == NM_NONE)
                continue;
            if (cell_of[dimension] <= start) {
                space->cells.items[space->cells.count++] = (cell){dimension, 0};
                cell_of[dimension] = space->cells.count;
            }
            space->cells.items[cell_of[dimension] - 1].count++;
        }
    }
    return true;
}

static bool count_neighbours(space *space, const nm_lists *synsets_of_term)
{
    size_t terms = space->term_count + 1UL;
    uint32_t *dimension_of = calloc(terms, sizeof *dimension_of);
    size_t *cell_of = calloc(terms, sizeof *cell_of);
    space->row_starts = calloc(terms, sizeof *space->row_starts);
    bool ok = dimension_of && cell_of && space->row_starts;
    for (uint32_t term = 0; ok && term < space->term_count; term++) {
        uint32_t frequency = nm_lists_get(synsets_of_term, term).count;
        bool kept = frequency >= RAREST_DIMENSION && frequency <= COMMONEST_DIMENSION;
        dimension_of[term] = kept ? space->dimension_count++ : NM_NONE;
    }
    for (uint32_t term = 0; ok && term < space->term_count; term++) {
        ok = add_row(space, nm_lists_get(synsets_of_term, term), dimension_of, cell_of);
        space->row_starts[term + 1] = space->cells.count;
    }
    free(dimension_of);
    free(cell_of);
    return ok;
}

static bool build_space(space *space)
{
    nm_memberships occurrences = {0};
    nm_lists synsets_of_term = {0};
    bool ok = find_terms(space, &occurrences);
    for (size_t i = 0; i < occurrences.count; i++)
        occurrences.items[i] =
            (nm_membership){occurrences.items[i].item, occurrences.items[i].owner};
    ok = ok && nm_lists_build(&synsets_of_term, &occurrences, space->term_count) &&
         count_neighbours(space, &synsets_of_term);
    nm_array_free(&occurrences);
    nm_lists_free(&synsets_of_term);
    return ok;
}

static void close_space(void *shared)
{
    space *space = shared;
    nm_glosses_free(&space->glosses);
    nm_lists_free(&space->terms);
    free(space->row_starts);
    nm_array_free(&space->cells);
    free(space);
}

static void *open_space(const nm_concepts *concepts, nomina_error *error)
{
    space *space = calloc(1, sizeof *space);
    if (!space) {
        nm_no_memory(error);
        return NULL;
    }
    space->concept_count = nm_concepts_total(concepts);
    if (nm_glosses_load(&space->glosses, concepts, error) &&
        (build_space(space) || nm_no_memory(error)))
        return space;
    close_space(space);
    return NULL;
}

typedef struct term_state {
    uint64_t listed_in, projected_in; /* the listing, and the focus, that last saw it */
    uint64_t projection;              /* its vector's product with the focus's */
} term_state;

/* All sums are of integers, so a score is exactly the same either way round. */
typedef struct scratch {
    const space *space;
    uint32_t focus, *focus_vector, *other_vector;
    double *lengths; /* by concept, once known */
    term_state *states;
    uint32_t *terms, term_count;
    uint64_t listings, focuses;
} scratch;

static void list_terms(scratch *scratch, uint32_t sense)
{
    nm_ids linked = nm_lists_get(&scratch->space->glosses.links.targets, sense);
    scratch->term_count = 0;
    scratch->listings++;
    for (uint32_t i = 0; i <= linked.count; i++) {
        nm_ids terms = nm_lists_get(&scratch->space->terms, i ? linked.items[i - 1] : sense);
        for (uint32_t k = 0; k < terms.count; k++) {
            term_state *state = &scratch->states[terms.items[k]];
            scratch->terms[scratch->term_count] = terms.items[k];
            scratch->term_count += state->listed_in != scratch->listings;
            state->listed_in = scratch->listings;
        }
    }
}

/* Sums the listed terms' vectors, and gives the length of that. */
static double sum_vectors(const scratch *scratch, uint32_t *vector)
{
    const space *space = scratch->space;
    const cell *cells = space->cells.items;
    size_t dimensions = space->dimension_count;
    memset(vector, 0, dimensions * sizeof *vector);
    for (uint32_t i = 0; i < scratch->term_count; i++) {
        const size_t *row = &space->row_starts[scratch->terms[i]];
        for (size_t at = row[0], end = row[1]; at < end; at++)
            vector[cells[at].dimension] += cells[at].count;
    }
    uint64_t squares = 0;
    for (size_t i = 0; i < dimensions; i++)
        squares += (uint64_t)vector[i] * vector[i];
    return sqrt((double)squares);
}

static bool focus(void *context, uint32_t sense)
{
    scratch *scratch = context;
    scratch->focus = sense;
    scratch->focuses++;
    list_terms(scratch, sense);
    scratch->lengths[sense] = sum_vectors(scratch, scratch->focus_vector);
    return true;
}

static uint64_t project(scratch *scratch, uint32_t term)
{
    const space *space = scratch->space;
    term_state *state = &scratch->states[term];
    if (state->projected_in == scratch->focuses)
        return state->projection;
    const cell *cells = space->cells.items;
    uint64_t product = 0;
    for (size_t at = space->row_starts[term]; at < space->row_starts[term + 1]; at++)
        product += (uint64_t)scratch->focus_vector[cells[at].dimension] * cells[at].count;
    state->projected_in = scratch->focuses;
    return state->projection = product;
}

static double score(void *context, uint32_t other)
{
    scratch *scratch = context;
    if (other == scratch->focus)
        return 1;
    list_terms(scratch, other);
    if (scratch->lengths[other] == 0)
        scratch->lengths[other] = sum_vectors(scratch, scratch->other_vector);
    uint64_t product = 0;
    for (uint32_t i = 0; i < scratch->term_count; i++)
        product += project(scratch, scratch->terms[i]);
    double lengths = scratch->lengths[scratch->focus] * scratch->lengths[other];
    return product ? fmin((double)product / lengths, 1) : 0;
}

static void free_scratch(void *context)
{
    scratch *scratch = context;
    free(scratch->focus_vector);
    free(scratch->other_vector);
    free(scratch->lengths);
    free(scratch->states);
    free(scratch->terms);
    free(scratch);
}

static void *new_scratch(const void *shared)
{
    const space *space = shared;
    scratch *scratch = calloc(1, sizeof *scratch);
    if (!scratch)
        return NULL;
    scratch->space = space;
    if ((scratch->focus_vector = calloc(space->dimension_count + 1UL, sizeof(uint32_t))) &&
        (scratch->other_vector = calloc(space->dimension_count + 1UL, sizeof(uint32_t))) &&
        (scratch->lengths = calloc(space->concept_count, sizeof(double))) &&
        (scratch->states = calloc(space->term_count + 1UL, sizeof(term_state))) &&
        (scratch->terms = calloc(space->term_count + 1UL, sizeof(uint32_t))))
        return scratch;
    free_scratch(scratch);
    return NULL;
}

const nm_relatedness nm_gloss_vector = {open_space,   close_space, new_scratch,
                                        free_scratch, focus,       score};
