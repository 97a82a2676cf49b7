/* Sets up the frame and starts the algorithm, for the lesson and for its sheet. */
#include "lessons/spanning/recorder.h"

void spanning_run(Trace *trace, const void *input)
{
    const Graph *graph = input;
    Forest *forest = trace_frame(trace, sizeof *forest + graph->vertices.count * sizeof(int));
    lightest_forest(&(Recorder){trace, forest, graph}, graph, forest->up);
}
