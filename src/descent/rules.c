#include "descent/rules.h"

unsigned nm_category_depth(const nm_thesaurus *thesaurus, nm_category category)
{
    return category == NM_ANY_CATEGORY
               ? 0
               : thesaurus->taxonomy.max_depth[nm_category_concept(category)] +
                     (unsigned)nm_is_alone(category);
}

bool nm_categorise(const nm_thesaurus *thesaurus, nm_ids senses, nm_id_array *categories)
{
    categories->count = 0;
    bool ok = true;
    for (uint32_t i = 0; ok && i < senses.count; i++)
        ok = nm_add_categories(thesaurus, senses.items[i], categories);
    for (size_t i = 0; i < categories->count; i++)
        categories->items[i] = nm_subtree(categories->items[i]);
    for (uint32_t i = 0; ok && i < senses.count; i++)
        ok = nm_array_push(categories, nm_alone(senses.items[i]));
    return ok && (!senses.count || nm_array_push(categories, NM_ANY_CATEGORY));
}

static uint32_t first_with_head(const nm_rules *rules, nm_category head)
{
    const uint64_t *first = nm_map_find(&rules->first_with_head, head);
    return first ? (uint32_t)*first - 1 : NM_NONE;
}

bool nm_rules_add(nm_rules *rules, nm_rule rule)
{
    uint64_t *first = nm_map_put(&rules->first_with_head, rule.head);
    if (!first)
        return false;
    rule.next = (uint32_t)*first - 1;
    if (!nm_array_push(&rules->all, rule))
        return false;
    *first = rules->all.count;
    return true;
}

void nm_rules_remove_last(nm_rules *rules)
{
    const nm_rule *last = &rules->all.items[--rules->all.count];
    *(uint64_t *)nm_map_find(&rules->first_with_head, last->head) = (uint32_t)(last->next + 1);
}

const nm_rule *nm_rules_find(const nm_rules *rules, nm_category modifier, nm_category head)
{
    for (uint32_t i = first_with_head(rules, head); i != NM_NONE; i = rules->all.items[i].next)
        if (rules->all.items[i].modifier == modifier)
            return &rules->all.items[i];
    return NULL;
}

void nm_rules_free(nm_rules *rules)
{
    nm_array_free(&rules->all);
    nm_interner_free(&rules->relations);
    nm_map_free(&rules->first_with_head);
}

double nm_rule_reliability(const nm_rule *rule)
{
    return rule->seen ? (rule->right + 1.0) / (rule->seen + 2.0) : 1;
}

static bool find_matches(const nm_rules *rules, nm_rule_scratch *scratch)
{
    for (size_t h = 0; h < scratch->head.count; h++)
        for (uint32_t i = first_with_head(rules, scratch->head.items[h]); i != NM_NONE;
             i = rules->all.items[i].next)
            if (nm_holds(&scratch->modifier, rules->all.items[i].modifier) &&
                !nm_array_push(&scratch->matches, i))
                return false;
    return true;
}

/* Sets `above` to `category` and all that hold it. */
static bool find_holders(const nm_thesaurus *thesaurus, nm_category category, nm_id_array *above)
{
    above->count = 0;
    if (category == NM_ANY_CATEGORY)
        return nm_array_push(above, category);
    uint32_t concept_id = nm_category_concept(category);
    if (!nm_categorise(thesaurus, (nm_ids){&concept_id, 1}, above))
        return false;
    above->items[above->count - 2] = category; /* a concept alone does not hold its subtree */
    return true;
}

static bool find_overruled(const nm_rules *rules, nm_rule_scratch *scratch)
{
    const nm_id_array *matches = &scratch->matches;
    for (size_t i = 0; matches->count > 1 && i < matches->count; i++) {
        const nm_rule *narrow = &rules->all.items[matches->items[i]];
        if (nm_holds(&scratch->overruled, matches->items[i]))
            continue;
        if (!find_holders(rules->thesaurus, narrow->modifier, &scratch->above_modifier) ||
            !find_holders(rules->thesaurus, narrow->head, &scratch->above_head))
            return false;
        for (size_t j = 0; j < matches->count; j++) {
            const nm_rule *wide = &rules->all.items[matches->items[j]];
            if (j != i && nm_holds(&scratch->above_head, wide->head) &&
                nm_holds(&scratch->above_modifier, wide->modifier) &&
                !nm_array_push(&scratch->overruled, matches->items[j]))
                return false;
        }
    }
    return true;
}

/* Between equally reliable rules the head decides, as it did most often in the paper. */
static bool outranks(const nm_thesaurus *thesaurus, const nm_rule *a, const nm_rule *b)
{
    if (!b)
        return true;
    int order = NM_COMPARE(nm_rule_reliability(a), nm_rule_reliability(b));
    if (!order)
        order = NM_COMPARE(nm_category_depth(thesaurus, a->head),
                           nm_category_depth(thesaurus, b->head));
    if (!order)
        order = NM_COMPARE(nm_category_depth(thesaurus, a->modifier),
                           nm_category_depth(thesaurus, b->modifier));
    return order ? order > 0 : a < b;
}

/* The best standing rule whose relation is not that of `other_than`, which may be NULL. */
static const nm_rule *best_standing(const nm_rules *rules, const nm_rule_scratch *scratch,
                                    const nm_rule *other_than)
{
    const nm_rule *best = NULL;
    for (size_t i = 0; i < scratch->matches.count; i++) {
        const nm_rule *rule = &rules->all.items[scratch->matches.items[i]];
        if (!nm_holds(&scratch->overruled, scratch->matches.items[i]) &&
            (!other_than || rule->relation != other_than->relation) &&
            outranks(rules->thesaurus, rule, best))
            best = rule;
    }
    return best;
}

nm_ruling nm_rules_apply(const nm_rules *rules, nm_ids modifier_senses, nm_ids head_senses,
                         nm_rule_scratch *scratch)
{
    /* To win, a rule must err at most this much as often as its rival. */
    static const double margin = 1.0 / 3;
    nm_ruling ruling = {NULL, NULL};
    scratch->matches.count = scratch->overruled.count = 0;
    if (!modifier_senses.count || !head_senses.count)
        return ruling;
    if (!nm_categorise(rules->thesaurus, modifier_senses, &scratch->modifier) ||
        !nm_categorise(rules->thesaurus, head_senses, &scratch->head) ||
        !find_matches(rules, scratch) || !find_overruled(rules, scratch)) {
        scratch->failed = true;
        return ruling;
    }
    ruling.rule = best_standing(rules, scratch, NULL);
    const nm_rule *rival = ruling.rule ? best_standing(rules, scratch, ruling.rule) : NULL;
    if (rival && 1 - nm_rule_reliability(ruling.rule) > margin * (1 - nm_rule_reliability(rival)))
        ruling.rival = rival;
    return ruling;
}

void nm_rule_scratch_free(nm_rule_scratch *scratch)
{
    nm_array_free(&scratch->modifier);
    nm_array_free(&scratch->head);
    nm_array_free(&scratch->matches);
    nm_array_free(&scratch->overruled);
    nm_array_free(&scratch->above_modifier);
    nm_array_free(&scratch->above_head);
}
