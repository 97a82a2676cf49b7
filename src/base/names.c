#include "base/names.h"

#include <string.h>

/* The slot that holds the key, or the empty one where it belongs. The hash is FNV-1a. */
static size_t *find_slot(const Names *names, Span key)
{
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < key.length; i++)
        hash = (hash ^ (unsigned char)key.start[i]) * 16777619U;

    for (;; hash++) {
        size_t *slot = &names->slots[hash & (names->slot_count - 1)];
        if (*slot == 0)
            return slot;
        const char *held = names->keys[*slot - 1];
        if (strncmp(held, key.start, key.length) == 0 && held[key.length] == '\0')
            return slot;
    }
}

size_t names_find(const Names *names, Span name)
{
    NormalText room;
    const size_t slot = names->count > 0 ? *find_slot(names, span_composed(name, &room)) : 0;
    return slot > 0 ? slot - 1 : NAME_UNKNOWN;
}

size_t names_add(Names *names, Arena *arena, Span name)
{
    if (2 * names->count >= names->slot_count) {
        names->slot_count = max_size(32, 4 * names->slot_count);
        names->slots = NEW(arena, size_t, names->slot_count);
        for (size_t i = 0; i < names->count; i++)
            *find_slot(names, span_of(names->keys[i])) = i + 1;
    }
    NormalText room;
    const Span key = span_composed(name, &room);
    size_t *slot = find_slot(names, key);
    if (*slot == 0) {
        const char *item = span_copy(arena, name);
        names->keys = arena_grow(arena, names->keys, names->count, sizeof *names->keys);
        names->keys[names->count] = key.start == name.start ? item : span_copy(arena, key);
        APPEND(arena, names->items, names->count, item);
        *slot = names->count;
    }
    return *slot - 1;
}
