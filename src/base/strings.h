/* Numbered strings: built in memory by an interner, read from it or from a model. */
#ifndef NM_BASE_STRINGS_H
#define NM_BASE_STRINGS_H

#include "base/array.h"
#include "base/buffer.h"
#include "base/model.h"

/* A read-only view. A zeroed one is empty. */
typedef struct nm_strings {
    const char *bytes;
    const uint32_t *ends;  /* just past each string's NUL */
    const uint32_t *slots; /* a hash index of ids; NULL if the strings were only appended */
    size_t byte_count, slot_count;
    uint32_t count;
} nm_strings;

/* Followed by a NUL. An id out of range, NM_NONE included, gives the empty text. */
static inline nomina_text nm_strings_get(const nm_strings *strings, uint32_t id)
{
    if (id >= strings->count)
        return NM_TEXT("");
    uint32_t start = id ? strings->ends[id - 1] : 0, end = strings->ends[id];
    if (start >= end || end > strings->byte_count)
        return NM_TEXT("");
    return (nomina_text){strings->bytes + start, end - start - 1};
}

/* The id of `text`, or NM_NONE. */
uint32_t nm_strings_find(const nm_strings *strings, nomina_text text);

/* The sections are called `prefix` + `name` + ".bytes" and so on. */
bool nm_strings_load(nm_strings *strings, const nm_model *model, const char *prefix,
                     const char *name, nomina_error *error);
void nm_strings_save(const nm_strings *strings, nm_model_writer *writer, const char *prefix,
                     const char *name);

/* A zeroed interner is empty. */
typedef struct nm_interner {
    nm_strings strings; /* what has been added; texts from it last until the next addition */
    nm_buffer bytes;
    nm_id_array ends;
    uint32_t *slots;
} nm_interner;

/* The id of `text`, new or old, counting from 0; NM_NONE when memory runs out. */
uint32_t nm_intern(nm_interner *interner, nomina_text text);
/* Always a new id, for strings that repeat and are never searched. Do not mix with nm_intern. */
uint32_t nm_interner_append(nm_interner *interner, nomina_text text);
void nm_interner_free(nm_interner *interner);

#endif
