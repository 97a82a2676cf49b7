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

/* An edge that the step is about is tagged. One that is still to come is hidden. */
EdgeLook spanning_edge_look(const ForestMarks *marks, int edge);
void spanning_mark_vertex(const ForestMarks *marks, Vertex vertex, VertexLook *look);

/* The edges whose weights are worth comparing. */
typedef struct {
    int edges[SPANNING_MAX_VERTICES];
    int count;
    int focus; /* the index of the one to keep in view */
} EdgeList;

/* The cycle while it is lit; otherwise the forest and what has just changed, as they arrived. */
EdgeList spanning_list_edges(const ForestMarks *marks);

#endif
