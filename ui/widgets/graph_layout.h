/* Gives each vertex a place on a small lattice, once, so that nothing moves between steps. */
#ifndef UI_WIDGETS_GRAPH_LAYOUT_H
#define UI_WIDGETS_GRAPH_LAYOUT_H

#include "input/graph.h"
#include "ui/canvas/canvas.h"

typedef struct {
    Point *places; /* by vertex; all different, from 0,0 to `extent` */
    Point extent;
    bool is_fine;  /* no two vertices are lattice neighbours, so the lattice may be squeezed */
    bool has_bend; /* the one edge that slants goes round the free top left corner instead */
} GraphLayout;

/* A named graph is laid out as in the books; any other with short edges and few crossings. */
GraphLayout graph_lay_out(const Graph *graph, Arena *arena);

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

#endif
