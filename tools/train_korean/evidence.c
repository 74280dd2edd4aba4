#include "evidence.h"

#include <math.h>

enum { WINDOW = 4, EM_ROUNDS = 10, MOST_SENSES = 16 };
#define LOOSE_NEIGHBOUR 0.4F /* one with a particle between */
#define SURE 0.7F

/* For telling senses apart in untagged text, before any weights have been learned. */
static const float FIRST_WEIGHTS[VIEWS] = {
    [OWN_VECTOR] = 2.4F, [IN_DEFINITIONS] = 2.8F, [IN_PHRASES] = 3.2F, [IN_SENTENCES] = 1.6F};

bool witness_index(witness *source)
{
    const corpus *text = source->text;
    const dictionary *book = text->book;
    nm_memberships passages = {0}, occurrences = {0};
    bool ok = true;
    for (uint32_t p = 0; ok && p < book->passages.count; p++) {
        const passage *at = &book->passages.items[p];
        const token *words = tokens_of(text, at);
        if (noun_of(text, at) != NM_NONE)
            ok = nm_array_push(&passages, (nm_membership){noun_of(text, at), p});
        for (uint32_t i = 0; ok && i < at->token_count; i++)
            if (words[i].is_noun && words[i].sense == NM_NONE &&
                senses_of(text, words[i].term).count)
                ok = nm_array_push(&occurrences, (nm_membership){words[i].term, p});
    }
    ok = ok && nm_lists_build(&source->passages, &passages, (uint32_t)book->entries.count) &&
         nm_lists_build(&source->occurrences, &occurrences, text->terms.strings.count) &&
         (source->untagged = calloc(book->entries.count + 1, sizeof(untagged_use))) &&
         (source->term_counts = calloc(text->terms.strings.count + 1, sizeof(float)));
    nm_array_free(&passages);
    nm_array_free(&occurrences);
    return ok;
}

void witness_free(witness *source)
{
    nm_lists_free(&source->passages);
    nm_lists_free(&source->occurrences);
    free(source->untagged);
    free(source->term_counts);
}

static view view_of(const passage *at)
{
    return at->kind == PHRASE ? IN_PHRASES : is_example(at) ? IN_SENTENCES : IN_DEFINITIONS;
}

/* 1 if the word at `i` forms a compound with the headword, which is on `side` of it. */
static float closeness(const token *words, uint32_t count, uint32_t i, uint32_t headword,
                       nm_ko_side side)
{
    uint32_t beside = side == NM_KO_AS_MODIFIER ? i - 1 : i + 1;
    if (beside >= count || words[beside].term != headword || !words[i].is_noun)
        return 0;
    return words[NM_MAX(i, beside)].continues_run ? 1 : LOOSE_NEIGHBOUR;
}

typedef struct query {
    uint32_t noun, headword, left_out;
    nm_ko_side side;
} query;

static bool is_left_out(const token *words, uint32_t count, const query *asked)
{
    for (uint32_t i = 0; i < count; i++)
        if (words[i].term == asked->left_out &&
            closeness(words, count, i, asked->headword, asked->side) == 1)
            return true;
    return false;
}

/* Counts the terms of a view, and gives the number of compounds among them. */
static float count_view(const witness *source, const query *asked, view wanted)
{
    nm_ids passages = nm_lists_get(&source->passages, asked->noun);
    float compounds = 0;
    for (uint32_t p = 0; p < passages.count; p++) {
        const passage *at = &source->text->book->passages.items[passages.items[p]];
        const token *words = tokens_of(source->text, at);
        if ((wanted == NEXT_TO_IT ? !is_example(at) : view_of(at) != wanted) ||
            (is_example(at) && is_left_out(words, at->token_count, asked)))
            continue;
        for (uint32_t i = 0; i < at->token_count; i++) {
            float weight = wanted == NEXT_TO_IT
                               ? closeness(words, at->token_count, i, asked->headword, asked->side)
                               : 1;
            source->term_counts[words[i].term] += weight;
            compounds += (float)(weight == 1);
        }
    }
    return compounds;
}

/* The centroid of the counted terms, with repeats and frequent words weighing less. */
static void take_centroid(vector *centroid, const witness *source, const query *asked)
{
    const corpus *text = source->text;
    nm_ids passages = nm_lists_get(&source->passages, asked->noun);
    for (uint32_t p = 0; p < passages.count; p++) {
        const passage *at = &text->book->passages.items[passages.items[p]];
        for (uint32_t i = 0; i < at->token_count; i++) {
            uint32_t term = tokens_of(text, at)[i].term;
            float rarity =
                logf((float)text->tokens.count / 100 / (float)(text->frequencies.items[term] + 20));
            if (term != asked->headword && source->term_counts[term] > 0)
                vector_add(centroid, sqrtf(source->term_counts[term]) * fmaxf(rarity, 0.05F),
                           &source->vectors[term]);
            source->term_counts[term] = 0;
        }
    }
    vector_normalise(centroid, 0);
}

void gather_evidence(evidence *found, const witness *source, uint32_t noun, nm_ko_side side,
                     uint32_t left_out)
{
    const entry *word = &source->text->book->entries.items[noun];
    query asked = {noun, source->text->headword_terms.items[noun], left_out, side};
    *found = (evidence){
        .traits = {[LEVEL] = (float)word->level, [MEANINGS] = logf((float)word->meanings)}};
    found->views[OWN_VECTOR] = source->vectors[entry_row(source->text, noun)];
    found->views[IN_UNTAGGED_TEXT] = source->untagged[noun].contexts;
    for (view v = IN_DEFINITIONS; v < VIEWS; v++) {
        if (v == IN_UNTAGGED_TEXT)
            continue;
        float compounds = count_view(source, &asked, v);
        take_centroid(&found->views[v], source, &asked);
        if (v == NEXT_TO_IT)
            found->traits[COMPOUNDS_ON_SIDE] = logf(compounds + 0.5F);
    }
}

typedef struct occurrence {
    token *word;
    vector context;
    float likelihood[MOST_SENSES], posterior[MOST_SENSES];
} occurrence;
typedef NM_ARRAY(occurrence) occurrences;

static occurrence occurrence_at(const witness *source, const passage *at, uint32_t place)
{
    token *words = tokens_of(source->text, at);
    occurrence made = {.word = &words[place]};
    float squares = 0;
    for (uint32_t i = place > WINDOW ? place - WINDOW : 0;
         i < NM_MIN(at->token_count, place + WINDOW + 1); i++) {
        float weight = i + 1 == place || i == place + 1 ? 1 : 0.5F;
        if (words[i].term != words[place].term) {
            vector_add(&made.context, weight, &source->vectors[words[i].term]);
            squares += weight * weight;
        }
    }
    for (size_t d = 0; squares > 0 && d < NM_KO_DIMENSIONS; d++)
        made.context.at[d] /= sqrtf(squares);
    return made;
}

static bool find_occurrences(occurrences *found, const witness *source, uint32_t term)
{
    nm_ids passages = nm_lists_get(&source->occurrences, term);
    found->count = 0;
    for (uint32_t p = 0; p < passages.count; p++) {
        const passage *at = &source->text->book->passages.items[passages.items[p]];
        const token *words = tokens_of(source->text, at);
        if (at->hidden || (p && passages.items[p] == passages.items[p - 1]))
            continue;
        for (uint32_t i = 0; i < at->token_count; i++)
            if (words[i].term == term && words[i].sense == NM_NONE &&
                !nm_array_push(found, occurrence_at(source, at, i)))
                return false;
    }
    return true;
}

/* Expectation-maximisation of the senses' shares, with the likelihoods held fixed. */
static void estimate_shares(float *shares, uint32_t senses, occurrences *found)
{
    for (uint32_t s = 0; s < senses; s++)
        shares[s] = 1 / (float)senses;
    for (int round = 0; round < EM_ROUNDS; round++) {
        float expected[MOST_SENSES] = {0};
        for (size_t i = 0; i < found->count; i++) {
            occurrence *use = &found->items[i];
            float total = 0;
            for (uint32_t s = 0; s < senses; s++)
                total += use->posterior[s] = use->likelihood[s] * shares[s];
            for (uint32_t s = 0; s < senses; s++)
                expected[s] += use->posterior[s] /= total;
        }
        for (uint32_t s = 0; s < senses; s++)
            shares[s] = (expected[s] + 1) / (float)(found->count + senses);
    }
}

static void study_homograph(witness *source, nm_ids senses, occurrences *found)
{
    float shares[MOST_SENSES];
    for (uint32_t s = 0; s < senses.count; s++) {
        evidence known;
        vector direction = {0};
        gather_evidence(&known, source, senses.items[s], NM_KO_AS_HEAD, NM_NONE);
        for (view v = 0; v < VIEWS; v++)
            vector_add(&direction, FIRST_WEIGHTS[v], &known.views[v]);
        for (size_t i = 0; i < found->count; i++)
            found->items[i].likelihood[s] = expf(vector_dot(&direction, &found->items[i].context));
    }
    estimate_shares(shares, senses.count, found);
    for (uint32_t s = 0; s < senses.count; s++) {
        untagged_use *use = &source->untagged[senses.items[s]];
        *use = (untagged_use){.share = shares[s]};
        for (size_t i = 0; i < found->count; i++) {
            vector_add(&use->contexts, found->items[i].posterior[s], &found->items[i].context);
            if (found->items[i].posterior[s] > SURE)
                found->items[i].word->guess = senses.items[s];
        }
        vector_normalise(&use->contexts, 3);
    }
}

bool witness_study(witness *source, const vector *vectors)
{
    occurrences found = {0};
    bool ok = true;
    source->vectors = vectors;
    for (uint32_t term = 0; ok && term < source->text->terms.strings.count; term++) {
        nm_ids senses = senses_of(source->text, term);
        senses.count = NM_MIN(senses.count, MOST_SENSES);
        if (senses.count > 1 && (ok = find_occurrences(&found, source, term)))
            study_homograph(source, senses, &found);
    }
    nm_array_free(&found);
    return ok;
}
