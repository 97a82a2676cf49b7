/* Sets up the frame and starts the algorithm, for the lesson and for its sheet. */
#include <string.h>

#include "lessons/insertion/recorder.h"

void insertion_run(Trace *trace, const void *input)
{
    const Numbers *values = input;
    SortedRow *row = trace_frame(trace, sizeof *row + values->count * sizeof *row->arrivals);
    row->sorted = NEW(trace->arena, int64_t, values->count);
    memcpy(row->sorted, values->items, values->count * sizeof *row->sorted);
    insertion_sort(&(Recorder){trace, row}, row->sorted, (int)values->count);
}
