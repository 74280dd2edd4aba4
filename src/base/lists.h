/* A list of ids for each of a range of owners: a concept's parents, a word's senses. */
#ifndef NM_BASE_LISTS_H
#define NM_BASE_LISTS_H

#include "base/array.h"
#include "base/model.h"

typedef struct nm_ids {
    const uint32_t *items;
    uint32_t count;
} nm_ids;

/* A read-only view. A zeroed one is empty. */
typedef struct nm_lists {
    const uint32_t *starts; /* one more than there are owners */
    const uint32_t *items;
    uint32_t owner_count, item_count;
} nm_lists;

/* Empty for an owner out of range, NM_NONE included. `items - lists->items` indexes any array
 * that runs parallel to the items. */
static inline nm_ids nm_lists_get(const nm_lists *lists, uint32_t owner)
{
    if (owner >= lists->owner_count)
        return (nm_ids){lists->items, 0};
    return (nm_ids){lists->items + lists->starts[owner],
                    lists->starts[owner + 1] - lists->starts[owner]};
}

typedef struct nm_membership {
    uint32_t owner, item;
} nm_membership;
typedef NM_ARRAY(nm_membership) nm_memberships;

/* Groups the items by owner, in the order given, repeats included. False when memory runs out. */
bool nm_lists_build(nm_lists *lists, const nm_memberships *memberships, uint32_t owner_count);
/* Only for lists that were built, not loaded. */
void nm_lists_free(nm_lists *lists);

/* Refuses lists with an item of `item_bound` or more; NM_NONE skips that check. */
bool nm_lists_load(nm_lists *lists, const nm_model *model, const char *prefix, const char *name,
                   uint32_t item_bound, nomina_error *error);
void nm_lists_save(const nm_lists *lists, nm_model_writer *writer, const char *prefix,
                   const char *name);

#endif
