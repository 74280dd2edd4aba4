#include "english/paraphrase_wording.h"

#include "english/inflection.h"
#include "english/senses.h"

static const char NO_RELATION[] = "related to *";
static const char OF_OBJECT[] = "of #|in #|on #|to #|for #";
static const char OF_AGENT[] = "by #";
static const char OF_UNDERGOER[] = "of #|in #";

void nm_phrasing_scratch_free(void *scratch)
{
    nm_phrasing_scratch *own = scratch;
    nm_usages_free(&own->usages);
    nm_map_free(&own->places);
    nm_array_free(&own->parsed);
    nm_buffer_free(&own->text);
}

/* ---- The inventory's notation ---------------------------------------------------------------- */

static bool take_prefix(nomina_text *text, const char *prefix)
{
    bool found = nm_text_starts_with(*text, prefix);
    if (found)
        *text = nm_text_slice(*text, strlen(prefix), text->length);
    return found;
}

static nm_wording parse_wording(const nm_usage_sources *sources, nomina_text text, bool is_further)
{
    nm_wording wording = {.form = (nm_noun_form)text.data[text.length - 1],
                          .is_further = is_further,
                          .modifiers = take_prefix(&text, "time:")     ? NM_TIME_KIND
                                       : take_prefix(&text, "phrase:") ? NM_PHRASE_KIND
                                                                       : UINT8_MAX};
    wording.heads = take_prefix(&text, "person:")   ? NM_PERSON_KIND
                    : take_prefix(&text, "people:") ? NM_PERSON_KIND | NM_GROUP_KIND
                    : take_prefix(&text, "act:")    ? NM_ACT_KIND
                    : take_prefix(&text, "place:")  ? NM_PLACE_KIND
                    : take_prefix(&text, "thing:")  ? NM_THING_KIND
                                                    : UINT8_MAX;
    wording.is_clause = take_prefix(&text, "that ");
    wording.text = nm_text_slice(text, 0, text.length - 2);
    wording.preposition = nm_linking_preposition(wording.text);
    wording.verb = wording.is_clause ? nm_strings_find(&sources->words, wording.text) : NM_NONE;
    return wording;
}

/* Valid until the next call. */
static const nm_wordings *parsed(const nm_phrasing *phrasing, const char *notation)
{
    static const nm_wordings none = {0};
    nm_phrasing_scratch *scratch = phrasing->scratch;
    uint64_t *place = nm_map_put(&scratch->places, (uintptr_t)notation);
    if (place && *place)
        return &scratch->parsed.items[*place - 1];
    if (!place || !nm_array_push(&scratch->parsed, none)) {
        phrasing->analysis->arena.failed = true;
        return &none;
    }
    *place = scratch->parsed.count;
    nm_wordings *wordings = &scratch->parsed.items[*place - 1];
    nomina_text rest = nm_text_of(notation), tier, text;
    for (bool is_further = false; nm_text_next_field(&rest, ';', &tier); is_further = true)
        while (nm_text_next_field(&tier, '|', &text) && wordings->count < NM_MOST_WORDINGS)
            wordings->items[wordings->count++] = parse_wording(phrasing->sources, text, is_further);
    return wordings;
}

static const nm_wording *wording_called(const nm_wordings *wordings, nomina_text text)
{
    for (size_t i = 0; i < wordings->count; i++)
        if (nm_text_equal(wordings->items[i].text, text))
            return &wordings->items[i];
    return NULL;
}

/* ---- The corpus's evidence ------------------------------------------------------------------- */

static double verb_lift(const nm_pairs *pairs, uint32_t verb, uint32_t noun)
{
    double expected = (double)nm_pairs_first_total(pairs, verb) *
                      nm_pairs_second_total(pairs, noun) / ((double)pairs->total + 1);
    return (nm_pairs_count(pairs, verb, noun) + 1) / (expected + 1);
}

/* How well the wording goes with each noun, whatever the other. The head chooses the preposition
 * of a complement ("demand for"), and the modifier that of a place or time ("on a farm"). */
static double lift(const nm_phrasing *phrasing, const nm_wording *wording, nm_usage *head,
                   nm_usage *modifier)
{
    const nm_usage_sources *sources = phrasing->sources;
    nm_usages *usages = &phrasing->scratch->usages;
    if (wording->verb != NM_NONE)
        return verb_lift(&sources->subjects, wording->verb, head->word) *
               sqrt(verb_lift(&sources->objects, wording->verb, modifier->word));
    if (wording->preposition == NM_NONE)
        return 1;
    if (wording->form == NM_GENERIC || wording->form == NM_AFFECTED)
        return nm_preposition_lift(usages, sources, head, NM_BEFORE_PREPOSITION,
                                   wording->preposition);
    return nm_preposition_lift(usages, sources, modifier, NM_AFTER_PREPOSITION,
                               wording->preposition);
}

nomina_text nm_as_passive(nm_buffer *text, nomina_text link)
{
    nm_buffer_clear(text);
    nm_buffer_add(text, nm_text_next_word(&link));
    nm_make_participle(text);
    nm_buffer_add(text, link);
    return nm_buffer_text(text);
}

nm_triples nm_triples_of_link(const nm_phrasing *phrasing, const nomina_link *link,
                              const nm_pairs *table)
{
    const nm_strings *words = &phrasing->sources->words;
    return nm_triples_between(table, words, phrasing->usages[link->head]->word,
                              nm_strings_get(words, phrasing->usages[link->modifier]->word));
}

static void add_sightings(const nm_phrasing *phrasing, const nomina_link *link,
                          const nm_pairs *table, const nm_wordings *wordings, double *seen)
{
    nm_triples triples = nm_triples_of_link(phrasing, link, table);
    for (uint32_t i = 0; i < triples.count; i++) {
        nomina_text text = nm_triples_link(&triples, i);
        const nm_wording *wording = wording_called(wordings, text);
        if (!wording && table == &phrasing->sources->clauses)
            wording = wording_called(wordings, nm_as_passive(&phrasing->scratch->text, text));
        if (wording)
            seen[wording - wordings->items] += triples.counts[i];
    }
}

void nm_weigh_wordings(const nm_phrasing *phrasing, const nomina_link *link, const char *notation,
                       bool with_further, nm_wordings *wordings)
{
    static const double SIGHTING = 4;
    nm_usage *head = phrasing->usages[link->head], *modifier = phrasing->usages[link->modifier];
    const nm_wordings *all = parsed(phrasing, notation);
    unsigned modifier_kinds = modifier->kind | (link->first < link->modifier ? NM_PHRASE_KIND : 0);
    size_t prepositions = 0;
    wordings->count = 0;
    for (const nm_wording *each = all->items; each < all->items + all->count; each++)
        if (each->heads & head->kind && each->modifiers & modifier_kinds &&
            (with_further || !each->is_further)) {
            wordings->items[wordings->count] = *each;
            wordings->items[wordings->count++].weight = 1;
            prepositions += each->preposition != NM_NONE;
        }
    if (wordings->count < 2)
        return;
    double seen[NM_MOST_WORDINGS] = {0};
    if (prepositions)
        add_sightings(phrasing, link, &phrasing->sources->noun_prepositions, wordings, seen);
    if (prepositions < wordings->count)
        add_sightings(phrasing, link, &phrasing->sources->clauses, wordings, seen);
    for (size_t i = 0; i < wordings->count; i++) {
        nm_wording *wording = &wordings->items[i];
        double prior = i ? 1 / (3.0 + (double)i) : 1;
        wording->weight = prior * (lift(phrasing, wording, head, modifier) + SIGHTING * seen[i]);
    }
}

/* ---- What the link allows -------------------------------------------------------------------- */

bool nm_is_intransitive_verb(const nm_usage_sources *sources, nomina_text verb)
{
    uint32_t word = nm_strings_find(&sources->words, verb);
    return nm_pairs_count(&sources->voices, word,
                          nm_strings_find(&sources->words, NM_TEXT("intransitive"))) >
           0.45 * nm_pairs_first_total(&sources->voices, word);
}

static bool allows(const nm_phrasing *phrasing, const nm_relation *relation, nomina_text wording)
{
    return !relation || wording_called(parsed(phrasing, relation->wordings), wording);
}

/* A role speaks where the relation has room for it. "Clip for paper" already says what a paper
 * clip does to paper, and "clip of paper" would not; nor is a price the agent of its increase. */
static const char *notation_of(const nm_phrasing *phrasing, const nomina_link *link,
                               const nm_relation *relation)
{
    if (link->role == NOMINA_OBJECT && allows(phrasing, relation, NM_TEXT("of")))
        return OF_OBJECT;
    if (link->role == NOMINA_SUBJECT &&
        (!relation || nm_text_starts_with(nm_text_of(relation->wordings), "by ")))
        return nm_is_intransitive_verb(phrasing->sources, link->verb) ? OF_UNDERGOER : OF_AGENT;
    return relation ? relation->wordings : NO_RELATION;
}

static nm_wording with_preposition(const nm_phrasing *phrasing, const nomina_link *link,
                                   nomina_text preposition)
{
    nm_noun_form form = nm_text_among(preposition, "for|of|about|against|with|between|among")
                            ? NM_GENERIC
                            : NM_INDEFINITE;
    if (nm_text_is(preposition, "by"))
        form = NM_AS_WRITTEN;
    else if (phrasing->usages[link->modifier]->kind == NM_TIME_KIND)
        form = nm_text_among(preposition, "at|on") ? NM_AS_WRITTEN : NM_DEFINITE;
    return (nm_wording){.text = preposition, .form = form};
}

/* A user's label that reads as a wording, such as "FOR" or "made_of"; else absent. */
static nomina_text label_as_wording(const nm_phrasing *phrasing, nomina_text label)
{
    nm_buffer *text = &phrasing->scratch->text;
    nm_buffer_clear(text);
    for (size_t i = 0; i < label.length; i++)
        nm_buffer_add_char(text,
                           (char)(strchr("_-", label.data[i]) ? ' ' : nm_to_lower(label.data[i])));
    nomina_text rest = nm_buffer_text(text), first = nm_text_next_word(&rest);
    bool participle = nm_text_ends_with(first, "ed") || nm_text_among(first, "made|found");
    if (nm_linking_preposition(participle ? nm_text_trim(rest) : nm_buffer_text(text)) == NM_NONE)
        return NM_NO_TEXT;
    return nm_arena_copy(&phrasing->analysis->arena, nm_buffer_text(text));
}

nm_wording nm_best_wording(const nm_phrasing *phrasing, const nomina_link *link)
{
    const nm_relation *relation = nm_relation_named(link->relation);
    if ((relation && !relation->wordings) || nm_lexicalised_gloss(link).data)
        return (nm_wording){0};
    if (link->role == NOMINA_PREP_OBJECT && link->preposition.data &&
        allows(phrasing, relation, link->preposition))
        return with_preposition(phrasing, link, link->preposition);
    nomina_text own =
        relation || !link->relation.data ? NM_NO_TEXT : label_as_wording(phrasing, link->relation);
    if (own.data)
        return (nm_wording){.text = own, .form = NM_AFFECTED};
    nm_wordings wordings;
    nm_weigh_wordings(phrasing, link, notation_of(phrasing, link, relation), false, &wordings);
    nm_wording best = {0};
    for (size_t i = 0; i < wordings.count; i++)
        if (wordings.items[i].weight > best.weight)
            best = wordings.items[i];
    return best;
}
