/* For each category of modifiers, from the top down, the head's categories are tried from the top
 * down, so the modifier descends only for compounds that no depth of the head has settled. */
#include "descent/learn.h"

/* One example under one category. Sorted, these put general categories first and, within one, the
 * examples of a head together. */
typedef struct placing {
    uint32_t depth;
    nm_category category;
    uint32_t head_concept, example;
} placing;
typedef NM_ARRAY(placing) placings;

typedef struct pair_cell {
    nm_category modifier, head;
    const placing *members;
    size_t count;
} pair_cell;

typedef struct descent {
    nm_rules *rules;
    const nm_pair_example *examples;
    nm_uniformity uniformity;
    nm_lists categories[2]; /* example -> those of its modifier, and of its head */
    bool *settled;          /* by example: the rules so far get it right */
    bool *would_be_settled; /* by member of the pair that is being tried */
    uint32_t *votes;        /* by relation; zero between uses */
    nm_rule_scratch scratch;
} descent;

enum { MODIFIER, HEAD };

static bool categorise_examples(descent *work, size_t count, int side)
{
    nm_memberships all = {0};
    nm_id_array found = {0};
    bool ok = true;
    for (uint32_t i = 0; ok && i < count; i++) {
        const nm_pair_example *example = &work->examples[i];
        ok = nm_categorise(work->rules->thesaurus, side == HEAD ? example->head : example->modifier,
                           &found);
        for (size_t j = 0; ok && j < found.count; j++)
            ok = nm_array_push(&all, (nm_membership){i, found.items[j]});
    }
    ok = ok && nm_lists_build(&work->categories[side], &all, (uint32_t)count);
    nm_array_free(&all);
    nm_array_free(&found);
    return ok;
}

static bool place(const descent *work, uint32_t example, int side, placings *all)
{
    nm_ids categories = nm_lists_get(&work->categories[side], example);
    for (uint32_t i = 0; i < categories.count; i++) {
        placing added = {nm_category_depth(work->rules->thesaurus, categories.items[i]),
                         categories.items[i], work->examples[example].head.items[0], example};
        if (!nm_array_push(all, added))
            return false;
    }
    return true;
}

static int compare_placings(const void *left, const void *right)
{
    const placing *a = left, *b = right;
    int order = NM_COMPARE(nm_pair_key(a->depth, a->category), nm_pair_key(b->depth, b->category));
    return order ? order
                 : NM_COMPARE(nm_pair_key(a->head_concept, a->example),
                              nm_pair_key(b->head_concept, b->example));
}

static size_t run_length(const placings *all, size_t start)
{
    size_t end = start + 1;
    while (end < all->count && all->items[end].category == all->items[start].category)
        end++;
    return end - start;
}

static const nm_pair_example *member(const descent *work, const pair_cell *cell, size_t index)
{
    return &work->examples[cell->members[index].example];
}

static nm_rule majority_rule(descent *work, const pair_cell *cell)
{
    nm_rule rule = {cell->modifier, cell->head, NM_NONE, .seen = (uint32_t)cell->count};
    for (size_t i = 0; i < cell->count; i++) {
        nm_ids relations = member(work, cell, i)->relations;
        for (uint32_t j = 0; j < relations.count; j++) {
            if (++work->votes[relations.items[j]] > rule.right) {
                rule.relation = relations.items[j];
                rule.right = work->votes[rule.relation];
            }
        }
    }
    for (size_t i = 0; i < cell->count; i++) {
        nm_ids relations = member(work, cell, i)->relations;
        for (uint32_t j = 0; j < relations.count; j++)
            work->votes[relations.items[j]] = 0;
    }
    return rule;
}

/* With each head counted once, so that one prolific head cannot speak for its whole subtree. */
static double purity_by_head(const descent *work, const pair_cell *cell, uint32_t relation)
{
    double sum = 0, heads = 0, right = 0, seen = 0;
    for (size_t i = 0; i < cell->count; i++) {
        right += nm_example_has(member(work, cell, i), relation);
        seen++;
        if (i + 1 == cell->count ||
            cell->members[i + 1].head_concept != cell->members[i].head_concept) {
            sum += right / seen;
            heads++;
            right = seen = 0;
        }
    }
    return sum / heads;
}

static bool all_under(const descent *work, const pair_cell *cell, int side, nm_category category)
{
    for (size_t i = 0; i < cell->count; i++) {
        nm_ids own = nm_lists_get(&work->categories[side], cell->members[i].example);
        uint32_t j = 0;
        while (j < own.count && own.items[j] != category)
            j++;
        if (j == own.count)
            return false;
    }
    return true;
}

static int level_of(const descent *work, nm_category category)
{
    return category == NM_ANY_CATEGORY
               ? -2
               : nm_level(work->rules->thesaurus, nm_category_concept(category));
}

/* A subtree needs two concepts to speak for it. The paper starts at level 0, so a rule goes higher
 * only for compounds that no one category at that level holds. */
static bool too_general(const descent *work, const pair_cell *cell, int side)
{
    nm_category category = side == HEAD ? cell->head : cell->modifier;
    if (nm_is_alone(category))
        return false;
    nm_ids candidates = nm_lists_get(&work->categories[side], cell->members[0].example);
    for (uint32_t i = 0; i < candidates.count; i++) {
        nm_category other = candidates.items[i];
        int level = level_of(work, other);
        if ((nm_is_alone(other) || (level <= 0 && level > level_of(work, category))) &&
            all_under(work, cell, side, other))
            return true;
    }
    return false;
}

static bool would_settle_more(const descent *work, const pair_cell *cell, uint32_t relation)
{
    for (size_t i = 0; i < cell->count; i++)
        if (!work->settled[cell->members[i].example] &&
            nm_example_has(member(work, cell, i), relation))
            return true;
    return false;
}

static bool gets_right(descent *work, const nm_pair_example *example)
{
    return nm_example_has(example,
                          nm_ruling_relation(nm_rules_apply(work->rules, example->modifier,
                                                            example->head, &work->scratch)));
}

/* A rule may be overruled, or tie with others, so being right is not enough. */
static long gain_of_last_rule(descent *work, const pair_cell *cell)
{
    long gain = 0;
    for (size_t i = 0; i < cell->count; i++) {
        work->would_be_settled[i] = gets_right(work, member(work, cell, i));
        gain += work->would_be_settled[i] - work->settled[cell->members[i].example];
    }
    return gain;
}

static bool try_pair(descent *work, const pair_cell *cell)
{
    bool exception =
        work->uniformity.exceptions && nm_is_alone(cell->modifier) && nm_is_alone(cell->head);
    if ((cell->count < work->uniformity.support && !exception) ||
        nm_rules_find(work->rules, cell->modifier, cell->head))
        return true;
    double purity = work->uniformity.purity - 1e-9;
    nm_rule rule = majority_rule(work, cell);
    if (rule.right < purity * rule.seen || !would_settle_more(work, cell, rule.relation) ||
        purity_by_head(work, cell, rule.relation) < purity || too_general(work, cell, HEAD) ||
        too_general(work, cell, MODIFIER))
        return true;
    if (!nm_rules_add(work->rules, rule))
        return false;
    if (gain_of_last_rule(work, cell) > 0)
        for (size_t i = 0; i < cell->count; i++)
            work->settled[cell->members[i].example] = work->would_be_settled[i];
    else
        nm_rules_remove_last(work->rules);
    return !work->scratch.failed;
}

static bool descend_head(descent *work, const placing *members, size_t count, placings *heads)
{
    bool open = false, ok = true;
    for (size_t i = 0; i < count; i++)
        open |= !work->settled[members[i].example];
    if (!open || (count < work->uniformity.support && !work->uniformity.exceptions))
        return true;
    heads->count = 0;
    for (size_t i = 0; ok && i < count; i++)
        ok = place(work, members[i].example, HEAD, heads);
    if (ok && heads->count)
        qsort(heads->items, heads->count, sizeof *heads->items, compare_placings);
    for (size_t start = 0; ok && start < heads->count;) {
        pair_cell cell = {members->category, heads->items[start].category, &heads->items[start],
                          run_length(heads, start)};
        ok = try_pair(work, &cell);
        start += cell.count;
    }
    return ok;
}

static bool descend_modifier(descent *work, size_t count, const nomina_monitor *monitor,
                             nomina_error *error)
{
    placings modifiers = {0}, heads = {0};
    bool ok = true;
    for (uint32_t i = 0; ok && i < count; i++) {
        work->settled[i] = gets_right(work, &work->examples[i]);
        ok = place(work, i, MODIFIER, &modifiers) || nm_no_memory(error);
    }
    if (ok && modifiers.count)
        qsort(modifiers.items, modifiers.count, sizeof *modifiers.items, compare_placings);
    for (size_t start = 0; ok && start < modifiers.count;) {
        size_t length = run_length(&modifiers, start);
        ok = (descend_head(work, &modifiers.items[start], length, &heads) || nm_no_memory(error)) &&
             nm_progress(monitor, "descending", start, modifiers.count, error);
        start += length;
    }
    nm_array_free(&modifiers);
    nm_array_free(&heads);
    return ok;
}

bool nm_descend(nm_rules *rules, const nm_pair_example *examples, size_t count,
                nm_uniformity uniformity, const nomina_monitor *monitor, nomina_error *error)
{
    descent work = {rules,
                    examples,
                    uniformity,
                    .settled = calloc(count + 1, sizeof(bool)),
                    .would_be_settled = calloc(count + 1, sizeof(bool)),
                    .votes = calloc(rules->relations.strings.count + 1, sizeof(uint32_t))};
    bool ok = work.settled && work.would_be_settled && work.votes &&
                      categorise_examples(&work, count, MODIFIER) &&
                      categorise_examples(&work, count, HEAD)
                  ? descend_modifier(&work, count, monitor, error)
                  : nm_no_memory(error);
    nm_lists_free(&work.categories[MODIFIER]);
    nm_lists_free(&work.categories[HEAD]);
    nm_rule_scratch_free(&work.scratch);
    free(work.settled);
    free(work.would_be_settled);
    free(work.votes);
    return ok;
}
