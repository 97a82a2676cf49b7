/* Names: numbered in the order of their first mention, found by hashing, and misspelt. */
#ifndef BASE_NAMES_H
#define BASE_NAMES_H

#include "base/text.h"

#define NAME_UNKNOWN SIZE_MAX

/* A zeroed Names is empty. */
typedef struct {
    const char **items; /* as first written: composing may lengthen a name, or put a ; in it */
    size_t count;
    const char **keys; /* composed, so that é is one name however it is encoded */
    size_t *slots;     /* an item's index + 1, or 0 */
    size_t slot_count;
} Names;

/* The name's index, or NAME_UNKNOWN. */
size_t names_find(const Names *names, Span name);

/* The name's index; a new name gets the next one. */
size_t names_add(Names *names, Arena *arena, Span name);

/* Finds the name that a misspelt word was most likely meant to be. */

/* Start with just `word`, then offer every name that would have been right. */
typedef struct {
    Span word;
    const char *nearest;
    size_t distance;
} Spelling;

void spelling_offer(Spelling *spelling, const char *name);

/* " (did you mean queens?)", or nothing when no name came near. */
Label spelling_hint(const Spelling *spelling);

#endif
