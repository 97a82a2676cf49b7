/* Searches for a good drawing of an arbitrary graph. The same graph always gets the same one. */
#ifndef UI_WIDGETS_GRAPH_UNTANGLE_H
#define UI_WIDGETS_GRAPH_UNTANGLE_H

#include "input/graph.h"
#include "ui/canvas/canvas.h"

/* Gives each vertex its own point of the lattice, which must have enough of them. */
void graph_untangle(const Graph *graph, Size lattice, Point *places);

#endif
