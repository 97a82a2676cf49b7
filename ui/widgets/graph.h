/* Pictures of graphs. Each vertex gets its place once, so that nothing moves between steps. */
#ifndef UI_WIDGETS_GRAPH_H
#define UI_WIDGETS_GRAPH_H

#include <string.h>

#include "input/graph/graph.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/lines.h"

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

/* Draws a laid-out graph, stretched over its area; one that is too large follows the focus. */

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
    bool is_tagged; /* the label is solid, with the marks of draw_tag() */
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

/* The least area in which nothing scrolls. */
Size graph_least_size(const GraphPicture *picture);

void graph_draw(Area area, const GraphPicture *picture);

/* What the pictures of weighted graphs share: room for the weights, and when to leave edges out. */

typedef struct {
    GraphLayout layout;
    int name_width, weight_width; /* of the widest */
    bool is_crowded;              /* all its edges at once would be a blot */
} WeightedLayout;

/* From a Graph to its WeightedLayout, as a View arranges it. */
const void *weighted_lay_out(const void *input, Arena *arena);

/*
 * Fixed places for a graph that is still being typed: the vertices sit down in the order of their
 * arrival. Too many for that keep `layout`.
 */
enum { SEATS_IN_RING = 6 };
WeightedLayout seating_lay_out(const Graph *graph, WeightedLayout layout, Arena *arena);

/* The caller adds the context, the two descriptions and the focus. */
GraphPicture weighted_picture(const Graph *graph, const WeightedLayout *layout);

/* Joins neighbours on the lattice, so that it can be drawn even in a crowd. */
bool weighted_edge_is_short(const WeightedLayout *layout, const Edge *edge);

/* Edges that follow one another from `start`. A vertex may come twice. */
typedef struct {
    Vertex start;
    int *edges;
    int count;
    int focus; /* the index of the one to keep in view */
    const char *name;
} Walk;

/* The graph; but if it is crowded and larger than the area, only the walk, unless that is empty. */
void weighted_draw(Area area, const GraphPicture *picture, const WeightedLayout *layout,
                   const Walk *walk);

/* The picture before the first edge; `consequence` ends its caption. */
void weighted_draw_awaited(Area area, const char *consequence);

#endif
