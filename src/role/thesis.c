#include "role/thesis.h"

typedef struct trial {
    const nm_thesis *thesis;
    nm_role_scratch *scratch;
    const nm_candidate *candidate;
    const nm_explainer *explainer;
    double frequency[NM_ROLES]; /* of the modifier, or of the nouns that stand in for it */
} trial;

static double sum(const double values[NM_ROLES]) { return values[0] + values[1] + values[2]; }

static const nm_arguments *arguments_of(const trial *in)
{
    nm_collect_arguments(in->thesis->sources, in->scratch, in->candidate);
    nm_ruler_set_origin(&in->scratch->ruler, in->candidate->modifier_word);
    return &in->scratch->arguments;
}

static void smooth(const trial *in, nm_smoothing *smoothing)
{
    const nm_arguments *arguments = arguments_of(in);
    nm_smooth(&in->scratch->ruler, arguments->items, arguments->count, smoothing);
    nm_explain_roles(in->explainer, "smoothed probability", smoothing->probability, NM_ROLES);
    nm_explain_neighbours(in->explainer, in->thesis->sources, &smoothing->neighbours);
}

/* ---- The basic system ------------------------------------------------------------------------ */

static nm_grammatical_role commonest_role(const trial *in, unsigned allowed)
{
    nm_grammatical_role role = allowed & NM_ROLE_BIT(NM_AS_OBJECT) ? NM_AS_OBJECT : NM_AS_SUBJECT;
    nm_explain(in->explainer, "role rule", NM_TEXT("a tie goes to the commonest role"), NAN);
    return role;
}

/* Equation 2.2. Lapata smooths each relation that the corpus lacks. */
static nm_grammatical_role by_ra_score(const trial *in, unsigned allowed)
{
    double subject = in->frequency[NM_AS_SUBJECT], object = in->frequency[NM_AS_OBJECT];
    nm_smoothing smoothing = {0};
    if (subject <= 0 || object <= 0)
        smooth(in, &smoothing);
    double total = subject + object,
           probability[NM_ROLES] = {
               subject > 0 ? subject / total : smoothing.probability[NM_AS_SUBJECT],
               object > 0 ? object / total : smoothing.probability[NM_AS_OBJECT]};
    if (probability[NM_AS_SUBJECT] > 0 && probability[NM_AS_OBJECT] > 0)
        nm_explain(in->explainer, "RA score", NM_NO_TEXT,
                   log2(probability[NM_AS_OBJECT] / probability[NM_AS_SUBJECT]));
    return nm_best_role(probability, allowed & ~NM_ROLE_BIT(NM_AS_PREP_OBJECT));
}

static nm_grammatical_role by_z_score(const trial *in, unsigned allowed, bool may_smooth)
{
    double scores[NM_ROLES], highest = -INFINITY;
    nm_z_scores(in->frequency, in->thesis->score == NM_NICHOLSON_SCORE, scores);
    nm_explain_roles(in->explainer, "z-score", scores, NM_ROLES);
    nm_grammatical_role role = nm_best_role(scores, allowed);
    if (role != NM_AS_NOTHING || !may_smooth)
        return role;
    unsigned tied = 0;
    for (size_t i = 0; i < NM_ROLES; i++)
        highest = allowed & NM_ROLE_BIT(i) ? fmax(highest, scores[i]) : highest;
    for (size_t i = 0; i < NM_ROLES; i++)
        tied |= scores[i] == highest ? NM_ROLE_BIT(i) : 0;
    nm_smoothing smoothing;
    smooth(in, &smoothing);
    return nm_best_role(smoothing.probability, allowed & tied);
}

static nm_grammatical_role decide(const trial *in, unsigned allowed, bool may_smooth)
{
    nm_grammatical_role role =
        in->thesis->suffix_rule ? nm_role_by_suffix(in->candidate) : NM_AS_NOTHING;
    if (allowed & NM_ROLE_BIT(role)) {
        nm_explain(in->explainer, "role rule", NM_TEXT("the head's suffix"), NAN);
        return role;
    }
    role = in->thesis->score == NM_RA_SCORE ? by_ra_score(in, allowed)
                                            : by_z_score(in, allowed, may_smooth);
    if (role == NM_AS_NOTHING)
        role = commonest_role(in, allowed);
    return in->thesis->two_way && role == NM_AS_PREP_OBJECT ? NM_AS_OBJECT : role;
}

/* ---- Experiment 1: is the modifier, or a noun like it, attested with the verb? ----------------
 */

/* What an argument weighs as a stand-in for the modifier, under one widening of the evidence. */
static double stand_in_weight(const trial *in, nm_role_method widening, uint32_t word)
{
    nm_ruler *ruler = &in->scratch->ruler;
    if (widening == NM_ROLES_HYPONYMS)
        return nm_ruler_origin_subsumes(ruler, word);
    double dissimilarity = nm_ruler_dissimilarity(ruler, word);
    return dissimilarity <= (widening == NM_ROLES_DISTANCE ? in->thesis->theta : 0)
               ? 1 - dissimilarity
               : 0;
}

static void widen(trial *in, const nm_arguments *arguments, nm_role_method widening)
{
    const nm_role_sources *sources = in->thesis->sources;
    nm_neighbours neighbours = {0};
    for (size_t i = 0; i < arguments->count; i++) {
        const nm_argument *argument = &arguments->items[i];
        double weight = stand_in_weight(in, widening, argument->word);
        if (weight <= 0)
            continue;
        nm_spelled noun = {{nm_strings_get(&sources->words, argument->id)},
                           {argument->id, NM_NONE}};
        nm_role_counts counts = nm_count_roles(sources, in->candidate, &noun);
        for (size_t role = 0; role < NM_ROLES; role++)
            in->frequency[role] += weight * counts.of[role];
        nm_offer_neighbour(&neighbours, argument, weight);
    }
    nm_explain_neighbours(in->explainer, sources, &neighbours);
}

static nm_grammatical_role by_attestation(trial *in)
{
    const nm_arguments *arguments = NULL;
    for (nm_role_method widening = NM_ROLES_SYNONYMS;
         sum(in->frequency) <= 0 && widening <= in->thesis->method; widening++) {
        arguments = arguments ? arguments : arguments_of(in);
        widen(in, arguments, widening);
    }
    return sum(in->frequency) > 0 ? decide(in, NM_EVERY_ROLE, false) : NM_AS_NOTHING;
}

/* ---- Experiment 2: do the verb's selectional restrictions admit the modifier? -----------------
 */

static nm_grammatical_role by_restrictions(const trial *in)
{
    const nm_verbnet *verbnet = &in->thesis->verbnet;
    const nm_candidate *candidate = in->candidate;
    unsigned admitted = 0;
    bool listed = false;
    for (size_t i = 0; i < 2 * candidate->roots.count; i++) {
        nomina_text spelling = candidate->verbs[i / 2].texts[i % 2];
        uint32_t verb = spelling.data ? nm_strings_find(&verbnet->verbs, spelling) : NM_NONE;
        listed |= verb != NM_NONE;
        in->scratch->failed |= !nm_verbnet_admit(verbnet, verb, candidate->modifier_word,
                                                 &in->scratch->hypernyms, &admitted);
    }
    nm_explain(in->explainer, "in VerbNet", nm_text_of(listed ? "yes" : "no"), NAN);
    if (!listed || candidate->modifier_word == NM_NONE || sum(in->frequency) > 0)
        return decide(in, NM_EVERY_ROLE, true);
    double flags[NM_ROLES] = {admitted & 1, admitted >> 1 & 1, admitted >> 2 & 1};
    nm_explain_roles(in->explainer, "admitted by VerbNet", flags, NM_ROLES);
    return admitted ? decide(in, admitted, true) : NM_AS_NOTHING;
}

/* ---- Experiment 3: does the seed-verb classifier have a better relation? ----------------------
 */

static double highest(const double values[NM_ROLES])
{
    return fmax(values[0], fmax(values[1], values[2]));
}

static bool seeds_win(const trial *in, const nm_seed_relations *seeds)
{
    if (!seeds->count)
        return false;
    if (in->thesis->method == NM_ROLES_SEED_PREFERRED || sum(in->frequency) <= 0)
        return true;
    double frequency = seeds->items[0].frequency, scores[NM_ROLES];
    if (in->thesis->method == NM_ROLES_SEED_FREQUENCY)
        return frequency > highest(in->frequency);
    /* Of the z-scores between attested relations, the first's against the last is the highest. */
    double score =
        nm_z_score(frequency, seeds->count > 1 ? seeds->items[seeds->count - 1].frequency : 0);
    nm_explain(in->explainer, "z-score", nm_text_of(seeds->items[0].label), score);
    nm_z_scores(in->frequency, true, scores);
    return score > highest(scores);
}

static nm_grammatical_role by_seed_verbs(const trial *in)
{
    nm_seed_relations seeds;
    nm_classify_by_seed_verbs(in->thesis->connector, in->scratch, in->candidate, &seeds,
                              in->explainer);
    if (!seeds_win(in, &seeds))
        return decide(in, NM_EVERY_ROLE, true);
    return strcmp(seeds.items[0].label, "AGENT") == 0    ? NM_AS_SUBJECT
           : strcmp(seeds.items[0].label, "OBJECT") == 0 ? NM_AS_OBJECT
                                                         : NM_AS_NOTHING;
}

void nm_thesis_judge(const nm_thesis *thesis, nm_role_scratch *scratch,
                     const nm_candidate *candidate, const nm_explainer *explainer,
                     nm_verdict *verdict)
{
    trial in = {thesis, scratch, candidate, explainer, {0}};
    memcpy(in.frequency, verdict->counts.of, sizeof in.frequency);
    nm_grammatical_role role = thesis->method == NM_ROLES_BASIC ? decide(&in, NM_EVERY_ROLE, true)
                               : thesis->method < NM_ROLES_VERBNET  ? by_attestation(&in)
                               : thesis->method == NM_ROLES_VERBNET ? by_restrictions(&in)
                                                                    : by_seed_verbs(&in);
    verdict->probability[role] = 1;
    verdict->preposition = verdict->counts.preposition;
}
