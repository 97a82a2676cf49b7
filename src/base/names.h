/* Numbers names in the order of their first mention, and finds them again by hashing. */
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

#endif
