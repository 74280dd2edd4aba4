/* Memory that is given back all at once. A zeroed arena is empty. */
#ifndef NM_BASE_ARENA_H
#define NM_BASE_ARENA_H

#include "base/error.h"
#include "base/text.h"

typedef struct nm_arena {
    struct nm_arena_block *block;
    size_t used;
    bool failed; /* an allocation has failed since the last reset */
} nm_arena;

/* Zeroed and aligned for any type; NULL when memory runs out. */
void *nm_arena_allocate(nm_arena *arena, size_t count, size_t item_size);
#define nm_arena_new(arena, type, count) ((type *)nm_arena_allocate(arena, count, sizeof(type)))

/* Both put a NUL after the text, and give the absent text when memory runs out. */
nomina_text nm_arena_copy(nm_arena *arena, nomina_text text);
nomina_text nm_arena_format(nm_arena *arena, const char *format, ...) NM_PRINTF(2, 3);

/* Empties the arena but keeps its largest block for reuse. */
void nm_arena_reset(nm_arena *arena);
void nm_arena_free(nm_arena *arena);

#endif
