/* Category-pair rules (Rosario, Hearst & Fillmore 2002): the relation that holds between any word
 * of one category and any word of another. */
#ifndef NM_DESCENT_RULES_H
#define NM_DESCENT_RULES_H

#include "base/map.h"
#include "taxonomy/thesaurus.h"

/* A concept with all that is below it, a concept alone, or the whole taxonomy. */
typedef uint32_t nm_category;
#define NM_ANY_CATEGORY (NM_NONE - 1)

static inline nm_category nm_subtree(uint32_t concept_id) { return concept_id << 1; }
static inline nm_category nm_alone(uint32_t concept_id) { return concept_id << 1 | 1; }
static inline bool nm_is_alone(nm_category category) { return category & 1; }
static inline uint32_t nm_category_concept(nm_category category) { return category >> 1; }

/* Greater for a category than for those that hold it. */
unsigned nm_category_depth(const nm_thesaurus *thesaurus, nm_category category);
/* Sets `categories` to all that hold any of a word's senses. False when memory runs out. */
bool nm_categorise(const nm_thesaurus *thesaurus, nm_ids senses, nm_id_array *categories);

typedef struct nm_rule {
    nm_category modifier, head;
    uint32_t relation;    /* NM_NONE says that the pair has no one relation */
    uint32_t right, seen; /* of the labelled compounds under it; 0 for a rule that a person wrote */
    uint32_t line;        /* in its file */
    uint32_t next;        /* with the same head */
} nm_rule;

/* Empty when zeroed but for `thesaurus`. */
typedef struct nm_rules {
    const nm_thesaurus *thesaurus;
    NM_ARRAY(nm_rule) all;
    nm_interner relations;
    nm_map first_with_head; /* category -> rule + 1 */
} nm_rules;

/* False when memory runs out. */
bool nm_rules_add(nm_rules *rules, nm_rule rule);
void nm_rules_remove_last(nm_rules *rules);
/* NULL if no rule has just these categories. */
const nm_rule *nm_rules_find(const nm_rules *rules, nm_category modifier, nm_category head);
void nm_rules_free(nm_rules *rules);

#define NM_NO_RELATION "none"

static inline nomina_text nm_rule_relation(const nm_rules *rules, const nm_rule *rule)
{
    return rule->relation == NM_NONE ? NM_TEXT(NM_NO_RELATION)
                                     : nm_strings_get(&rules->relations.strings, rule->relation);
}

/* Laplace's estimate of how often the rule is right; 1 for a rule without counts. */
double nm_rule_reliability(const nm_rule *rule);

typedef struct nm_ruling {
    const nm_rule *rule;  /* NULL where none applies */
    const nm_rule *rival; /* one with another relation, too good to overrule: a tie */
} nm_ruling;

static inline uint32_t nm_ruling_relation(nm_ruling ruling)
{
    return ruling.rule && !ruling.rival ? ruling.rule->relation : NM_NONE;
}

/* A zeroed one is ready for use. */
typedef struct nm_rule_scratch {
    nm_id_array modifier, head, matches, overruled, above_modifier, above_head;
    bool failed; /* memory ran out */
} nm_rule_scratch;

/* Every sense and tree number of both words takes part. A rule yields to any that is more specific
 * on one side and no less on the other, and the most reliable of the rest wins. */
nm_ruling nm_rules_apply(const nm_rules *rules, nm_ids modifier_senses, nm_ids head_senses,
                         nm_rule_scratch *scratch);
void nm_rule_scratch_free(nm_rule_scratch *scratch);

#endif
