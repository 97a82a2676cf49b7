/* The long calls of a finished run, with what each came to, so that a later pass can skip them. */
#ifndef ENGINE_SHORTCUTS_H
#define ENGINE_SHORTCUTS_H

#include "base/arena.h"

typedef struct {
    int64_t first, last; /* its steps */
    const void *summary; /* the recorder's own */
} Shortcut;

/* Zeroed, it knows of no call. */
typedef struct {
    Arena arena;
    Shortcut *items;
    size_t count;
} Shortcuts;

/* Keeps a copy of the summary. */
void shortcuts_add(Shortcuts *shortcuts, Shortcut call, size_t summary_size);

/* Calls are added as they end, and must be sorted before they can be found. */
void shortcuts_sort(Shortcuts *shortcuts);
const Shortcut *shortcuts_find(const Shortcuts *shortcuts, int64_t first_step);

void shortcuts_free(Shortcuts *shortcuts);

#endif
