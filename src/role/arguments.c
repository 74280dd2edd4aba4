#include "role/arguments.h"

bool nm_role_sources_open(nm_role_sources *sources, nm_shelf *shelf, const char *counts_path,
                          nomina_error *error)
{
    static const nm_tuple_kind kinds[NM_ROLES] = {NM_VERB_SUBJECT, NM_VERB_OBJECT,
                                                  NM_VERB_PREPOSITION_NOUN};
    static const char *const usages[NM_USAGES] = {"noun", "propn",        "verb",
                                                  "adj",  "intransitive", "passive"};
    const nm_model *wordnet = nm_wordnet_model(shelf, error);
    bool ok = wordnet && nm_wordnet_load(&sources->nouns, wordnet, NM_WORDNET_NOUN, error) &&
              nm_roots_open(&sources->roots, shelf, error) &&
              (sources->counts = nm_counts_model(shelf, counts_path, error)) &&
              nm_counts_load_words(&sources->words, sources->counts, error) &&
              nm_counts_load(&sources->tags, sources->counts, NM_WORD_TAG, error) &&
              nm_counts_load(&sources->voices, sources->counts, NM_VERB_VOICE, error);
    for (size_t i = 0; ok && i < NM_USAGES; i++)
        sources->usages[i] = nm_strings_find(&sources->words, nm_text_of(usages[i]));
    for (size_t role = 0; ok && role < NM_ROLES; role++)
        ok = nm_counts_load(&sources->by_role[role], sources->counts, kinds[role], error);
    return ok;
}

nm_spelled nm_spell(const nm_role_sources *sources, nomina_text folded)
{
    nomina_text other = nm_other_spelling(&sources->roots, folded);
    return (nm_spelled){{folded, other},
                        {nm_strings_find(&sources->words, folded),
                         other.data ? nm_strings_find(&sources->words, other) : NM_NONE}};
}

uint64_t nm_spelled_hash(const nm_spelled *word)
{
    bool other = word->texts[1].data && nm_text_compare(word->texts[1], word->texts[0]) < 0;
    return nm_text_hash(word->texts[other]);
}

double nm_spelled_count(const nm_pairs *table, const nm_spelled *first, const nm_spelled *second)
{
    double count = 0;
    for (size_t a = 0; a < 2; a++)
        for (size_t b = 0; b < 2; b++)
            if (second->ids[b] != NM_NONE)
                count += nm_pairs_count(table, first->ids[a], second->ids[b]);
    return count;
}

double nm_spelled_total(const nm_pairs *table, const nm_spelled *first)
{
    return (double)nm_pairs_first_total(table, first->ids[0]) +
           nm_pairs_first_total(table, first->ids[1]);
}

double nm_usage_count(const nm_role_sources *sources, const nm_spelled *word, nm_usage usage)
{
    return nm_spelled_count(usage < NM_USED_INTRANSITIVELY ? &sources->tags : &sources->voices,
                            word, &(nm_spelled){.ids = {sources->usages[usage], NM_NONE}});
}

void nm_visit_links(const nm_role_sources *sources, const nm_pairs *table, const nm_spelled *first,
                    const nm_spelled *last, nm_link_visitor *visit, void *context)
{
    for (size_t a = 0; a < 2; a++)
        for (size_t b = 0; b < 2; b++) {
            nm_triples triples =
                nm_triples_between(table, &sources->words, first->ids[a], last->texts[b]);
            for (uint32_t i = 0; i < triples.count; i++)
                visit(context, nm_triples_link(&triples, i), triples.counts[i]);
        }
}

/* Mistagging makes a verb of many a word now and then, so it must be one often enough. */
static bool is_corpus_verb(const void *sources, nomina_text word)
{
    nm_spelled spelled = nm_spell(sources, word);
    double as_verb = nm_usage_count(sources, &spelled, NM_USED_AS_VERB);
    return as_verb >= 2 &&
           4 * as_verb >= nm_spelled_total(&((const nm_role_sources *)sources)->tags, &spelled);
}

/* English makes a verb of any noun ("to biopsy"), and only a corpus knows of which it has. */
static void add_conversion(const nm_role_sources *sources, nm_candidate *candidate)
{
    nomina_text noun = candidate->head.texts[0];
    nm_root *root = candidate->roots.items;
    if (noun.length < 4 || noun.length >= sizeof root->verb ||
        nm_usage_count(sources, &candidate->head, NM_USED_AS_VERB) <= 0 ||
        nm_spelled_total(&sources->by_role[NM_AS_OBJECT], &candidate->head) <= 0)
        return;
    *root = (nm_root){.derivation = {NM_NAMES_OTHER | NM_VERB_FROM_NOUN | NM_GUESSED, 0}};
    memcpy(root->verb, noun.data, noun.length);
    candidate->roots.count = 1;
}

bool nm_candidate_of_lemmas(nm_candidate *candidate, const nm_role_sources *sources,
                            nomina_text modifier, nomina_text head, nm_buffer *words)
{
    nm_buffer_clear(words);
    nm_buffer_add_folded(words, modifier);
    size_t middle = words->length;
    nm_buffer_add_folded(words, head);
    if (words->failed)
        return false;
    modifier = nm_text_slice(nm_buffer_text(words), 0, middle);
    head = nm_text_slice(nm_buffer_text(words), middle, words->length);
    candidate->modifier = nm_spell(sources, modifier);
    candidate->head = nm_spell(sources, head);
    candidate->modifier_word = nm_strings_find(&sources->nouns.taxonomy.words, modifier);
    nm_roots_find(&sources->roots, head, is_corpus_verb, sources, &candidate->roots);
    if (!candidate->roots.count)
        add_conversion(sources, candidate);
    for (size_t i = 0; i < candidate->roots.count; i++)
        candidate->verbs[i] = nm_spell(sources, nm_text_of(candidate->roots.items[i].verb));
    return true;
}

enum { MOST_PREPOSITIONS = 48 };

typedef struct preposition_tally {
    struct {
        nomina_text word;
        double count;
    } seen[MOST_PREPOSITIONS];
    size_t count;
    nm_role_counts *into;
} preposition_tally;

static void tally_preposition(void *context, nomina_text preposition, double count)
{
    preposition_tally *tally = context;
    size_t i = 0;
    while (i < tally->count && !nm_text_equal(tally->seen[i].word, preposition))
        i++;
    tally->into->any_preposition += count;
    if (i < tally->count)
        count += tally->seen[i].count;
    if (i < MOST_PREPOSITIONS) {
        tally->seen[i].word = preposition;
        tally->seen[i].count = count;
        tally->count += i == tally->count;
    }
    if (count > tally->into->of[NM_AS_PREP_OBJECT]) {
        tally->into->of[NM_AS_PREP_OBJECT] = count;
        tally->into->preposition = preposition;
    }
}

nm_role_counts nm_count_roles(const nm_role_sources *sources, const nm_candidate *candidate,
                              const nm_spelled *noun)
{
    nm_role_counts counts = {0};
    preposition_tally tally;
    tally.count = 0;
    tally.into = &counts;
    double most[NM_ROLES] = {0};
    for (size_t root = 0; root < candidate->roots.count; root++) {
        const nm_spelled *verb = &candidate->verbs[root];
        double before = counts.any_preposition, seen[NM_ROLES];
        nm_visit_links(sources, &sources->by_role[NM_AS_PREP_OBJECT], verb, noun, tally_preposition,
                       &tally);
        seen[NM_AS_PREP_OBJECT] = counts.any_preposition - before;
        for (size_t role = NM_AS_SUBJECT; role <= NM_AS_OBJECT; role++)
            counts.of[role] += seen[role] = nm_spelled_count(&sources->by_role[role], verb, noun);
        for (size_t role = 0; role < NM_ROLES; role++)
            if (seen[role] > most[role]) {
                most[role] = seen[role];
                counts.root[role] = root;
            }
    }
    return counts;
}

/* Ids are stored one higher, so that the zeroed table knows nothing. */
struct nm_known_word {
    uint32_t noun;        /* the plain word, where this one has a preposition */
    uint32_t word;        /* its id in WordNet */
    uint32_t argument;    /* its place among the arguments being collected */
    uint32_t preposition; /* its number, not one higher */
};

bool nm_role_scratch_prepare(nm_role_scratch *scratch, const nm_role_sources *sources)
{
    if (!scratch->known && !scratch->failed)
        scratch->failed =
            !(scratch->known = calloc((size_t)sources->words.count + 1, sizeof *scratch->known)) ||
            !nm_ruler_init(&scratch->ruler, &sources->nouns.taxonomy);
    return !scratch->failed && !scratch->ruler.failed;
}

void nm_role_scratch_free(nm_role_scratch *scratch)
{
    nm_ruler_free(&scratch->ruler);
    nm_array_free(&scratch->arguments);
    nm_array_free(&scratch->hypernyms);
    free(scratch->known);
}

static uint32_t noun_of(const nm_role_sources *sources, nm_role_scratch *scratch, uint32_t second)
{
    if (!scratch->known[second].noun) {
        nomina_text link, noun = nm_split_second(nm_strings_get(&sources->words, second), &link);
        uint32_t id = link.data ? nm_strings_find(&sources->words, noun) : second;
        id = id == NM_NONE ? second : id;
        scratch->known[second].preposition =
            link.data ? nm_preposition_number(link) : NM_PREPOSITIONS;
        if (!scratch->known[id].noun)
            scratch->known[id].word = nm_strings_find(&sources->nouns.taxonomy.words, noun) + 1;
        scratch->known[second].noun = scratch->known[id].noun = id + 1;
    }
    return scratch->known[second].noun - 1;
}

static void collect_row(const nm_role_sources *sources, nm_role_scratch *scratch, size_t role,
                        uint32_t verb)
{
    nm_arguments *arguments = &scratch->arguments;
    nm_ids row = nm_lists_get(&sources->by_role[role].seconds, verb);
    const uint32_t *counts = nm_pairs_row_counts(&sources->by_role[role], row);
    scratch->failed |= !nm_array_reserve(arguments, arguments->count + row.count);
    for (uint32_t i = 0; !scratch->failed && i < row.count; i++) {
        if (row.items[i] >= sources->words.count)
            continue;
        uint32_t id = noun_of(sources, scratch, row.items[i]);
        struct nm_known_word *known = &scratch->known[id];
        if (!known->argument) {
            arguments->items[arguments->count++] = (nm_argument){id, known->word - 1, {0}};
            known->argument = (uint32_t)arguments->count;
        }
        arguments->items[known->argument - 1].counts[role] += (float)counts[i];
        if (role == NM_AS_PREP_OBJECT)
            scratch->prepositions[scratch->known[row.items[i]].preposition] += (float)counts[i];
    }
}

void nm_collect_arguments(const nm_role_sources *sources, nm_role_scratch *scratch,
                          const nm_candidate *candidate)
{
    scratch->arguments.count = 0;
    memset(scratch->prepositions, 0, sizeof scratch->prepositions);
    for (size_t root = 0; root < candidate->roots.count; root++)
        for (size_t spelling = 0; spelling < 2; spelling++)
            for (size_t role = 0; role < NM_ROLES; role++)
                collect_row(sources, scratch, role, candidate->verbs[root].ids[spelling]);
    for (size_t i = 0; i < scratch->arguments.count; i++)
        scratch->known[scratch->arguments.items[i].id].argument = 0;
}
