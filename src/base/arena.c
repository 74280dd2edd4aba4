#include "base/arena.h"

#include <stdalign.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/array.h"

enum { SMALLEST_BLOCK = 16 << 10, LARGEST_BLOCK = 8 << 20 };

struct nm_arena_block {
    struct nm_arena_block *previous;
    size_t size;
    alignas(max_align_t) char bytes[];
};

static char *take(nm_arena *arena, size_t size, size_t alignment)
{
    size_t start = (arena->used + alignment - 1) & ~(alignment - 1);
    struct nm_arena_block *block = arena->block;
    if (!block || start > block->size || size > block->size - start) {
        size_t usual = block ? NM_MIN(2 * block->size, (size_t)LARGEST_BLOCK) : SMALLEST_BLOCK;
        block = size < SIZE_MAX / 2 ? malloc(sizeof *block + NM_MAX(size, usual)) : NULL;
        if (!block) {
            arena->failed = true;
            return NULL;
        }
        *block = (struct nm_arena_block){arena->block, NM_MAX(size, usual)};
        arena->block = block;
        start = 0;
    }
    arena->used = start + size;
    return block->bytes + start;
}

void *nm_arena_allocate(nm_arena *arena, size_t count, size_t item_size)
{
    size_t size;
    if (__builtin_mul_overflow(count, item_size, &size))
        size = SIZE_MAX;
    char *bytes = take(arena, size, alignof(max_align_t));
    return bytes ? memset(bytes, 0, size) : NULL;
}

nomina_text nm_arena_copy(nm_arena *arena, nomina_text text)
{
    char *copy = text.data ? take(arena, text.length + 1, 1) : NULL;
    if (!copy)
        return NM_NO_TEXT;
    memcpy(copy, text.data, text.length);
    copy[text.length] = '\0';
    return (nomina_text){copy, text.length};
}

nomina_text nm_arena_format(nm_arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *text = length < 0 ? NULL : take(arena, (size_t)length + 1, 1);
    if (!text)
        return NM_NO_TEXT;
    va_start(arguments, format);
    vsnprintf(text, (size_t)length + 1, format, arguments);
    va_end(arguments);
    return (nomina_text){text, (size_t)length};
}

static void free_blocks(struct nm_arena_block *block)
{
    while (block) {
        struct nm_arena_block *previous = block->previous;
        free(block);
        block = previous;
    }
}

void nm_arena_reset(nm_arena *arena)
{
    if (arena->block) {
        free_blocks(arena->block->previous);
        arena->block->previous = NULL;
    }
    arena->used = 0;
    arena->failed = false;
}

void nm_arena_free(nm_arena *arena)
{
    free_blocks(arena->block);
    *arena = (nm_arena){0};
}
