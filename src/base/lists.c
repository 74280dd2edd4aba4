#include "base/lists.h"

bool nm_lists_build(nm_lists *lists, const nm_memberships *memberships, uint32_t owner_count)
{
    size_t count = memberships->count;
    uint32_t *starts = count < NM_NONE ? calloc((size_t)owner_count + 2 + count, 4) : NULL;
    if (!starts)
        return false;
    uint32_t *items = starts + owner_count + 2;
    for (size_t i = 0; i < count; i++)
        starts[memberships->items[i].owner + 2]++;
    for (uint32_t owner = 0; owner < owner_count; owner++)
        starts[owner + 2] += starts[owner + 1];
    for (size_t i = 0; i < count; i++)
        items[starts[memberships->items[i].owner + 1]++] = memberships->items[i].item;
    *lists = (nm_lists){starts, items, owner_count, (uint32_t)count};
    return true;
}

void nm_lists_free(nm_lists *lists)
{
    free((void *)lists->starts);
    *lists = (nm_lists){0};
}

static bool well_formed(const nm_lists *lists, uint32_t item_bound)
{
    uint32_t faults = lists->starts[lists->owner_count] > lists->item_count;
    for (size_t owner = 0; owner < lists->owner_count; owner++)
        faults |= lists->starts[owner] > lists->starts[owner + 1];
    if (item_bound != NM_NONE)
        for (size_t i = 0; i < lists->item_count; i++)
            faults |= lists->items[i] >= item_bound;
    return !faults;
}

bool nm_lists_load(nm_lists *lists, const nm_model *model, const char *prefix, const char *name,
                   uint32_t item_bound, nomina_error *error)
{
    size_t start_count, item_count;
    const uint32_t *starts, *items;
    if (!(starts = nm_model_array(model, 4, &start_count, error, "%s%s.starts", prefix, name)) ||
        !(items = nm_model_array(model, 4, &item_count, error, "%s%s.items", prefix, name)))
        return false;
    *lists = (nm_lists){starts, items, (uint32_t)start_count - 1, (uint32_t)item_count};
    if (start_count == 0 || start_count >= NM_NONE || item_count >= NM_NONE ||
        !well_formed(lists, item_bound))
        return nm_model_damaged(model, name, error);
    return true;
}

void nm_lists_save(const nm_lists *lists, nm_model_writer *writer, const char *prefix,
                   const char *name)
{
    nm_model_add(writer, lists->starts, ((size_t)lists->owner_count + 1) * 4, "%s%s.starts", prefix,
                 name);
    nm_model_add(writer, lists->items, (size_t)lists->item_count * 4, "%s%s.items", prefix, name);
}
