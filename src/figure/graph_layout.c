#include "figure/graph.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"

static const Point petersen[] = {
    {6, 0}, {12, 4}, {10, 12}, {2, 12}, {0, 4}, {6, 3}, {9, 5}, {8, 9}, {4, 9}, {3, 5},
};

static const Point dodecahedron[] = {
    {6, 0},  {12, 4}, {11, 12}, {1, 12}, {0, 4}, {6, 2}, {9, 3}, {10, 5}, {10, 8}, {8, 10},
    {6, 10}, {4, 10}, {2, 8},   {2, 5},  {3, 3}, {7, 4}, {8, 7}, {6, 8},  {4, 7},  {5, 4},
};

enum { LONGEST_STRAIGHT_PATH = 8, MOST_ON_A_CIRCLE = 10 };

static int square_root_above(int number)
{
    int root = 1;
    while (root * root < number)
        root++;
    return root;
}

static void place_as_snake(Point *places, int count)
{
    const int columns = count <= LONGEST_STRAIGHT_PATH ? count : square_root_above(count);
    for (int v = 0; v < count; v++)
        places[v] = snake_place(v, columns);
}

static const Coordinates *place_on_circle(size_t count, Arena *arena)
{
    Coordinates *at = NEW(arena, Coordinates, count);
    for (size_t v = 0; v < count; v++) {
        const double angle = 2 * M_PI * (double)v / (double)count;
        at[v] = (Coordinates){sin(angle), -cos(angle)};
    }
    return at;
}

/* Clockwise round a rectangle; an odd cycle has no vertex in the first corner. */
static void place_as_ring(Point *places, int count)
{
    const int half = (count + 1) / 2;
    const int height = max_int(1, half * 2 / 5);
    const int width = half - height;
    Point at = {0, 0};
    for (int v = -(count % 2); v < count; v++) {
        if (v >= 0)
            places[v] = at;
        if (at.y == 0 && at.x < width)
            at.x++;
        else if (at.x == width && at.y < height)
            at.y++;
        else if (at.x > 0)
            at.x--;
        else
            at.y--;
    }
}

enum {
    COST_CROSSING = 14,
    COST_THROUGH_VERTEX = 90, /* such an edge would be read as two */
    COST_SLANT = 2,           /* level and upright edges are drawn with solid lines */
    FIRST_THRESHOLD = 24,
    MOST_EDGES_FOR_CROSSINGS = 120,
    WORK_LIMIT = 4000000, /* comparisons, so that a large graph opens without delay */
};

#define NOBODY UINT32_MAX

typedef struct {
    const Graph *graph;
    Point *places;
    bool minds_crossings;
} Drawing;

static bool passes_through(Point a, Point b, Point c)
{
    return offset_from_line(a, b, c) == 0 &&
           (a.x - c.x) * (b.x - c.x) + (a.y - c.y) * (b.y - c.y) < 0;
}

static int64_t edge_cost(const Drawing *drawing, Point a, Point b)
{
    const Graph *graph = drawing->graph;
    const Point *places = drawing->places;
    const int across = abs(a.x - b.x);
    const int down = abs(a.y - b.y);
    int64_t cost = 2 * across * across + 3 * down * down + (across && down ? COST_SLANT : 0);
    if (!drawing->minds_crossings)
        return cost;
    for (size_t v = 0; v < graph->vertices.count; v++)
        cost += passes_through(a, b, places[v]) ? COST_THROUGH_VERTEX : 0;
    for (const Edge *other = graph->edges; other < graph->edges + graph->edge_count; other++)
        cost += edges_cross(a, b, places[other->from], places[other->to]) ? COST_CROSSING : 0;
    return cost;
}

/* The part of the drawing's cost that depends on where v and w are. w may be NOBODY. */
static int64_t cost_around(const Drawing *drawing, Vertex v, Vertex w)
{
    const Graph *graph = drawing->graph;
    const Point *places = drawing->places;
    int64_t cost = 0;
    for (size_t i = 0; i < graph->edge_count; i++) {
        const Edge *edge = &graph->edges[i];
        const Point a = places[edge->from];
        const Point b = places[edge->to];
        if (edge->from == v || edge->to == v || edge->from == w || edge->to == w)
            cost += edge_cost(drawing, a, b);
        else if (passes_through(a, b, places[v]) ||
                 (w != NOBODY && passes_through(a, b, places[w])))
            cost += COST_THROUGH_VERTEX;
    }
    return cost;
}

/* Moves v to `place`, and whoever was there to where v was. */
static void exchange(Point *places, Vertex v, Vertex displaced, Point place)
{
    if (displaced != NOBODY)
        places[displaced] = places[v];
    places[v] = place;
}

static Vertex vertex_at(const Drawing *drawing, Point place)
{
    for (Vertex v = 0; v < drawing->graph->vertices.count; v++)
        if (drawing->places[v].x == place.x && drawing->places[v].y == place.y)
            return v;
    return NOBODY;
}

/* The names tend to be in reading order, so the first goes to the top left. */
static void turn_to_reading_order(Size lattice, Point *places, size_t count)
{
    Point sum = {0, 0};
    for (size_t v = 0; v < count; v++)
        sum = (Point){sum.x + places[v].x - places[0].x, sum.y + places[v].y - places[0].y};
    for (size_t v = 0; v < count; v++)
        places[v] = (Point){sum.x < 0 ? lattice.width - 1 - places[v].x : places[v].x,
                            sum.y < 0 ? lattice.height - 1 - places[v].y : places[v].y};
}

/*
 * Threshold accepting: move a vertex, or swap two, and keep the change unless it makes the drawing
 * worse by more than a threshold that sinks to nothing. The same graph always gets the same one.
 */
static void untangle(const Graph *graph, Size lattice, Point *places)
{
    const int64_t vertices = max_int64(1, (int64_t)graph->vertices.count);
    const int64_t edges = (int64_t)graph->edge_count;
    const Drawing drawing = {graph, places, edges <= MOST_EDGES_FOR_CROSSINGS};
    for (int v = 0; v < vertices; v++)
        places[v] = snake_place(v, lattice.width);

    const int64_t work_per_try =
        (vertices + edges) * (drawing.minds_crossings ? 1 + 2 * edges / vertices : 1);
    const int64_t tries = min_int64(6 * vertices * vertices * vertices, WORK_LIMIT / work_per_try);
    Random random = {1};
    for (int64_t left = tries; left > 0; left--) {
        const Vertex v = (Vertex)random_index(&random, graph->vertices.count);
        const Point from = places[v];
        Point to;
        to.x = (int)random_between(&random, max_int(0, from.x - 3),
                                   min_int(lattice.width - 1, from.x + 3));
        to.y = (int)random_between(&random, max_int(0, from.y - 2),
                                   min_int(lattice.height - 1, from.y + 2));
        const Vertex displaced = vertex_at(&drawing, to);
        const int64_t before = cost_around(&drawing, v, displaced);
        exchange(places, v, displaced, to);
        if (cost_around(&drawing, v, displaced) - before >= FIRST_THRESHOLD * left / tries)
            exchange(places, v, displaced, from);
    }
    turn_to_reading_order(lattice, places, graph->vertices.count);
}

static void move_to_origin(GraphLayout *layout, size_t count)
{
    Point least = layout->places[0];
    for (size_t v = 0; v < count; v++)
        least =
            (Point){min_int(least.x, layout->places[v].x), min_int(least.y, layout->places[v].y)};
    for (size_t v = 0; v < count; v++) {
        Point *place = &layout->places[v];
        *place = (Point){place->x - least.x, place->y - least.y};
        layout->extent =
            (Point){max_int(layout->extent.x, place->x), max_int(layout->extent.y, place->y)};
    }
}

GraphLayout graph_lay_out(const Graph *graph, Arena *arena)
{
    if (graph->at)
        return graph_lay_out_as_given(graph->at, graph->vertices.count, arena);
    const size_t count = graph->vertices.count;
    if (graph->shape == SHAPE_COMPLETE && count > 4 && count <= MOST_ON_A_CIRCLE)
        return graph_lay_out_as_given(place_on_circle(count, arena), count, arena);
    GraphLayout layout = {.places = NEW(arena, Point, count)};
    switch (graph->shape) {
    case SHAPE_PATH:
        place_as_snake(layout.places, (int)count);
        break;
    case SHAPE_CYCLE:
        place_as_ring(layout.places, (int)count);
        layout.has_bend = count % 2 == 1;
        break;
    case SHAPE_GRID:
        for (size_t v = 0; v < count; v++)
            layout.places[v] = (Point){(int)(v % graph->columns), (int)(v / graph->columns)};
        break;
    case SHAPE_PETERSEN:
    case SHAPE_DODECAHEDRON:
        memcpy(layout.places, graph->shape == SHAPE_PETERSEN ? petersen : dodecahedron,
               count * sizeof(Point));
        layout.is_fine = true;
        break;
    case SHAPE_COMPLETE:
    case SHAPE_FREE: {
        const int rows = square_root_above((int)count);
        untangle(graph, (Size){rows + 2, rows + (count > 9 && count <= 16)}, layout.places);
        break;
    }
    }
    move_to_origin(&layout, count);
    return layout;
}
