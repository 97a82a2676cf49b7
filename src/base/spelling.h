/* Finds the name that a misspelt word was most likely meant to be. */
#ifndef BASE_SPELLING_H
#define BASE_SPELLING_H

#include "base/text.h"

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
