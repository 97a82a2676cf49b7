/* A hash table of positions, which forgets nothing. */
#ifndef SEARCH_TABLE_ENTRIES_H
#define SEARCH_TABLE_ENTRIES_H

#include "search/rules.h"

/* At 16 bytes each, these fit 128 MB, and 192 MB while the table grows. */
enum { MOST_ENTRIES = 7000000 };

typedef struct {
    uint64_t key;
    int32_t value;
    unsigned is_used : 1;
    unsigned bound : 2;
    unsigned record : 29; /* while somebody watches: the number of its Record */
} Entry;

/* Zeroed, it is empty. */
typedef struct {
    Entry *slots;
    size_t count, capacity;
} Entries;

/* The key's entry, or the unused slot where it would go. The table must have grown once. */
Entry *entries_find(const Entries *entries, uint64_t key);

static inline bool entries_are_crowded(const Entries *entries)
{
    return 8 * entries->count >= 7 * entries->capacity;
}

void entries_grow(Entries *entries, Arena *arena);

/* The table must not be crowded. */
void entries_put(Entries *entries, Entry entry);

static inline Bound bound_in(Score value, Score alpha, Score beta)
{
    return value <= alpha ? BOUND_AT_MOST : value >= beta ? BOUND_AT_LEAST : BOUND_EXACT;
}

static inline bool settles(Entry known, Score alpha, Score beta)
{
    return known.is_used &&
           (known.bound == BOUND_EXACT || known.bound == bound_in(known.value, alpha, beta));
}

#endif
