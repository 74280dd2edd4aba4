#include "clauses.h"

#include <math.h>

enum { CASES = NM_KO_GENITIVE + 1, PRIOR_USES = 3 };

static bool has_voice(const entry *noun, nm_ko_voice voice)
{
    return noun->verbs[voice] != NM_NONE ||
           (voice == NM_KO_ACTIVE && noun->verbs[NM_KO_STATIVE] != NM_NONE);
}

/* Of homographs, only those that the dictionary gives this verb come into question. */
static uint32_t predicate_of(const corpus *text, const token *verb)
{
    const entry *entries = text->book->entries.items;
    nm_ids senses = senses_of(text, verb->term);
    uint32_t only = NM_NONE, candidates = 0;
    if (verb->guess != NM_NONE &&
        (senses.count == 1 || has_voice(&entries[verb->guess], verb->voice)))
        return verb->guess;
    for (uint32_t s = 0; s < senses.count; s++) {
        if (has_voice(&entries[senses.items[s]], verb->voice)) {
            only = senses.items[s];
            candidates++;
        }
    }
    return candidates == 1 ? only : NM_NONE;
}

/* Korean puts complements before their verb, so the clause reaches back to the verb before. */
static bool collect_clause(clauses *found, const corpus *text, const token *words, uint32_t verb)
{
    complement next = {predicate_of(text, &words[verb]), words[verb].voice, NM_KO_NO_CASE, NULL};
    unsigned seen = 0;
    if (next.predicate == NM_NONE)
        return true;
    const uint32_t *verbs = text->book->entries.items[next.predicate].verbs;
    if (next.voice == NM_KO_ACTIVE && verbs[NM_KO_ACTIVE] == NM_NONE &&
        verbs[NM_KO_STATIVE] != NM_NONE)
        next.voice = NM_KO_STATIVE;
    bool ok = nm_array_push(&found->complements, next);
    for (uint32_t i = verb; ok && i-- > 0 && !words[i].ends_clause;) {
        next.marked = words[i].marked;
        next.filler = &words[i];
        if (next.marked < NM_KO_VERB_CASES && !(seen >> next.marked & 1))
            ok = nm_array_push(&found->complements, next);
        seen |= 1U << next.marked;
    }
    return ok;
}

static int compare_complements(const void *left, const void *right)
{
    const complement *a = left, *b = right;
    uint64_t key = nm_pair_key(a->predicate, a->voice), other = nm_pair_key(b->predicate, b->voice);
    return key != other ? NM_COMPARE(key, other)
                        : NM_COMPARE((uintptr_t)a->filler, (uintptr_t)b->filler);
}

typedef struct tally {
    uint32_t as_noun, with_case[NM_KO_NO_CASE + 1];
} tally;

/* Headlines drop particles and light verbs, so they count only for words that the dictionary lacks.
 */
static void count_uses(tally *terms, uint32_t *noun_uses, const corpus *text)
{
    for (size_t p = 0; p < text->book->passages.count; p++) {
        const passage *at = &text->book->passages.items[p];
        for (const token *word = tokens_of(text, at); word < tokens_of(text, at) + at->token_count;
             word++) {
            bool is_unlisted =
                word->sense != NM_NONE && !text->book->entries.items[word->sense].id.length;
            if (word->voice != NM_KO_VOICES || (at->kind == HEADLINE && !is_unlisted))
                continue;
            terms[word->term].as_noun++;
            terms[word->term].with_case[word->marked]++;
            if (word->guess != NM_NONE && at->kind != HEADLINE)
                noun_uses[word->guess]++;
        }
    }
}

static uint8_t share(double part, double whole)
{
    return (uint8_t)lround(NM_KO_WHOLE * part / whole);
}

static void estimate_usage(clauses *found, const corpus *text, const tally *terms,
                           const uint32_t *noun_uses)
{
    double all = 1, with_case[CASES] = {0};
    for (uint32_t term = 0; term < text->word_count; term++) {
        all += terms[term].as_noun;
        for (size_t c = 0; c < CASES; c++)
            with_case[c] += terms[term].with_case[c];
    }
    for (uint32_t term = 0; term < text->word_count; term++)
        for (size_t c = 0; c < CASES; c++)
            found->usages[term].with_case[c] =
                share(terms[term].with_case[c] + PRIOR_USES * with_case[c] / all,
                      terms[term].as_noun + PRIOR_USES);
    for (size_t i = 0, as_verb = 0; i < found->complements.count; i++) {
        const complement *at = &found->complements.items[i];
        as_verb = (i && at[-1].predicate == at->predicate ? as_verb : 0) + !at->filler;
        found->verbal[at->predicate] =
            share((double)as_verb, (double)as_verb + noun_uses[at->predicate]);
    }
}

bool clauses_collect(clauses *found, const corpus *text)
{
    const dictionary *book = text->book;
    tally *terms = calloc(text->terms.strings.count + 1, sizeof *terms);
    uint32_t *noun_uses = calloc(book->entries.count + 1, sizeof *noun_uses);
    bool ok = terms && noun_uses &&
              (found->usages = calloc(text->word_count + 1, sizeof(nm_ko_usage))) &&
              (found->verbal = calloc(book->entries.count + 1, 1));
    for (size_t p = 0; ok && p < book->passages.count; p++) {
        const passage *at = &book->passages.items[p];
        for (uint32_t i = 0; ok && i < at->token_count; i++)
            if (tokens_of(text, at)[i].voice != NM_KO_VOICES)
                ok = collect_clause(found, text, tokens_of(text, at), i);
    }
    if (ok && found->complements.count) {
        qsort(found->complements.items, found->complements.count, sizeof(complement),
              compare_complements);
        count_uses(terms, noun_uses, text);
        estimate_usage(found, text, terms, noun_uses);
    }
    free(terms);
    free(noun_uses);
    return ok;
}

void clauses_free(clauses *found)
{
    nm_array_free(&found->complements);
    free(found->usages);
    free(found->verbal);
}
