/* Numbers strings from 0, so that each needs to be written only once. */
#ifndef UI_EXPORT_POOL_H
#define UI_EXPORT_POOL_H

#include "base/arena.h"

/* Empty when all but the arena is zero. */
typedef struct {
    Arena *arena;
    const char **strings;
    size_t count;
    size_t *slots; /* a hash table of 1 + a string's number */
    size_t slot_count;
} Pool;

size_t pool_number(Pool *pool, const char *string);

#endif
