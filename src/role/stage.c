#include "base/random.h"
#include "role/agreement.h"
#include "role/learned.h"
#include "role/stages.h"
#include "role/thesis.h"

#define DEFAULT_THETA 0.1

typedef struct role_stage {
    nm_role_sources sources;
    nm_connector connector;
    nm_role_evidence evidence;
    nm_thesis thesis;
    const nm_role_weights *weights;
    bool relation_may_yield;
} role_stage;

/* All that a link needs of its verdict. Compounds recur, so the latest are remembered. */
typedef struct finding {
    uint64_t key;
    double probability[NM_ROLES_AND_NONE];
    nomina_text preposition; /* if the method names one; else by the scores */
    float preposition_scores[NM_PREPOSITIONS];
    char verbs[NM_ROLES][NM_LONGEST_ROOT];
    bool intransitive;
} finding;

enum { REMEMBERED = 1 << 15 };

typedef struct stage_scratch {
    finding *findings;
    nm_role_scratch shared;
    nm_verb_profiles profiles;
    nm_buffer words;
} stage_scratch;

/* Sets `index` to the place of `name` among the '|'-separated `choices`; NULL is the first. */
static bool choose(const char *name, const char *choices, const char *what, unsigned *index,
                   nomina_error *error)
{
    nomina_text rest = nm_text_of(choices), choice;
    nm_buffer known = {0};
    bool found = false;
    for (*index = 0; nm_text_next_field(&rest, '|', &choice); ++*index) {
        if ((found = !name || nm_text_equal_ignoring_case(choice, nm_text_of(name))))
            break;
        nm_buffer_format(&known, "%s%.*s", known.length ? ", " : "", NM_SHOW(choice));
    }
    if (!found)
        nm_set_error(error, NOMINA_BAD_OPTION, "unknown %s \"%s\"; choose among %s", what, name,
                     nm_buffer_text(&known).data);
    nm_buffer_free(&known);
    return found;
}

static bool read_options(nm_thesis *thesis, const nomina_role_options *options, nomina_error *error)
{
    unsigned method, score;
    if (!choose(options->method,
                "learned|basic|attested|synonyms|hyponyms|distance|verbnet|seed-frequency|"
                "seed-z-score|seed-preferred",
                "role method", &method, error) ||
        !choose(options->score, "z|nicholson|ra", "role score", &score, error))
        return false;
    if (method == NM_ROLES_LEARNED && (options->score || options->two_way || options->suffix_rule))
        return nm_fail(error, NOMINA_BAD_OPTION,
                       "the learned role method has no choice of score, two-way decision or suffix "
                       "rule; name another, such as basic");
    if (options->theta != 0 && method != NM_ROLES_DISTANCE)
        return nm_fail(error, NOMINA_BAD_OPTION, "theta belongs to the role method \"distance\"");
    if (!(options->theta >= 0 && options->theta <= 1))
        return nm_fail(error, NOMINA_BAD_OPTION, "theta must lie between 0 and 1");
    *thesis = (nm_thesis){.method = method,
                          .score = score,
                          .theta = options->theta > 0 ? options->theta : DEFAULT_THETA,
                          .two_way = options->two_way || score == NM_RA_SCORE,
                          .suffix_rule = options->suffix_rule};
    return true;
}

static bool open_verbnet(role_stage *stage, nm_shelf *shelf, nomina_error *error)
{
    if (!nm_is_installed("verbnet"))
        return nm_fail(error, NOMINA_BAD_MODEL,
                       "VerbNet is not installed; run `nomina data install verbnet`");
    const nm_model *model = nm_shelf_named(shelf, "verbnet", NM_VERBNET_KIND, error);
    return model &&
           nm_verbnet_load(&stage->thesis.verbnet, model, &stage->sources.nouns.taxonomy, error);
}

static bool open_stage(void *self, const nm_setup *setup, nomina_error *error)
{
    role_stage *stage = self;
    const nomina_options *options = setup->options;
    if (!read_options(&stage->thesis, &options->roles, error) ||
        !nm_role_sources_open(&stage->sources, setup->shelf, options->counts, error) ||
        !nm_connector_open(&stage->connector, &stage->sources, error) ||
        !nm_role_evidence_open(&stage->evidence, &stage->connector, setup->shelf, error))
        return false;
    stage->thesis.sources = &stage->sources;
    stage->thesis.connector = &stage->connector;
    /* A method that the user named keeps its answer. */
    stage->relation_may_yield = !options->method;
    return (stage->weights = nm_role_weights_open(setup->shelf, error)) &&
           (stage->thesis.method != NM_ROLES_VERBNET || open_verbnet(stage, setup->shelf, error));
}

static nm_role_context context_of(const nm_analysis *analysis, const nomina_compound *compound,
                                  const nomina_link *link)
{
    nomina_text text = analysis->passage->text;
    if (analysis->given || link->head + 1 < compound->word_count)
        return 0;
    return nm_context_between(nm_text_slice(text, 0, compound->words[0].start),
                              nm_text_slice(text, compound->words[link->head].end, text.length));
}

static void explain_learned(const role_stage *stage, const nm_explainer *explainer,
                            const nm_role_features *features, const nm_verdict *verdict)
{
    double scores[NM_ROLES];
    if (!explainer->notes)
        return;
    nm_z_scores(verdict->counts.of, false, scores);
    nm_explain_roles(explainer, "z-score", scores, NM_ROLES);
    nm_explain_roles(explainer, "smoothed probability", features->smoothing.probability, NM_ROLES);
    nm_explain_neighbours(explainer, &stage->sources, &features->smoothing.neighbours);
    nm_explain_roles(explainer, "role probability", verdict->probability, NM_ROLES_AND_NONE);
}

static void judge(const role_stage *stage, stage_scratch *scratch, const nm_candidate *candidate,
                  nm_role_context context, const nm_explainer *explainer, finding *found)
{
    const nm_verb_profile *profile =
        nm_verb_profile_of(&scratch->profiles, &stage->sources, &scratch->shared, candidate);
    scratch->shared.failed |= !profile;
    if (!profile)
        return;
    nm_verdict verdict = {.counts =
                              nm_count_roles(&stage->sources, candidate, &candidate->modifier)};
    nm_explain_counts(explainer, candidate, &verdict.counts);
    if (stage->thesis.method == NM_ROLES_LEARNED) {
        nm_role_features features;
        nm_describe_candidate(&stage->evidence, &scratch->shared, candidate, profile,
                              &verdict.counts, context, &features);
        nm_role_probabilities(stage->weights, &features, verdict.probability);
        explain_learned(stage, explainer, &features, &verdict);
    } else {
        nm_thesis_judge(&stage->thesis, &scratch->shared, candidate, explainer, &verdict);
    }
    memcpy(found->probability, verdict.probability, sizeof found->probability);
    for (size_t role = 0; role < NM_ROLES; role++)
        memcpy(found->verbs[role], candidate->roots.items[verdict.counts.root[role]].verb,
               NM_LONGEST_ROOT);
    found->intransitive = nm_is_intransitive(&stage->evidence, candidate);
    found->preposition = verdict.preposition;
    /* The relation may yet rule out a likelier role. */
    if (verdict.probability[NM_AS_PREP_OBJECT] > 0 && verdict.probability[NM_AS_NOTHING] < 0.5) {
        nm_preposition_features features;
        nm_describe_prepositions(&stage->evidence, candidate, profile, &features);
        nm_score_prepositions(&stage->weights->prepositions, &features, found->preposition_scores);
    }
}

static const finding *find(const role_stage *stage, stage_scratch *scratch, nm_analysis *analysis,
                           const nomina_compound *compound, nomina_link *link)
{
    nm_role_context context = context_of(analysis, compound, link);
    uint64_t key = nm_mix(nm_text_hash(compound->words[link->modifier].lemma) + context) ^
                   nm_text_hash(compound->words[link->head].lemma);
    finding *found = &scratch->findings[key % REMEMBERED];
    if (found->key == key && !analysis->explain)
        return found;
    *found = (finding){key, .probability[NM_AS_NOTHING] = 1};
    nm_candidate candidate;
    if (!nm_candidate_of_link(&candidate, &stage->sources, compound, link, &scratch->words))
        scratch->shared.failed = true;
    else if (candidate.roots.count)
        judge(stage, scratch, &candidate, context,
              &(nm_explainer){analysis, analysis->explain ? &link->evidence : NULL}, found);
    return found;
}

static void set_role(const role_stage *stage, nm_analysis *analysis, nomina_link *link,
                     const finding *found)
{
    /* A dictionary's relation has a confidence of 1. */
    nm_grammatical_role role = nm_reconcile(link, found->probability, found->intransitive,
                                            stage->relation_may_yield && link->confidence < 1);
    if (role == NM_AS_NOTHING)
        return;
    link->role = nm_public_role(role);
    link->verb = nm_arena_copy(&analysis->arena, nm_text_of(found->verbs[role]));
    if (role == NM_AS_PREP_OBJECT)
        link->preposition = found->preposition.data
                                ? found->preposition
                                : nm_likeliest_preposition(found->preposition_scores, link);
}

static void run(const void *self, void *own, nm_analysis *analysis, nomina_compound *compound)
{
    const role_stage *stage = self;
    stage_scratch *scratch = own;
    if (!scratch->findings)
        scratch->findings = calloc(REMEMBERED, sizeof *scratch->findings);
    bool ok = scratch->findings && nm_role_scratch_prepare(&scratch->shared, &stage->sources);
    for (nomina_link *link = compound->links; ok && link < compound->links + compound->link_count;
         link++)
        set_role(stage, analysis, link, find(stage, scratch, analysis, compound, link));
    analysis->arena.failed |= !ok || scratch->shared.failed || scratch->shared.ruler.failed;
}

static void free_scratch(void *own)
{
    stage_scratch *scratch = own;
    nm_role_scratch_free(&scratch->shared);
    nm_verb_profiles_free(&scratch->profiles);
    nm_buffer_free(&scratch->words);
    free(scratch->findings);
}

const nm_stage nm_role_stage = {.name = "roles",
                                .size = sizeof(role_stage),
                                .scratch_size = sizeof(stage_scratch),
                                .open = open_stage,
                                .free_scratch = free_scratch,
                                .run = run};
