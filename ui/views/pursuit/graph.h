/* The graph, with the players on it. */
#ifndef UI_VIEWS_PURSUIT_GRAPH_H
#define UI_VIEWS_PURSUIT_GRAPH_H

#include "ui/views/pursuit/shown_step.h"
#include "ui/widgets/graph.h"

GraphPicture pursuit_graph(const ShownStep *shown, const GraphLayout *layout);

#endif
