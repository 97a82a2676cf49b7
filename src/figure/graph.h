/* A picture of a graph. Each vertex gets its place once, so that nothing moves between steps. */
#ifndef FIGURE_GRAPH_H
#define FIGURE_GRAPH_H

#include <string.h>

#include "figure/ink.h"
#include "input/graph/graph.h"

typedef struct {
    Point *places; /* by vertex; all different, from 0,0 to `extent` */
    Point extent;
    bool is_fine;  /* no two vertices are lattice neighbours, so the lattice may be squeezed */
    bool has_bend; /* the one edge that slants goes round the free top left corner instead */
    bool is_given; /* by the user, on a lattice so fine that only proportions count */
    Point gap;     /* if so: any two vertices are at least so far apart across, or else down */
} GraphLayout;

/* As the user placed it; a named graph as in the books; any other with few crossings. */
GraphLayout graph_lay_out(const Graph *graph, Arena *arena);

GraphLayout graph_lay_out_as_given(const Coordinates *at, size_t count, Arena *arena);

/* Row by row, every other one from the right, so that neighbours stay neighbours. */
static inline Point snake_place(int index, int columns)
{
    const int row = index / columns;
    return (Point){row % 2 ? columns - 1 - index % columns : index % columns, row};
}

/* How far `point` is below the line, in rows, times the columns from `from` to `to`. */
static inline int offset_from_line(Point from, Point to, Point point)
{
    return (point.y - from.y) * (to.x - from.x) - (to.y - from.y) * (point.x - from.x);
}

/* The one from a to b, and the one from c to d. To touch is not to cross. */
static inline bool edges_cross(Point a, Point b, Point c, Point d)
{
    return offset_from_line(a, b, c) * offset_from_line(a, b, d) < 0 &&
           offset_from_line(c, d, a) * offset_from_line(c, d, b) < 0;
}

typedef struct {
    Label label; /* comes filled in with the vertex's name */
    Ink ink;
    Label badge; /* who stands here: drawn next to the vertex */
    Ink badge_ink;
    bool is_hidden;
} VertexLook;

typedef struct {
    Pen pen;
    Label label;    /* a weight */
    bool is_tagged; /* the label is solid */
    bool is_hidden;
} EdgeLook;

/* More edges than these are a crowd. */
enum { MOST_PLAIN_EDGES = 80, MOST_WEIGHTED_EDGES = 30 };

typedef struct {
    const Graph *graph;
    const GraphLayout *layout;
    const void *context;
    void (*describe_vertex)(const void *context, Vertex vertex, VertexLook *look);
    void (*describe_edge)(const void *context, size_t edge, EdgeLook *look);
    int label_width; /* the widest that a vertex's label ever gets */
    int edge_room;   /* the columns that a level edge needs for its label or arrow; may be 0 */
    int note_width;  /* of a label that is no weight, and that an edge has only at times */
    Vertex focus;
    bool is_crowded;  /* its edges cannot all have a place that stays from step to step */
    bool has_weights; /* an upright edge then needs a row for its weight and one for its arrow */
    bool is_layered;  /* every edge points right, and runs from the side of a label to the next */
} GraphPicture;

static inline int weight_width(const Graph *graph, const Edge *edge)
{
    return (int)strlen(label_decimal(edge->weight, graph->places).text);
}

VertexLook graph_vertex_look(const GraphPicture *picture, Vertex vertex);
EdgeLook graph_edge_look(const GraphPicture *picture, size_t edge);

#endif
