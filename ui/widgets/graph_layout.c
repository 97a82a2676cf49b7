#include "ui/widgets/graph_layout.h"

#include <string.h>

#include "ui/widgets/graph_untangle.h"

static const Point petersen[] = {
    {6, 0}, {12, 4}, {10, 12}, {2, 12}, {0, 4}, {6, 3}, {9, 5}, {8, 9}, {4, 9}, {3, 5},
};

static const Point dodecahedron[] = {
    {6, 0},  {12, 4}, {10, 12}, {2, 12}, {0, 4}, {6, 2}, {9, 3}, {10, 5}, {10, 8}, {8, 10},
    {6, 10}, {4, 10}, {2, 8},   {2, 5},  {3, 3}, {7, 4}, {8, 7}, {6, 8},  {4, 7},  {5, 4},
};

enum { LONGEST_STRAIGHT_PATH = 8 };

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
    const size_t count = graph->vertices.count;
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
        graph_untangle(graph, (Size){rows + 2, rows + (count > 9 && count <= 16)}, layout.places);
        break;
    }
    }
    move_to_origin(&layout, count);
    return layout;
}
