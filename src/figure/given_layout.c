/* A layout from the places that the user gave. */
#include "figure/graph.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

/* Fine enough for any terminal, and a multiple of the sides of small grids. */
enum { RESOLUTION = 240 };

static Coordinates least_of(const Coordinates *at, size_t count, double sign)
{
    Coordinates least = at[0];
    for (size_t v = 0; v < count; v++) {
        least.x = sign * at[v].x < sign * least.x ? at[v].x : least.x;
        least.y = sign * at[v].y < sign * least.y ? at[v].y : least.y;
    }
    return least;
}

static bool is_taken(const Point *places, size_t count, Point place)
{
    for (size_t v = 0; v < count; v++)
        if (places[v].x == place.x && places[v].y == place.y)
            return true;
    return false;
}

/* The least distance across between two vertices that are less than `rows` apart in height. */
static int gap_across(const GraphLayout *layout, size_t count, int rows)
{
    int gap = RESOLUTION;
    for (const Point *a = layout->places; a < layout->places + count; a++)
        for (const Point *b = layout->places; b < a; b++)
            if (abs(a->y - b->y) < rows)
                gap = min_int(gap, abs(a->x - b->x));
    return gap;
}

/* Of the ways to keep all vertices apart, the one that comes nearest to fitting a projector. */
static Point choose_gap(const GraphLayout *layout, size_t count)
{
    enum { COLUMNS = 5, ROWS = 4 }; /* of vertices, that a projector has room for */
    Point best = {1, 1};
    double least = RESOLUTION;
    for (int rows = 1; rows <= RESOLUTION; rows++) {
        const int down = RESOLUTION / rows;
        const int across = down != RESOLUTION / (rows + 1) ? gap_across(layout, count, down) : 0;
        const double wide = across ? (double)layout->extent.x / across / COLUMNS : RESOLUTION;
        const double high = (double)layout->extent.y / down / ROWS;
        if (fmax(wide, high) < least) {
            least = fmax(wide, high);
            best = (Point){across, down};
        }
    }
    return best;
}

GraphLayout graph_lay_out_as_given(const Coordinates *at, size_t count, Arena *arena)
{
    const Coordinates least = least_of(at, count, 1);
    const Coordinates most = least_of(at, count, -1);
    const Coordinates size = {most.x - least.x, most.y - least.y};
    const double side = fmax(fmax(size.x, size.y), DBL_MIN);

    GraphLayout layout = {NEW(arena, Point, count), .is_given = true};
    for (size_t v = 0; v < count; v++) {
        Point place = {(int)lround((at[v].x - least.x) / side * RESOLUTION),
                       (int)lround((at[v].y - least.y) / side * RESOLUTION)};
        while (is_taken(layout.places, v, place))
            place.x++;
        layout.places[v] = place;
        layout.extent =
            (Point){max_int(layout.extent.x, place.x), max_int(layout.extent.y, place.y)};
    }
    layout.gap = choose_gap(&layout, count);
    return layout;
}
