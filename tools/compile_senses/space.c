#include "space.h"

#include <math.h>

#include "base/simd.h"

NM_VECTORISED static float dot(const point *a, const point *b)
{
    return nm_dot(a->of, b->of, NM_VECTOR_SIZE);
}

float cosine(const point *a, const point *b)
{
    return dot(a, b) / sqrtf(dot(a, a) * dot(b, b) + 1e-12F);
}

void add_direction(point *sum, const point *part, float weight)
{
    float scale = weight / sqrtf(dot(part, part) + 1e-12F);
    for (size_t i = 0; i < NM_VECTOR_SIZE; i++)
        sum->of[i] += scale * part->of[i];
}

/* ---- Synsets --------------------------------------------------------------------------------- */

static uint32_t vector_of_form(const space *space, nomina_text form)
{
    uint32_t bases[NM_MOST_BASE_FORMS], found = nm_vectors_find(&space->vectors, form);
    size_t count = found == NM_NONE ? nm_wordnet_base_forms(&space->nouns, form, bases) : 0;
    return count ? nm_vectors_find(&space->vectors,
                                   nm_strings_get(&space->nouns.taxonomy.words, bases[0]))
                 : found;
}

/* Takes the next word that has a vector off `rest`; NM_NONE at the end. */
static uint32_t next_vector(space *space, nomina_text *rest)
{
    while (rest->length) {
        size_t length = 0;
        nm_buffer_clear(&space->text);
        for (; length < rest->length && nm_is_letter(rest->data[length]); length++)
            nm_buffer_add_char(&space->text, nm_to_lower(rest->data[length]));
        *rest = nm_text_slice(*rest, NM_MIN(length + 1, rest->length), rest->length);
        uint32_t word = length > 1 ? vector_of_form(space, nm_buffer_text(&space->text)) : NM_NONE;
        if (word != NM_NONE)
            return word;
    }
    return NM_NONE;
}

/* A word that is in many glosses tells little. */
static void add_text(space *space, nomina_text text, point *sum)
{
    for (uint32_t word; (word = next_vector(space, &text)) != NM_NONE;)
        nm_vectors_add(&space->vectors, word, 400 / (400.0F + (float)space->frequencies[word]),
                       sum->of);
}

static void add_synsets(point *sum, const point *points, nm_ids synsets, float weight)
{
    point part = {{0}};
    for (uint32_t i = 0; i < synsets.count; i++)
        add_direction(&part, &points[synsets.items[i]], 1);
    if (synsets.count)
        add_direction(sum, &part, weight);
}

/* Sets `own` to each synset's gloss and words, and starts its point with the gloss. */
static void describe_synsets(space *space, point *own)
{
    const nm_taxonomy *taxonomy = &space->nouns.taxonomy;
    for (uint32_t synset = 0; synset < taxonomy->size; synset++) {
        nomina_text rest = nm_strings_get(&space->glosses, synset);
        for (uint32_t word; (word = next_vector(space, &rest)) != NM_NONE;)
            space->frequencies[word]++;
    }
    for (uint32_t synset = 0; synset < taxonomy->size; synset++) {
        point gloss = {{0}}, words = {{0}};
        nm_ids members = nm_lists_get(&taxonomy->members, synset);
        add_text(space, nm_strings_get(&space->glosses, synset), &gloss);
        for (uint32_t i = 0; i < members.count; i++)
            add_text(space, nm_strings_get(&taxonomy->words, members.items[i]), &words);
        add_direction(&own[synset], &gloss, 1);
        add_direction(&own[synset], &words, 1);
        add_direction(&space->synsets[synset], &gloss, 3);
    }
}

/* Parts, wholes, domains and the like. */
static void add_related(const space *space, const point *own, uint32_t synset)
{
    point related = {{0}};
    nm_ids pointers = nm_lists_get(&space->pointers.of_synset, synset);
    for (uint32_t i = 0; i < pointers.count; i++) {
        const nm_wordnet_pointer *pointer = &space->pointers.all[pointers.items[i]];
        if (pointer->pos == NM_WORDNET_NOUN && pointer->symbol[0] != '@' &&
            pointer->symbol[0] != '~')
            add_direction(&related, &own[pointer->target], 1);
    }
    add_direction(&space->synsets[synset], &related, 1);
}

/* Each synset passes down to its children what it knows of itself, its parents and their siblings.
 */
static void add_neighbours(const space *space, const point *own, uint32_t synset)
{
    const nm_taxonomy *taxonomy = &space->nouns.taxonomy;
    nm_ids children = nm_lists_get(&taxonomy->children, synset);
    add_related(space, own, synset);
    if (!children.count)
        return;
    point below = {{0}}, heritage = {{0}};
    add_synsets(&below, own, children, 1);
    add_direction(&space->synsets[synset], &below, 1.5F);
    add_direction(&heritage, &below, 2);
    add_direction(&heritage, &own[synset], 1);
    add_synsets(&heritage, own, nm_lists_get(&taxonomy->parents, synset), 1);
    for (uint32_t i = 0; i < children.count; i++)
        add_direction(&space->synsets[children.items[i]], &heritage,
                      3.3F / (float)nm_lists_get(&taxonomy->parents, children.items[i]).count);
}

/* ---- Words ----------------------------------------------------------------------------------- */

/* A noun that goes with anything tells little. */
static void add_partner(space *space, uint32_t word, uint32_t partner, uint32_t counted_partner,
                        uint32_t count)
{
    float uses = (float)nm_pairs_first_total(&space->compounds, counted_partner) +
                 (float)nm_pairs_second_total(&space->compounds, counted_partner);
    nm_vectors_add(&space->vectors, partner, log1pf((float)count) * 1500 / (1500 + uses),
                   space->partners[word].of);
}

static void gather_partners(space *space)
{
    const nm_strings *words = &space->counted_words;
    for (uint32_t first = 0; first < space->compounds.seconds.owner_count; first++) {
        nm_ids row = nm_lists_get(&space->compounds.seconds, first);
        uint32_t modifier =
            row.count ? nm_vectors_find(&space->vectors, nm_strings_get(words, first)) : NM_NONE;
        for (uint32_t i = 0; modifier != NM_NONE && i < row.count; i++) {
            uint32_t head = nm_vectors_find(&space->vectors, nm_strings_get(words, row.items[i]));
            uint32_t count = nm_pairs_row_counts(&space->compounds, row)[i];
            if (head == NM_NONE)
                continue;
            add_partner(space, modifier, head, row.items[i], count);
            add_partner(space, head, modifier, first, count);
        }
    }
}

bool usage_of_word(const space *space, nomina_text word, point *usage)
{
    point own = {{0}};
    uint32_t id = nm_vectors_find(&space->vectors, word);
    if (!nm_vectors_add(&space->vectors, id, 1, own.of))
        return false;
    /* One partner alone has a length near 16. */
    float length = sqrtf(dot(&space->partners[id], &space->partners[id]));
    add_direction(usage, &own, 1);
    add_direction(usage, &space->partners[id], 2 * length / (length + 40));
    return true;
}

bool context_of_word(const space *space, uint32_t word, point *context)
{
    const nm_taxonomy *taxonomy = &space->nouns.taxonomy;
    nm_ids senses = nm_lists_get(&taxonomy->senses, word);
    const uint16_t *counts = space->nouns.tag_counts + (senses.items - taxonomy->senses.items);
    point meaning = {{0}};
    for (uint32_t s = 0; s < senses.count; s++)
        add_direction(&meaning, &space->synsets[senses.items[s]], (float)counts[s] + 0.5F);
    add_direction(context, &meaning, 1.6F);
    return usage_of_word(space, nm_strings_get(&taxonomy->words, word), context);
}

static bool load(space *space, nm_shelf *shelf, nomina_error *error)
{
    const nm_model *wordnet, *counts;
    return (wordnet = nm_wordnet_model(shelf, error)) &&
           nm_wordnet_load(&space->nouns, wordnet, NM_WORDNET_NOUN, error) &&
           nm_wordnet_load_pointers(&space->pointers, wordnet, NM_WORDNET_NOUN, error) &&
           nm_taxonomy_load_glosses(&space->glosses, wordnet, nm_wordnet_prefix(NM_WORDNET_NOUN),
                                    error) &&
           nm_vectors_load(&space->vectors, shelf, error) &&
           (counts = nm_counts_model(shelf, NULL, error)) &&
           nm_counts_load_words(&space->counted_words, counts, error) &&
           nm_counts_load(&space->compounds, counts, NM_NOUN_NOUN, error);
}

bool space_build(space *space, nm_shelf *shelf, nomina_error *error)
{
    if (!load(space, shelf, error))
        return false;
    size_t synsets = space->nouns.taxonomy.size, words = space->vectors.words.count;
    point *own = calloc(synsets, sizeof *own);
    bool ok = own && (space->synsets = calloc(synsets, sizeof *space->synsets)) &&
              (space->partners = calloc(words, sizeof *space->partners)) &&
              (space->frequencies = calloc(words, sizeof *space->frequencies)) &&
              nm_buffer_reserve(&space->text, 1024);
    if (ok) {
        describe_synsets(space, own);
        for (uint32_t synset = 0; synset < synsets; synset++)
            add_neighbours(space, own, synset);
        gather_partners(space);
    }
    free(own);
    return ok || nm_no_memory(error);
}

void space_free(space *space)
{
    free(space->synsets);
    free(space->partners);
    free(space->frequencies);
    nm_buffer_free(&space->text);
}
