#include "ui/widgets/seating.h"

#include <string.h>

/* A square, then its two sides, so that no edge passes through a vertex; the corners last. */
static const Point seats[] = {
    {1, 0}, {2, 0}, {2, 2}, {1, 2}, {0, 1}, {3, 1}, {0, 2}, {0, 0}, {3, 0}, {3, 2},
};

WeightedLayout seating_lay_out(const Graph *graph, WeightedLayout layout, Arena *arena)
{
    if (graph->vertices.count > COUNT_OF(seats))
        return layout;
    layout.layout = (GraphLayout){NEW(arena, Point, COUNT_OF(seats)), .extent = {3, 2}};
    memcpy(layout.layout.places, seats, sizeof seats);
    layout.weight_width = max_int(layout.weight_width, 2);
    return layout;
}
