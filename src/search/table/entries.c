#include "search/table/entries.h"

enum { FIRST_CAPACITY = 1024 };

Entry *entries_find(const Entries *entries, uint64_t key)
{
    const size_t last = entries->capacity - 1;
    size_t slot = (size_t)((key ^ key >> 29) * UINT64_C(0x9E3779B97F4A7C15) >> 32) & last;
    while (entries->slots[slot].is_used && entries->slots[slot].key != key)
        slot = (slot + 1) & last;
    return &entries->slots[slot];
}

void entries_grow(Entries *entries, Arena *arena)
{
    const Entries old = *entries;
    entries->capacity = max_size(FIRST_CAPACITY, 2 * old.capacity);
    entries->slots = NEW(arena, Entry, entries->capacity);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].is_used)
            *entries_find(entries, old.slots[i].key) = old.slots[i];
}

void entries_put(Entries *entries, Entry entry)
{
    Entry *slot = entries_find(entries, entry.key);
    entries->count += !slot->is_used;
    *slot = entry;
}
