/* Gives each vertex a place on a small lattice, once, so that nothing moves between steps. */
#ifndef UI_WIDGETS_GRAPH_LAYOUT_H
#define UI_WIDGETS_GRAPH_LAYOUT_H

#include "input/graph.h"
#include "ui/widgets/lattice.h"

typedef struct {
    Point *places; /* by vertex; all different, from 0,0 to `extent` */
    Point extent;
    bool is_fine;  /* no two vertices are lattice neighbours, so the lattice may be squeezed */
    bool has_bend; /* the one edge that slants goes round the free top left corner instead */
} GraphLayout;

/* A named graph is laid out as in the books; any other with short edges and few crossings. */
GraphLayout graph_lay_out(const Graph *graph, Arena *arena);

#endif
