#include "lessons/insertion/state.h"

/* The newcomer changes places with its left neighbour. */
static void swap_left(SortedRow *row)
{
    const uint16_t newcomer = row->arrivals[row->place];
    row->arrivals[row->place] = row->arrivals[row->place - 1];
    row->arrivals[--row->place] = newcomer;
    row->swaps++;
}

void insertion_run(Trace *trace, const void *problem)
{
    const Numbers *values = problem;
    SortedRow *row = trace_frame(trace, sizeof *row + values->count * sizeof *row->arrivals);
    step(trace, INSERTION_START, NO_SUBJECT);

    for (uint16_t next = 0; next < values->count; next++) {
        row->place = row->count++;
        row->arrivals[row->place] = next;
        const Subject newcomer = insertion_subject(row, row->place);
        step(trace, INSERTION_ARRIVE, newcomer);

        trace_enter(trace);
        while (row->place > 0) {
            row->comparisons++;
            step(trace, INSERTION_COMPARE, newcomer);
            if (insertion_value(row, values, row->place - 1) <= values->items[next])
                break;
            swap_left(row);
            step(trace, INSERTION_SWAP, newcomer);
        }
        step(trace, INSERTION_SETTLE, newcomer);
        trace_leave(trace);
    }
    step(trace, INSERTION_DONE, NO_SUBJECT);
}
