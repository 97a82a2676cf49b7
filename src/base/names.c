#include "base/names.h"

#include <string.h>

/* The slot that holds the name, or the empty one where it belongs. The hash is FNV-1a. */
static size_t *find_slot(const Names *names, Span name)
{
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < name.length; i++)
        hash = (hash ^ (unsigned char)name.start[i]) * 16777619U;

    for (;; hash++) {
        size_t *slot = &names->slots[hash & (names->slot_count - 1)];
        if (*slot == 0)
            return slot;
        const char *item = names->items[*slot - 1];
        if (strncmp(item, name.start, name.length) == 0 && item[name.length] == '\0')
            return slot;
    }
}

size_t names_find(const Names *names, Span name)
{
    const size_t slot = names->count > 0 ? *find_slot(names, name) : 0;
    return slot > 0 ? slot - 1 : NAME_UNKNOWN;
}

size_t names_add(Names *names, Arena *arena, Span name)
{
    if (2 * names->count >= names->slot_count) {
        names->slot_count = max_size(32, 4 * names->slot_count);
        names->slots = NEW(arena, size_t, names->slot_count);
        for (size_t i = 0; i < names->count; i++)
            *find_slot(names, span_of(names->items[i])) = i + 1;
    }
    size_t *slot = find_slot(names, name);
    if (*slot == 0) {
        APPEND(arena, names->items, names->count, span_copy(arena, name));
        *slot = names->count;
    }
    return *slot - 1;
}
