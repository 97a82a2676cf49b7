/* Draws a laid-out graph, stretched over its area; one that is too large follows the focus. */
#ifndef UI_WIDGETS_GRAPH_H
#define UI_WIDGETS_GRAPH_H

#include "figure/graph.h"
#include "ui/canvas/lines.h"

/* The least area in which nothing scrolls. */
Size graph_least_size(const GraphPicture *picture);

void graph_draw(Area area, const GraphPicture *picture);

#endif
