/* Another program, used as a filter. No shell comes between. */
#ifndef BASE_TOOL_H
#define BASE_TOOL_H

#include "base/poll.h"
#include "base/text.h"

typedef struct {
    const char *package;          /* Debian's, for the message when it is missing */
    const char *const *arguments; /* the program first, and NULL last */
    int most_seconds, most_megabytes;
} Tool;

/* Fails with the first line of the tool's own complaint, or when it takes or writes too much. */
bool tool_run(const Tool *tool, Span input, Poll poll, Arena *arena, Span *output, Error *error);

#endif
