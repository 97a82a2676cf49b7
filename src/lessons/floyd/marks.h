/* What the terminal and the figure both show of the distances, and in which ink. */
#ifndef LESSONS_FLOYD_MARKS_H
#define LESSONS_FLOYD_MARKS_H

#include "lessons/floyd/floyd.h"

typedef struct {
    const Graph *graph;
    const DistanceTable *table;
    FloydKind kind;
    bool has_edge, has_pair;
    Vertex row, column; /* of the cell in question */
    int *route;         /* the edges of the way in question, from `row` on */
    int route_length;
    int route_focus;   /* where on it the new edge is, or 0 */
    bool *is_on_route; /* by edge */
} DistanceMarks;

DistanceMarks floyd_marks(const Moment *moment, Arena *arena);

/* Room for the longest distance that these edges could make. */
int floyd_distance_width(const Graph *graph);

/* An edge of the route is tagged. One still to come is hidden after step 0. */
EdgeLook floyd_edge_look(const DistanceMarks *marks, int edge);

/* For a GraphPicture and a Matrix whose context is the marks. */
void floyd_describe_vertex(const void *context, Vertex vertex, VertexLook *look);
MatrixCell floyd_describe_cell(const void *context, int row, int column);
Label floyd_vertex_label(const void *context, int vertex);

/* A number with its name above it, and the sign that follows it. */
typedef struct {
    Label name, value;
    Ink ink;
    const char *sign;
} Term;

typedef struct {
    Term terms[5];
    size_t count;
} Inequality;

/* What a step that has an edge compares: the weight or the offer, and the distance so far. */
Inequality floyd_inequality(const DistanceMarks *marks);

#endif
