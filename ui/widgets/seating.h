/* Fixed places for the vertices of a graph that is still being typed. */
#ifndef UI_WIDGETS_SEATING_H
#define UI_WIDGETS_SEATING_H

#include "ui/widgets/weighted_graph.h"

enum { SEATS_IN_RING = 6 };

/* The vertices sit down in the order of their arrival. Too many for that keep `layout`. */
WeightedLayout seating_lay_out(const Graph *graph, WeightedLayout layout, Arena *arena);

#endif
