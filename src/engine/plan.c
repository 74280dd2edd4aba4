/* Which stages each language runs, and the names by which the options choose among them. */
#include "analysis/dictionary.h"
#include "analysis/naming.h"
#include "bracket/agreement.h"
#include "bracket/lauer.h"
#include "bracket/learned.h"
#include "descent/stages.h"
#include "engine/engine.h"
#include "english/abbreviations.h"
#include "english/finder.h"
#include "english/paraphrase.h"
#include "english/senses.h"
#include "korean/stages.h"
#include "relation/analogy.h"
#include "relation/classifier.h"
#include "role/stages.h"

/* The first of each list is the default. */
static const nm_stage *const finders[] = {&nm_english_finder, &nm_term_pair_finder, NULL};
static const nm_stage *const bracketers[] = {&nm_learned_bracketer,
                                             &nm_dependency_bracketer,
                                             &nm_adjacency_bracketer,
                                             &nm_agreement_bracketer,
                                             &nm_adjacency_agreement_bracketer,
                                             &nm_dependency_agreement_bracketer,
                                             &nm_right_dependency_agreement_bracketer,
                                             &nm_category_bracketer,
                                             NULL};
static const nm_stage no_relations = {.name = "none"};
static const nm_stage *const relation_methods[] = {
    &nm_classifier_stage,         &no_relations,         &nm_seed_verb_method, &nm_neighbour_method,
    &nm_neighbour_triples_method, &nm_scattering_method, &nm_hypernyms_method, NULL};

static const nm_stage *choose(const nm_stage *const *choices, const char *name, const char *what,
                              nomina_error *error)
{
    nm_buffer known = {0};
    for (; *choices && name && !nm_text_among(nm_text_of(name), (*choices)->name); choices++)
        nm_buffer_format(&known, "%s%s", known.length ? ", " : "", (*choices)->name);
    if (!*choices)
        nm_set_error(error, NOMINA_BAD_OPTION, "unknown %s \"%s\"; choose among %s", what, name,
                     nm_buffer_text(&known).data);
    nm_buffer_free(&known);
    return *choices;
}

enum { ALWAYS = NM_BIT(NM_FIELD_COUNT) - 1 };

static void add(nomina_engine *engine, const nm_stage *stage, unsigned needed_by)
{
    if (engine->fields.bits & needed_by)
        engine->stages[engine->stage_count++] = stage;
}

static bool plan_english(nomina_engine *engine, const nomina_options *options, nomina_error *error)
{
    const nm_stage *finder, *bracketer, *method;
    if (options->lexicon)
        return nm_fail(error, NOMINA_BAD_OPTION, "a lexicon is for Korean; set the language to ko");
    unsigned by_rules = nm_names_rules(options->relations) ? ALWAYS : 0;
    if (!(finder = choose(finders, options->finder, "finder", error)) ||
        !(bracketer = choose(bracketers, options->bracketing, "bracketing method", error)) ||
        !(method = choose(relation_methods, nm_method_name(options), "method", error)))
        return false;
    add(engine, finder, ALWAYS);
    add(engine, &nm_dictionary_terms_stage, options->dictionary ? ALWAYS : 0);
    add(engine, &nm_term_merger, by_rules);
    add(engine, &nm_abbreviation_stage, NM_NEED_TREE | NM_BIT(NM_FIELD_WORDS));
    add(engine, bracketer, NM_NEED_TREE);
    add(engine, method, NM_NEED_RELATIONS);
    add(engine, &nm_rule_method, by_rules & (NM_NEED_RELATIONS | NM_BIT(NM_FIELD_WORDS)));
    add(engine, &nm_dictionary_relations_stage, options->dictionary ? NM_NEED_RELATIONS : 0);
    add(engine, &nm_role_stage, NM_NEED_RELATIONS);
    add(engine, &nm_min_confidence_stage, options->min_confidence != 0 ? NM_NEED_RELATIONS : 0);
    add(engine, &nm_english_senses, NM_NEED_SENSES | NM_BIT(NM_FIELD_PARAPHRASE));
    add(engine, &nm_english_paraphraser, NM_BIT(NM_FIELD_PARAPHRASE));
    return true;
}

static bool plan_korean(nomina_engine *engine, const nomina_options *options, nomina_error *error)
{
    if (options->relations || options->bracketing || options->counts || options->finder)
        return nm_fail(error, NOMINA_BAD_OPTION,
                       "relations, bracketing, counts and finder are options for English; Korean "
                       "takes method, lexicon and dictionary");
    add(engine, &nm_korean_finder, ALWAYS);
    add(engine, &nm_dictionary_terms_stage, options->dictionary ? ALWAYS : 0);
    add(engine, &nm_korean_interpreter,
        NM_NEED_TREE | NM_BIT(NM_FIELD_WORDS) | NM_BIT(NM_FIELD_KEY));
    add(engine, &nm_dictionary_relations_stage, options->dictionary ? NM_NEED_RELATIONS : 0);
    return true;
}

bool nm_plan(nomina_engine *engine, const nomina_options *options, nomina_error *error)
{
    nomina_text language = nm_text_of(options->language ? options->language : "en");
    bool ok = nm_text_among(language, "en") ? plan_english(engine, options, error)
              : nm_text_among(language, "ko")
                  ? plan_korean(engine, options, error)
                  : nm_fail(error, NOMINA_BAD_OPTION, "unknown language \"%s\"; choose en or ko",
                            language.data);
    add(engine, &nm_naming_stage, NM_BIT(NM_FIELD_BRACKETING) | NM_BIT(NM_FIELD_KEY));
    return ok;
}
