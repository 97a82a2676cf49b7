/* Insertion sort as values arrive: each newcomer moves down the sorted row to its place. */
#ifndef LESSONS_INSERTION_INSERTION_H
#define LESSONS_INSERTION_INSERTION_H

#include "engine/tutor.h"
#include "figure/figure.h"

/* The input is the values, as Numbers. */
enum { INSERTION_MAX_VALUES = 5000 };

typedef enum {
    INSERTION_START,
    INSERTION_ARRIVE,
    INSERTION_COMPARE, /* with its left neighbour; nothing has moved yet */
    INSERTION_SWAP,
    INSERTION_SETTLE,
    INSERTION_DONE, /* the input has ended */
} InsertionKind;

typedef struct {
    int count; /* of the values that have arrived */
    int place; /* of the latest, from 0 */
    int64_t comparisons, swaps;
    int64_t *sorted;     /* the algorithm's own row, which only the last step may read */
    uint16_t arrivals[]; /* by place: which of the input's values stands there */
} SortedRow;

static inline int64_t insertion_value(const SortedRow *row, const Numbers *values, int place)
{
    return values->items[row->arrivals[place]];
}

/* A value keeps its subject wherever it moves. */
static inline Subject insertion_subject(const SortedRow *row, int place)
{
    return (Subject)row->arrivals[place] + 1;
}

void insertion_run(Trace *trace, const void *input);
void insertion_state_problem(const void *input, Text *text);
void insertion_narrate(const Moment *moment, Text *text);
void insertion_measure(const Moment *moment, Gauges *gauges);
bool insertion_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error);
extern const Tutor insertion_tutor;
extern const Illustrator insertion_illustrator;

#endif
