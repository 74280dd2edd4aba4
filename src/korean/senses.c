#include "korean/senses.h"

#include <math.h>

#include "base/simd.h"
#include "korean/modifiers.h"

/* The profiles are trained where all senses are about equally frequent, as in a list of terms. */
#define SHARE_WEIGHT_IN_TEXT 0.8
#define SHARE_WEIGHT_IN_LIST 0.2
#define EXAMPLE_WEIGHT 2.0 /* of the logarithm of the examples that have this very compound */
#define DISTANT_NOUN_WEIGHT 0.5
/* Of a satisfied restriction. Development accuracy is level from 0.2 to 0.9, and a high value keeps
 * the sense in step with the pattern that is shown. */
#define SLOT_WEIGHT 0.8

/* For a noun with a sense that the user has added: where a pattern decides, it prevails. */
static const nm_sense_mixture USERS_MIXTURE = {0.1F, 0.35F, 0.55F};

static void describe_word(nm_sense_word *word, const nm_ko_noun *noun)
{
    word->count = noun->reading_count;
    for (uint32_t s = 0; s < word->count; s++) {
        word->concepts[s] = noun->readings[s].concept;
        word->base[s] = noun->readings[s].frequency;
    }
    nm_sense_normalise(word->base, word->count);
}

/* The verb in one of whose slots the noun stands, or -1. */
static int governor(const nm_ko_sentence *sentence, int noun)
{
    const nm_ko_part *parts = sentence->parts;
    if (noun && parts[noun - 1].tie == NM_KO_CLAUSE && parts[noun - 1].marked != NM_KO_NO_CASE)
        return noun - 1;
    return parts[noun].tie == NM_KO_COMPLEMENT || parts[noun].tie == NM_KO_THING ? parts[noun].head
                                                                                 : -1;
}

/* Recovers the sentence once for each reading of `target`, and says how well each fits its slot. */
static void try_readings(nm_sense_clause *clauses, double *fits, nm_ko_sentence *sentence,
                         nm_ko_noun *nouns, int target)
{
    uint32_t chosen = nouns[target].chosen;
    sentence->undecided = ~(1U << target);
    for (uint32_t s = 0; s < nouns[target].reading_count; s++) {
        nouns[target].chosen = s;
        nm_ko_recover(sentence);
        int verb = governor(sentence, target);
        clauses[s] = (nm_sense_clause){NM_NONE, 0};
        fits[s] = 0;
        if (verb < 0)
            continue;
        const nm_ko_match *match = &sentence->parts[verb].match;
        /* A verb that only the user knows has no counts, under any number. */
        clauses[s] = (nm_sense_clause){NM_MIN(nouns[verb].word, NM_NONE - 1),
                                       nm_ko_matched_proportion(match)};
        fits[s] = match->fillers[nm_ko_slot_filled_by(match, target)].weight;
    }
    nouns[target].chosen = chosen;
}

static nm_sense_mixture mixture_of(const nm_ko_weights *weights, nm_ko_method method)
{
    if (method == NM_KO_BASE_CCA)
        return weights->base_cca;
    if (method == NM_KO_BASE_CCA_CPA)
        return weights->base_cca_cpa;
    return (nm_sense_mixture){method == NM_KO_BASE, method == NM_KO_CCA, method == NM_KO_CPA};
}

static void score_by_counts(double *scores, nm_ko_sentence *sentence, nm_ko_noun *nouns, int target,
                            nm_sense_mixture mixture)
{
    const nm_ko_lexicon *lexicon = &sentence->known->lexicon;
    nm_sense_word words[NOMINA_MOST_WORDS];
    double cca[NM_MOST_SENSES] = {0}, cpa[NM_MOST_SENSES] = {0};
    for (int noun = 0; noun < sentence->count; noun++)
        describe_word(&words[noun], &nouns[noun]);
    if (mixture.cca > 0)
        nm_sense_cca(cca, &lexicon->counts, words, (size_t)sentence->count, (size_t)target);
    if (mixture.cpa > 0) {
        nm_sense_clause clauses[NM_MOST_SENSES];
        double fits[NM_MOST_SENSES];
        try_readings(clauses, fits, sentence, nouns, target);
        nm_sense_cpa(cpa, &lexicon->counts, &words[target], clauses);
    }
    nm_sense_interpolate(scores, mixture, &words[target], cca, cpa);
}

NM_VECTORISED static int32_t dot(const int8_t *a, const int8_t *b)
{
    int32_t sum = 0;
    for (size_t i = 0; i < NM_KO_DIMENSIONS; i++)
        sum += a[i] * b[i];
    return sum;
}

static double profile_score(const nm_ko_sentence *sentence, const nm_ko_reading *reading,
                            int target, bool in_running_text)
{
    const nm_ko_lexicon *lexicon = &sentence->known->lexicon;
    const nm_ko_profile *profile = &lexicon->profiles[lexicon->entries[reading->concept].profile];
    double fit = 0, squares = 0, examples = 0;
    for (int other = 0; other < sentence->count; other++) {
        uint32_t word = sentence->nouns[other].like;
        if (other == target || word == NM_NONE)
            continue;
        nm_ko_side side = other > target ? NM_KO_AS_MODIFIER : NM_KO_AS_HEAD;
        double weight = abs(other - target) == 1 ? 1 : DISTANT_NOUN_WEIGHT;
        fit += weight * profile->scale[side] *
               dot(profile->direction[side], lexicon->vectors + (size_t)word * NM_KO_DIMENSIONS);
        squares += weight * weight;
        if (weight == 1)
            examples += nm_pairs_count(
                &lexicon->tables[other > target ? NM_KO_WORDS_AFTER : NM_KO_WORDS_BEFORE],
                reading->concept, word);
    }
    /* With no neighbour that is known, frequency is all there is. */
    double share_weight =
        in_running_text || squares == 0 ? SHARE_WEIGHT_IN_TEXT : SHARE_WEIGHT_IN_LIST;
    return (squares > 0 ? fit / sqrt(squares) : 0) + EXAMPLE_WEIGHT * log1p(examples) +
           share_weight * profile->log_share +
           profile->bias[target + 1 < sentence->count ? NM_KO_AS_MODIFIER : NM_KO_AS_HEAD];
}

static void score_by_profiles(double *scores, nm_ko_sentence *sentence, nm_ko_noun *nouns,
                              int target, bool in_running_text)
{
    const nm_ko_noun *noun = &nouns[target];
    nm_sense_clause clauses[NM_MOST_SENSES];
    double fits[NM_MOST_SENSES];
    try_readings(clauses, fits, sentence, nouns, target);
    /* A set phrase is known from running text, wherever it now stands. */
    in_running_text |= (target && nm_ko_is_set_phrase(sentence, target - 1)) ||
                       (target + 1 < sentence->count && nm_ko_is_set_phrase(sentence, target));
    for (uint32_t s = 0; s < noun->reading_count; s++)
        scores[s] = exp(profile_score(sentence, &noun->readings[s], target, in_running_text) +
                        SLOT_WEIGHT * fits[s]);
    nm_sense_normalise(scores, noun->reading_count);
}

/* A user's sense has a code but no profile, and so calls for the paper's method. */
static bool has_profiles(const nm_ko_lexicon *lexicon, const nm_ko_noun *noun)
{
    for (uint32_t s = 0; s < noun->reading_count; s++) {
        const nm_ko_entry *entry = nm_ko_entry_of(lexicon, &noun->readings[s]);
        if (!entry || entry->profile == NM_NONE)
            return false;
    }
    return true;
}

void nm_ko_choose_senses(nm_ko_sentence *sentence, nm_ko_noun *nouns, nm_ko_method method,
                         bool in_running_text)
{
    for (int target = 0; target < sentence->count; target++) {
        nm_ko_noun *noun = &nouns[target];
        double scores[NM_MOST_SENSES];
        if (noun->reading_count < 2)
            continue;
        if (method != NM_KO_PROFILES)
            score_by_counts(scores, sentence, nouns, target,
                            mixture_of(&sentence->known->lexicon.weights, method));
        else if (has_profiles(&sentence->known->lexicon, noun))
            score_by_profiles(scores, sentence, nouns, target, in_running_text);
        else
            score_by_counts(scores, sentence, nouns, target, USERS_MIXTURE);
        for (uint32_t s = 0; s < noun->reading_count; s++)
            noun->readings[s].score = scores[s];
        noun->chosen = nm_sense_best(scores, noun->reading_count);
    }
    sentence->undecided = 0;
    nm_ko_recover(sentence);
}
