#include "lessons/winlose/picture.h"

#include <stdlib.h>

/* Past these sizes the rows are simply filled from the top. */
enum { CAREFUL_POSITIONS = 60, CAREFUL_MOVES = 200 };
enum { COST_OF_CROSSING = 3, COST_OF_COVERING = 20, COST_OF_SHARING = 1 << 20 };

typedef struct {
    const WinloseInput *input;
    Point *places;
    size_t placed; /* how far along the input's order */
} Plan;

/* All that a move can pass lies in later layers, and has its place already. */
static int cost_of_move(const Plan *plan, Point from, Point to)
{
    int cost = abs(from.y - to.y);
    for (size_t i = 0; i < plan->placed; i++) {
        const Vertex other = plan->input->order[i];
        const Point place = plan->places[other];
        const Options options = plan->input->options[other];
        if (place.x > from.x && place.x < to.x &&
            2 * abs(offset_from_line(from, to, place)) < to.x - from.x)
            cost += COST_OF_COVERING;
        for (size_t j = 0; j < options.count; j++)
            cost += COST_OF_CROSSING * edges_cross(from, to, place, plan->places[options.to[j]]);
    }
    return cost;
}

static int cost_of_place(const Plan *plan, Point place)
{
    const Options options = plan->input->options[plan->input->order[plan->placed]];
    int cost = 0;
    for (size_t i = 0; i < plan->placed; i++) {
        const Point other = plan->places[plan->input->order[i]];
        cost += other.x == place.x && other.y == place.y ? COST_OF_SHARING : 0;
    }
    for (size_t i = 0; i < options.count; i++)
        cost += cost_of_move(plan, place, plan->places[options.to[i]]);
    return cost;
}

/* The row nearest to the middle wins a tie. */
static int best_row(const Plan *plan, int column, int rows)
{
    int best = 0;
    int64_t least = INT64_MAX;
    for (int row = 0; row < rows; row++) {
        const int64_t cost =
            (int64_t)cost_of_place(plan, (Point){column, row}) * rows + abs(2 * row - (rows - 1));
        if (cost < least) {
            least = cost;
            best = row;
        }
    }
    return best;
}

const void *winlose_lay_out(const void *given, Arena *arena)
{
    const WinloseInput *input = given;
    if (winlose_is_pile(input))
        return NULL;
    GraphLayout *layout = NEW(arena, GraphLayout, 1);
    if (input->graph.at) {
        *layout = graph_lay_out(&input->graph, arena);
        return layout;
    }
    const size_t count = input->graph.vertices.count;
    const int last_column = input->layers[input->start];
    Plan plan = {input, .places = NEW(arena, Point, count)};
    int *filled = NEW(arena, int, (size_t)last_column + 1);
    int rows = 3;
    for (Vertex position = 0; position < count; position++) {
        const int column = last_column - input->layers[position];
        plan.places[position] = (Point){column, filled[column]++};
        rows = max_int(rows, filled[column] + 1);
    }

    const bool is_small = count <= CAREFUL_POSITIONS && input->graph.edge_count <= CAREFUL_MOVES;
    for (; plan.placed < count; plan.placed++) {
        Point *place = &plan.places[input->order[plan.placed]];
        /* A zigzag keeps a move that skips one layer from running through it. */
        place->y = is_small ? best_row(&plan, place->x, rows) : place->y + place->x % 2;
    }

    int top = rows;
    int bottom = 0;
    for (Vertex position = 0; position < count; position++) {
        top = min_int(top, plan.places[position].y);
        bottom = max_int(bottom, plan.places[position].y);
    }
    for (Vertex position = 0; position < count; position++)
        plan.places[position].y -= top;
    *layout = (GraphLayout){plan.places, .extent = {last_column, bottom - top}};
    return layout;
}
