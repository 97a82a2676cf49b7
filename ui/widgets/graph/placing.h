/* Where a graph's vertices stand in an area, and the ways of the edges between them. */
#ifndef UI_WIDGETS_GRAPH_PLACING_H
#define UI_WIDGETS_GRAPH_PLACING_H

#include "ui/widgets/graph.h"
#include "ui/widgets/graph/floor.h"

typedef struct {
    const GraphPicture *picture;
    Area area;   /* the whole picture, of which the window shows a part */
    Size spread; /* from the first lattice point to the last */
    Point margin;
    bool is_boxed;
    bool may_slant;
    size_t slanted; /* edges; if there is one, all are drawn in dots, so that they look alike */

    Wire *wires; /* of the edges that come near the window */
    size_t wire_count, crossings;
    size_t unwired; /* edges that get no cells, with or without a Wire */
} Placing;

Placing graph_place(Area window, const GraphPicture *picture);

Point placing_middle(const Placing *placing, Vertex vertex);
bool placing_is_near(const Placing *placing, Point point);

#endif
