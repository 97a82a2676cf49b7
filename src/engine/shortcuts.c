#include "engine/trace.h"

#include <stdlib.h>
#include <string.h>

void shortcuts_add(Shortcuts *shortcuts, Shortcut call, size_t summary_size)
{
    Arena *arena = &shortcuts->arena;
    call.summary = memcpy(arena_alloc(arena, 1, summary_size), call.summary, summary_size);
    APPEND(arena, shortcuts->items, shortcuts->count, call);
}

static int compare_first_steps(const void *left, const void *right)
{
    const Shortcut *a = left;
    const Shortcut *b = right;
    return (a->first > b->first) - (a->first < b->first);
}

void shortcuts_sort(Shortcuts *shortcuts)
{
    if (shortcuts->count > 0)
        qsort(shortcuts->items, shortcuts->count, sizeof(Shortcut), compare_first_steps);
}

const Shortcut *shortcuts_find(const Shortcuts *shortcuts, int64_t first_step)
{
    if (shortcuts->count == 0)
        return NULL;
    return bsearch(&(Shortcut){.first = first_step}, shortcuts->items, shortcuts->count,
                   sizeof(Shortcut), compare_first_steps);
}

void shortcuts_free(Shortcuts *shortcuts)
{
    arena_free(&shortcuts->arena);
    *shortcuts = (Shortcuts){0};
}
