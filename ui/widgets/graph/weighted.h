/* What the pictures of weighted graphs share: room for the weights, and when to leave edges out. */
#ifndef UI_WIDGETS_GRAPH_WEIGHTED_H
#define UI_WIDGETS_GRAPH_WEIGHTED_H

#include "ui/widgets/graph.h"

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
    int focus;           /* the index of the one to keep in view */
    const char *caption; /* for when nothing else is drawn */
} Walk;

/* The graph; but if it is crowded and larger than the area, only the walk, unless that is empty. */
void weighted_draw(Area area, const GraphPicture *picture, const WeightedLayout *layout,
                   const Walk *walk);

/* The picture before the first edge; the caption has two lines. */
void weighted_draw_awaited(Area area, const char *caption);

#endif
