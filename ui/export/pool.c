#include "ui/export/pool.h"

#include <string.h>

/* FNV-1a */
static uint32_t hash(const char *string)
{
    uint32_t value = 2166136261U;
    for (; *string; string++)
        value = (value ^ (unsigned char)*string) * 16777619U;
    return value;
}

static size_t *find_slot(const Pool *pool, const char *string)
{
    size_t at = hash(string) % pool->slot_count;
    while (pool->slots[at] && strcmp(pool->strings[pool->slots[at] - 1], string) != 0)
        at = (at + 1) % pool->slot_count;
    return &pool->slots[at];
}

static void grow(Pool *pool)
{
    pool->slot_count = 4 * pool->count + 1;
    pool->slots = NEW(pool->arena, size_t, pool->slot_count);
    for (size_t i = 0; i < pool->count; i++)
        *find_slot(pool, pool->strings[i]) = i + 1;
}

size_t pool_number(Pool *pool, const char *string)
{
    if (2 * pool->count >= pool->slot_count)
        grow(pool);
    size_t *slot = find_slot(pool, string);
    if (!*slot) {
        APPEND(pool->arena, pool->strings, pool->count,
               arena_string(pool->arena, string, strlen(string)));
        *slot = pool->count;
    }
    return *slot - 1;
}
