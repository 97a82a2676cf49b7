/* What the terminal and the figure both show of a forest, and in which ink. */
#ifndef LESSONS_SPANNING_MARKS_H
#define LESSONS_SPANNING_MARKS_H

#include "lessons/spanning/spanning.h"

typedef struct {
    const Graph *graph;
    const Forest *forest;
    SpanningKind kind;
    int newcomer, leaving; /* each may be NO_EDGE */
    Cycle cycle;           /* empty unless it is lit */
    bool is_on_cycle[SPANNING_MAX_VERTICES];
} ForestMarks;

ForestMarks spanning_marks(const Moment *moment);

/* An edge that the step is about is tagged. One still to come is hidden after step 0. */
EdgeLook spanning_edge_look(const ForestMarks *marks, int edge);
void spanning_mark_vertex(const ForestMarks *marks, Vertex vertex, VertexLook *look);

/* What the edge adds to the weight of the forest, or else why it adds nothing. */
Label spanning_share(const ForestMarks *marks, int edge);

#endif
