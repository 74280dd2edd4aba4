#include "english/paraphrase_ranking.h"

#include "corpus/triples.h"
#include "english/paraphrase_phrase.h"

enum { MOST_CANDIDATES = 256 };

/* Weights beside the 1 that a link's relations share. */
static const double BEST_SHARE = 0.2;
static const double GENERAL_SHARE = 0.5;
static const double CORPUS_SHARE = 0.2;
/* What a variant keeps of its wording's weight. */
static const double AS_CLAUSE = 0.15;
static const double OTHER_NUMBER = 0.5;

/* What can be said of almost any two nouns. */
static const char GENERAL[] = "of *|for *|in 1|with *|on *|from *|related to *|that involve "
                              "*|about *|that have *|based on *|used for *|used in *";

typedef struct candidates {
    const nm_phrasing *phrasing;
    const nomina_link *link;
    size_t count;
    nm_wording items[MOST_CANDIDATES];
} candidates;

static void add(candidates *all, nm_wording wording, double weight)
{
    for (nm_wording *each = all->items; each < all->items + all->count; each++)
        if (nm_text_equal(each->text, wording.text)) {
            each->weight += weight;
            return;
        }
    wording.weight = weight;
    if (all->count < MOST_CANDIDATES / 4)
        all->items[all->count++] = wording;
}

/* The square root keeps one wording that the corpus is full of from crowding out the rest. */
static void add_notation(candidates *all, const char *notation, double share)
{
    nm_wordings wordings;
    double total = 0;
    nm_weigh_wordings(all->phrasing, all->link, notation, true, &wordings);
    for (size_t i = 0; i < wordings.count; i++)
        total += wordings.items[i].weight = sqrt(wordings.items[i].weight);
    for (size_t i = 0; i < wordings.count; i++)
        add(all, wordings.items[i], share * wordings.items[i].weight / total);
}

static void add_relation(candidates *all, nomina_text label, double confidence)
{
    const nm_relation *relation = nm_relation_named(label);
    if (relation && relation->wordings)
        add_notation(all, relation->wordings, isnan(confidence) ? 1 : confidence);
}

/* "Contain", "come from" and "make of" give "that contains", "that comes from" and "made of". */
static nm_wording wording_of_clause(const nm_phrasing *phrasing, nomina_text link)
{
    nomina_text rest = link, verb = nm_text_next_word(&rest);
    if (!rest.length || nm_is_intransitive_verb(phrasing->sources, verb))
        return (nm_wording){.text = link, .form = NM_GENERIC, .is_clause = true};
    nomina_text passive = nm_as_passive(&phrasing->scratch->text, link);
    return (nm_wording){.text = nm_arena_copy(&phrasing->analysis->arena, passive),
                        .form = NM_GENERIC};
}

static void add_attested(candidates *all, const nm_pairs *table)
{
    const nm_phrasing *phrasing = all->phrasing;
    nm_triples triples = nm_triples_of_link(phrasing, all->link, table);
    double total = 3;
    for (uint32_t i = 0; i < triples.count; i++)
        total += triples.counts[i];
    for (uint32_t i = 0; i < triples.count; i++) {
        nomina_text link = nm_triples_link(&triples, i);
        if (triples.counts[i] > 1)
            add(all,
                table == &phrasing->sources->clauses
                    ? wording_of_clause(phrasing, link)
                    : (nm_wording){.text = link, .form = NM_AFFECTED},
                CORPUS_SHARE * triples.counts[i] / total);
    }
}

/* "Bridge that is made of steel"; and "repair of bridges" beside "repair of a bridge". */
static void add_variants(candidates *all)
{
    for (size_t i = 0, count = all->count; i < count; i++) {
        nm_wording variant = all->items[i];
        nomina_text rest = variant.text, first = nm_text_next_word(&rest);
        if (variant.is_clause || nm_text_is(first, "of") ||
            (nm_text_ends_with(first, "ing") && !nm_text_is(first, "during")))
            continue;
        variant.text =
            nm_arena_format(&all->phrasing->analysis->arena, "be %.*s", NM_SHOW(variant.text));
        variant.is_clause = true;
        variant.weight *= AS_CLAUSE;
        all->items[all->count++] = variant;
    }
    for (size_t i = 0, count = all->count; i < count; i++) {
        nm_wording variant = all->items[i];
        if (variant.form == NM_LIKE_HEAD || variant.form == NM_AS_WRITTEN)
            continue;
        variant.other_number = true;
        variant.weight *= OTHER_NUMBER;
        all->items[all->count++] = variant;
    }
}

static int heaviest_first(const void *a, const void *b)
{
    const nm_wording *first = a, *second = b;
    int order = NM_COMPARE(second->weight, first->weight);
    order = order ? order : nm_text_compare(first->text, second->text);
    return order ? order : first->other_number - second->other_number;
}

static bool is_listed(const nomina_notes *details, size_t first, nomina_text text)
{
    for (size_t i = first; i < details->count; i++)
        if (nm_text_equal(details->items[i].text, text))
            return true;
    return false;
}

/* A relation that is certain, or that is the user's own label, admits no other reading. */
static void gather(candidates *all)
{
    const nomina_link *link = all->link;
    add_relation(all, link->relation, link->confidence);
    if (link->relation.data && (link->confidence >= 1 || !nm_relation_named(link->relation)))
        return;
    for (size_t i = 0; i < link->runner_up_count; i++)
        add_relation(all, link->runners_up[i].relation, link->runners_up[i].confidence);
    add_notation(all, GENERAL, GENERAL_SHARE);
    add_attested(all, &all->phrasing->sources->noun_prepositions);
    add_attested(all, &all->phrasing->sources->clauses);
}

void nm_add_ranked_paraphrases(const nm_phrasing *phrasing, const nomina_link *outer,
                               const nm_wording *best, size_t most, nomina_notes *details)
{
    size_t first = details->count;
    nm_add_note(phrasing->analysis, details, "paraphrases[]", phrasing->compound->paraphrase, NAN);
    if (!outer)
        return;
    candidates all = {.phrasing = phrasing, .link = outer};
    if (best->text.data)
        add(&all, *best, BEST_SHARE);
    gather(&all);
    add_variants(&all);
    qsort(all.items, all.count, sizeof *all.items, heaviest_first);
    for (size_t i = 0; i < all.count && details->count - first < most; i++) {
        nomina_text text = nm_phrase_with(phrasing, outer, &all.items[i]);
        if (!is_listed(details, first, text))
            nm_add_note(phrasing->analysis, details, "paraphrases[]", text, NAN);
    }
}
