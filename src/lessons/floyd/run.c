/* Sets up the frame and starts the algorithm, for the lesson and for its sheet. */
#include "lessons/floyd/recorder.h"

void floyd_run(Trace *trace, const void *input)
{
    const Graph *graph = input;
    const size_t size = graph->vertices.count;
    DistanceTable *table = trace_frame(trace, sizeof *table + size * size * sizeof(Distance));
    table->size = (Vertex)size;
    shortest_distances(&(Recorder){trace, table}, graph, NEW(trace->arena, Row, size));
}
