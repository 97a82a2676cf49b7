/* What the terminal and the figure both show of a row, and in which ink. */
#ifndef LESSONS_INSERTION_MARKS_H
#define LESSONS_INSERTION_MARKS_H

#include "lessons/insertion/insertion.h"

/* Taken from the whole input, so that no bar changes its size when another arrives. */
typedef struct {
    int64_t low, high; /* 0 lies between them, and they differ */
    int value_width;
    bool has_repeats;
} Scale;

/* From the values to their Scale. */
const void *insertion_scale(const void *input, Arena *arena);

/* Which of its equals the value is, from 1 in the order of arrival; 0 if it has none so far. */
int insertion_order_among_equals(const Moment *moment, int place);

Ink insertion_value_ink(const Moment *moment, int place);

/* What the step says of the newcomer: "8 > 3: swapped". */
Label insertion_verdict(const Moment *moment);

#endif
