#include "base/arena.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/language.h"

/* Under AddressSanitizer every piece is a block of its own, so that overruns are caught. */
#ifndef __has_feature
#define __has_feature(feature) 0
#endif
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
enum { BLOCK_SIZE = 0 };
#else
enum { BLOCK_SIZE = 32 * 1024 };
#endif

enum { FIRST_CAPACITY = 8 };

typedef struct Block {
    struct Block *next;
    size_t used, size;
    _Alignas(max_align_t) unsigned char bytes[];
} Block;

_Noreturn static void out_of_memory(const Arena *arena)
{
    if (arena->escape.leave)
        arena->escape.leave(arena->escape.context);
    fprintf(stderr, "algostep: %s\n", _("out of memory"));
    exit(EXIT_FAILURE);
}

void *allocate_or_exit(size_t size)
{
    void *memory = malloc(size);
    if (!memory)
        out_of_memory(&(Arena){0});
    return memory;
}

static Block *add_block(const Arena *arena, Block **place, size_t size)
{
    Block *block = calloc(1, sizeof *block + size);
    if (!block)
        out_of_memory(arena);
    block->next = *place;
    block->size = size;
    *place = block;
    return block;
}

void *arena_alloc(Arena *arena, size_t count, size_t size)
{
    if (size != 0 && count > SIZE_MAX / 2 / size)
        out_of_memory(arena);
    const size_t alignment = _Alignof(max_align_t);
    const size_t bytes = (count * size + alignment - 1) / alignment * alignment;

    Block *block = arena->blocks;
    if (block && bytes > BLOCK_SIZE) /* it goes behind the first, which may still have room */
        block = add_block(arena, &block->next, bytes);
    else if (!block || bytes > block->size - block->used)
        block = add_block(arena, &arena->blocks, max_size(bytes, BLOCK_SIZE));
    block->used += bytes;
    arena->size += bytes;
    return block->bytes + block->used - bytes;
}

void arena_free(Arena *arena)
{
    arena->size = 0;
    while (arena->blocks) {
        Block *block = arena->blocks;
        arena->blocks = block->next;
        free(block);
    }
}

char *arena_string(Arena *arena, const char *chars, size_t length)
{
    return memcpy(NEW(arena, char, length + 1), chars, length);
}

void *arena_grow(Arena *arena, void *items, size_t count, size_t size)
{
    if (!items)
        return arena_alloc(arena, FIRST_CAPACITY, size);
    const bool is_full = count >= FIRST_CAPACITY && (count & (count - 1)) == 0;
    return is_full ? memcpy(arena_alloc(arena, 2 * count, size), items, count * size) : items;
}
