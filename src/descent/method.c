#include <unistd.h>

#include "descent/rule_file.h"
#include "descent/stages.h"
#include "descent/word_terms.h"
#include "taxonomy/terms.h"

bool nm_names_rules(const char *relations)
{
    return relations && (nm_text_among(nm_text_of(relations), "mesh") ||
                         (strpbrk(relations, "./") && access(relations, F_OK) == 0 &&
                          !nm_is_model_file(relations)));
}

bool nm_open_chosen_thesaurus(nm_thesaurus *thesaurus, const nm_setup *setup, nomina_error *error)
{
    nm_buffer name = {0};
    nm_buffer_add_string(&name, setup->options->taxonomy);
    bool ok = (name.length ||
               nm_rule_file_taxonomy(setup->rules ? setup->rules : "mesh", &name, error)) &&
              nm_thesaurus_open(thesaurus, setup->shelf, nm_buffer_text(&name).data, error);
    nm_buffer_free(&name);
    return ok;
}

static bool open_merger(void *self, const nm_setup *setup, nomina_error *error)
{
    return nm_open_chosen_thesaurus(self, setup, error);
}

static void merge(const void *self, void *scratch, nm_analysis *analysis, nomina_compound *compound)
{
    (void)scratch;
    nm_merge_terms(&((const nm_thesaurus *)self)->taxonomy, analysis, compound);
}

const nm_stage nm_term_merger = {
    .name = "terms", .size = sizeof(nm_thesaurus), .open = open_merger, .run = merge};

typedef struct method_scratch {
    nm_rule_scratch rules;
    nm_id_array places;
} method_scratch;

static bool open_rules(void *self, const nm_setup *setup, nomina_error *error)
{
    nm_rule_file *file = self;
    if (!nm_rule_file_open(file, setup->shelf, setup->rules, setup->options->taxonomy, NULL, error))
        return false;
    if (file->unresolved)
        nm_warn(&setup->options->monitor,
                "%zu rule(s) name a category that is not in this %s and are not used; `nomina "
                "descend --relations %s` lists them",
                file->unresolved, nm_buffer_text(&file->taxonomy).data, setup->rules);
    return true;
}

static void close_rules(void *self) { nm_rule_file_close(self); }

static void free_scratch(void *scratch)
{
    method_scratch *own = scratch;
    nm_rule_scratch_free(&own->rules);
    nm_array_free(&own->places);
}

static void find_places(const nm_thesaurus *thesaurus, nm_ids senses, nm_id_array *places,
                        nm_analysis *analysis)
{
    places->count = 0;
    for (uint32_t i = 0; i < senses.count; i++)
        analysis->arena.failed |= !nm_add_places(thesaurus, senses.items[i], places);
}

static void describe_term(const nm_thesaurus *thesaurus, nm_ids senses, nm_id_array *places,
                          nm_analysis *analysis, nomina_notes *details)
{
    for (uint32_t i = 0; i < senses.count; i++)
        nm_add_note(analysis, details, "headings[]", nm_heading(thesaurus, senses.items[i]), NAN);
    for (uint32_t i = 0; thesaurus->headings.count && i < senses.count; i++)
        nm_add_note(analysis, details, "concepts[]",
                    nm_strings_get(&thesaurus->taxonomy.names, senses.items[i]), NAN);
    find_places(thesaurus, senses, places, analysis);
    for (size_t i = 0; i < places->count; i++)
        nm_add_note(analysis, details, "tree_numbers[]",
                    nm_strings_get(&thesaurus->numbers, places->items[i]), NAN);
}

/* The part of one of a word's tree numbers that puts it in `category`. */
static nomina_text number_in(const nm_thesaurus *thesaurus, const nm_id_array *places,
                             nm_category category)
{
    if (category == NM_ANY_CATEGORY)
        return NM_TEXT("any");
    for (size_t i = 0; i < places->count; i++)
        for (uint32_t place = places->items[i]; place != NM_NONE;
             place = thesaurus->places[place].above)
            if (thesaurus->places[place].concept_id == nm_category_concept(category))
                return nm_strings_get(&thesaurus->numbers, place);
    return nm_strings_get(&thesaurus->taxonomy.names, nm_category_concept(category));
}

static void note_pair(const nm_thesaurus *thesaurus, const nm_rule *rule, const nm_ids senses[2],
                      nm_id_array *places, nm_analysis *analysis, nomina_link *link)
{
    nm_buffer *text = nm_begin_text(analysis);
    for (int side = 0; side < 2; side++) {
        find_places(thesaurus, senses[side], places, analysis);
        nm_buffer_add_string(text, side ? " " : "");
        nm_buffer_add(text, number_in(thesaurus, places, side ? rule->head : rule->modifier));
    }
    nm_add_note(analysis, &link->details, "category_pair", nm_keep_text(analysis), NAN);
}

static nomina_text rule_text(const nm_rules *rules, const nm_rule *rule, nm_analysis *analysis)
{
    nm_buffer *text = nm_begin_text(analysis);
    nm_buffer_add_category(text, rules->thesaurus, rule->modifier);
    nm_buffer_add_string(text, " + ");
    nm_buffer_add_category(text, rules->thesaurus, rule->head);
    nm_buffer_add_string(text, " -> ");
    nm_buffer_add(text, nm_rule_relation(rules, rule));
    return nm_keep_text(analysis);
}

static void add_evidence(const nm_rules *rules, const nm_rule_scratch *scratch,
                         nm_analysis *analysis, nomina_link *link)
{
    for (size_t i = 0; i < scratch->matches.count; i++) {
        const nm_rule *rule = &rules->all.items[scratch->matches.items[i]];
        nomina_text text = rule_text(rules, rule, analysis);
        nm_add_note(analysis, &link->evidence,
                    nm_holds(&scratch->overruled, scratch->matches.items[i]) ? "less specific rule"
                                                                             : "rule",
                    nm_arena_format(&analysis->arena, "line %u: %.*s", rule->line, NM_SHOW(text)),
                    nm_rule_reliability(rule));
    }
}

static void interpret_link(const nm_rules *rules, method_scratch *scratch, const nm_ids senses[2],
                           nm_analysis *analysis, nomina_link *link)
{
    nm_ruling ruling = nm_rules_apply(rules, senses[0], senses[1], &scratch->rules);
    analysis->arena.failed |= scratch->rules.failed;
    scratch->rules.failed = false;
    nomina_text general = link->relation;
    bool decided = nm_ruling_relation(ruling) != NM_NONE;
    link->relation = decided ? nm_rule_relation(rules, ruling.rule) : NM_NO_TEXT;
    link->confidence = decided ? nm_rule_reliability(ruling.rule) : NAN;
    link->runner_up_count = link->evidence.count = 0;
    if (ruling.rival) {
        nm_add_note(analysis, &link->details, "tied_rules[]",
                    rule_text(rules, ruling.rule, analysis), NAN);
        nm_add_note(analysis, &link->details, "tied_rules[]",
                    rule_text(rules, ruling.rival, analysis), NAN);
    } else if (ruling.rule) {
        nm_add_note(analysis, &link->details, "rule", rule_text(rules, ruling.rule, analysis), NAN);
        if (rules->thesaurus->places)
            note_pair(rules->thesaurus, ruling.rule, senses, &scratch->places, analysis, link);
    }
    if (general.data)
        nm_add_note(analysis, &link->details, "general_relation", general, NAN);
    if (analysis->explain)
        add_evidence(rules, &scratch->rules, analysis, link);
}

static void interpret(const void *self, void *scratch, nm_analysis *analysis,
                      nomina_compound *compound)
{
    const nm_rule_file *file = self;
    const nm_taxonomy *taxonomy = &file->thesaurus.taxonomy;
    method_scratch *own = scratch;
    nm_ids senses[NOMINA_MOST_WORDS];
    for (size_t i = 0; i < compound->word_count; i++) {
        senses[i] =
            nm_lists_get(&taxonomy->senses, nm_term_of_word(taxonomy, analysis, compound, i));
        describe_term(&file->thesaurus, senses[i], &own->places, analysis,
                      &compound->words[i].details);
    }
    if (compound->word_count > 1)
        describe_term(&file->thesaurus, nm_listed_senses(taxonomy, compound->text, &analysis->text),
                      &own->places, analysis, &compound->details);
    for (size_t i = 0; i < compound->link_count; i++) {
        nomina_link *link = &compound->links[i];
        interpret_link(&file->rules, own, (nm_ids[]){senses[link->modifier], senses[link->head]},
                       analysis, link);
    }
}

const nm_stage nm_rule_method = {.name = "rules",
                                 .size = sizeof(nm_rule_file),
                                 .scratch_size = sizeof(method_scratch),
                                 .open = open_rules,
                                 .close = close_rules,
                                 .free_scratch = free_scratch,
                                 .run = interpret};
