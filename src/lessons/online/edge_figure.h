/* What the lessons that are fed with edges share on paper. */
#ifndef LESSONS_ONLINE_EDGE_FIGURE_H
#define LESSONS_ONLINE_EDGE_FIGURE_H

#include "figure/figure.h"

/* From a Graph to its GraphLayout. */
const void *edge_figure_arrange(const void *input, Arena *arena);

/* The whole graph with its weights, all plain, for the caller to describe otherwise. */
GraphPicture edge_figure_graph(const Graph *graph, const GraphLayout *layout);

/* Its name, with its weight if another edge has that name too. It looks at every edge. */
Label edge_figure_name(const Graph *graph, int edge);

/* Whether a question about the whole run can be answered from the screen, in a minute or two. */
bool edge_figure_fits_screen(const Graph *graph);

/* Fails, with advice, if the graph has no edges or is larger than this. */
bool edge_figure_fits_sheet(const Graph *graph, size_t most_vertices, size_t most_edges,
                            Error *error);

#endif
