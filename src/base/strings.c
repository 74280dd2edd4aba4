#include "base/strings.h"

/* The slot that holds `text`, or the free one where it belongs. The probes are counted because a
 * damaged index may have neither. */
static size_t slot_of(const nm_strings *strings, nomina_text text)
{
    size_t mask = strings->slot_count - 1, at = nm_text_hash(text) & mask;
    for (size_t probes = 0; probes < strings->slot_count; probes++, at = (at + 1) & mask) {
        uint32_t id = strings->slots[at];
        if (id == NM_NONE || nm_text_equal(nm_strings_get(strings, id), text))
            return at;
    }
    return SIZE_MAX;
}

uint32_t nm_strings_find(const nm_strings *strings, nomina_text text)
{
    size_t at = strings->slot_count ? slot_of(strings, text) : SIZE_MAX;
    return at != SIZE_MAX && strings->slots[at] < strings->count ? strings->slots[at] : NM_NONE;
}

bool nm_strings_load(nm_strings *strings, const nm_model *model, const char *prefix,
                     const char *name, nomina_error *error)
{
    size_t count;
    *strings = (nm_strings){0};
    if (!(strings->bytes =
              nm_model_array(model, 1, &strings->byte_count, error, "%s%s.bytes", prefix, name)) ||
        !(strings->ends = nm_model_array(model, 4, &count, error, "%s%s.ends", prefix, name)) ||
        !(strings->slots =
              nm_model_array(model, 4, &strings->slot_count, error, "%s%s.slots", prefix, name)))
        return false;
    if (count >= NM_NONE || strings->slot_count & (strings->slot_count - 1) ||
        (strings->byte_count && strings->bytes[strings->byte_count - 1]))
        return nm_model_damaged(model, name, error);
    strings->count = (uint32_t)count;
    return true;
}

void nm_strings_save(const nm_strings *strings, nm_model_writer *writer, const char *prefix,
                     const char *name)
{
    nm_model_add(writer, strings->bytes, strings->byte_count, "%s%s.bytes", prefix, name);
    nm_model_add(writer, strings->ends, strings->count * sizeof(uint32_t), "%s%s.ends", prefix,
                 name);
    nm_model_add(writer, strings->slots, strings->slot_count * sizeof(uint32_t), "%s%s.slots",
                 prefix, name);
}

uint32_t nm_interner_append(nm_interner *interner, nomina_text text)
{
    nm_strings *strings = &interner->strings;
    bool fits = interner->bytes.length + text.length < UINT32_MAX &&
                nm_buffer_reserve(&interner->bytes, text.length + 1) &&
                nm_array_reserve(&interner->ends, interner->ends.count + 1);
    if (fits) {
        nm_buffer_add(&interner->bytes, text);
        nm_buffer_add_char(&interner->bytes, '\0');
        interner->ends.items[interner->ends.count++] = (uint32_t)interner->bytes.length;
    }
    strings->bytes = interner->bytes.data;
    strings->byte_count = interner->bytes.length;
    strings->ends = interner->ends.items;
    return fits ? strings->count++ : NM_NONE;
}

static bool grow_index(nm_interner *interner)
{
    nm_strings *strings = &interner->strings;
    size_t slot_count = strings->slot_count ? 2 * strings->slot_count : 64;
    uint32_t *slots = reallocarray(NULL, slot_count, sizeof *slots);
    if (!slots)
        return false;
    memset(slots, 0xFF, slot_count * sizeof *slots);
    free(interner->slots);
    strings->slots = interner->slots = slots;
    strings->slot_count = slot_count;
    for (uint32_t id = 0; id < strings->count; id++)
        slots[slot_of(strings, nm_strings_get(strings, id))] = id;
    return true;
}

uint32_t nm_intern(nm_interner *interner, nomina_text text)
{
    if (interner->strings.count >= interner->strings.slot_count / 8 * 5 && !grow_index(interner))
        return NM_NONE;
    uint32_t *slot = &interner->slots[slot_of(&interner->strings, text)];
    if (*slot == NM_NONE)
        *slot = nm_interner_append(interner, text);
    return *slot;
}

void nm_interner_free(nm_interner *interner)
{
    nm_buffer_free(&interner->bytes);
    nm_array_free(&interner->ends);
    free(interner->slots);
    *interner = (nm_interner){0};
}
