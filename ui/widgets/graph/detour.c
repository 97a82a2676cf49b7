/* A* over the cells of the floor, in level and upright runs. It crosses other edges squarely. */
#include "ui/widgets/graph/floor.h"

#include <stdlib.h>

enum {
    COST_LEVEL = 2,
    COST_UPRIGHT = 4, /* a cell is twice as high as it is wide */
    COST_TURN = 12,
    COST_STAIR = 5,
    COST_CROSSING = 16,
    COST_BY_VERTEX = 4,
    COST_BY_WIRE = 8,    /* two upright lines side by side read as one */
    COST_OFF_MIDDLE = 3, /* for each column between a port and the middle of its vertex */
    ROAM_X = 16,         /* how far it may stray from the two vertices */
    ROAM_Y = 7,
    HEADINGS = 4,
};

static const Point headings[HEADINGS] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

/* A cell, with the way in which it was reached. */
typedef struct Visit {
    Point cell;
    int heading;
    bool has_room; /* for the weight, somewhere on the way here */
    int cost;
    const struct Visit *before;
} Visit;

typedef struct {
    const Visit *visit;
    int estimate;
} Candidate;

typedef struct {
    const Floor *floor;
    const Wire *wire;
    Rect bounds;
    int *costs; /* by state: the least so far, plus 1; or 0 */
    Candidate *heap;
    size_t count;
    Arena arena;
} Maze;

static Point moved(Point cell, int heading, int cells)
{
    return (Point){cell.x + cells * headings[heading].x, cell.y + cells * headings[heading].y};
}

static bool is_level(int heading)
{
    return headings[heading].y == 0;
}

static int *best_cost(const Maze *maze, const Visit *visit)
{
    const Rect bounds = maze->bounds;
    const int cell = (visit->cell.y - bounds.y) * bounds.width + visit->cell.x - bounds.x;
    return &maze->costs[(cell * HEADINGS + visit->heading) * 2 + visit->has_room];
}

static int least_cost_to(Rect box, Point cell)
{
    return COST_LEVEL * max_int(0, max_int(box.x - cell.x, cell.x - box.x - box.width + 1) - 1) +
           COST_UPRIGHT * max_int(0, max_int(box.y - cell.y, cell.y - box.y - box.height + 1) - 1);
}

static void offer(Maze *maze, Visit visit)
{
    int *best = best_cost(maze, &visit);
    if (*best != 0 && *best <= visit.cost + 1)
        return;
    *best = visit.cost + 1;
    Visit *kept = NEW(&maze->arena, Visit, 1);
    *kept = visit;
    const Candidate candidate = {kept, visit.cost + least_cost_to(maze->wire->to, visit.cell)};
    size_t at = maze->count++;
    for (; at > 0 && maze->heap[(at - 1) / 2].estimate > candidate.estimate; at = (at - 1) / 2)
        maze->heap[at] = maze->heap[(at - 1) / 2];
    maze->heap[at] = candidate;
}

static const Visit *take_cheapest(Maze *maze)
{
    const Visit *cheapest = maze->heap[0].visit;
    const Candidate last = maze->heap[--maze->count];
    size_t at = 0;
    for (size_t child; (child = 2 * at + 1) < maze->count; at = child) {
        child +=
            child + 1 < maze->count && maze->heap[child + 1].estimate < maze->heap[child].estimate;
        if (last.estimate <= maze->heap[child].estimate)
            break;
        maze->heap[at] = maze->heap[child];
    }
    maze->heap[at] = last;
    return cheapest;
}

/* NULL where no edge may pass. */
static const Tile *open_tile(const Maze *maze, Point cell)
{
    const Tile *tile = rect_holds(maze->bounds, cell) ? floor_tile(maze->floor, cell) : NULL;
    if (!tile || tile->is_vertex || tile->has_arrow)
        return NULL;
    for (int x = cell.x - 1; x <= cell.x + 1; x++) { /* a tag would hide it */
        const Tile *near = floor_tile(maze->floor, (Point){x, cell.y});
        if (near && near->has_weight)
            return NULL;
    }
    return tile;
}

static bool is_vacant(const Maze *maze, Point cell)
{
    const Tile *tile = open_tile(maze, cell);
    return tile && tile->wires == 0;
}

/* Whether an edge can meet the box in this cell of its border, coming in along `heading`. */
static bool is_port(Rect box, Point cell, int heading)
{
    if (!rect_holds(box, cell))
        return false;
    if (is_level(heading))
        return cell.y == box.y + box.height / 2;
    return box.height == 1 || (cell.x > box.x && cell.x < box.x + box.width - 1);
}

static int port_cost(Rect box, Point cell, int heading)
{
    return is_level(heading) ? 0 : COST_OFF_MIDDLE * abs(cell.x - (box.x + box.width / 2));
}

static void leave_box(Maze *maze)
{
    const Rect box = maze->wire->from;
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            for (int heading = 0; heading < HEADINGS; heading++) {
                const Point port = {x, y};
                const Point first = moved(port, heading, 1);
                if (is_port(box, port, heading) && is_vacant(maze, first))
                    offer(maze, (Visit){first, heading, !maze->wire->needs_label,
                                        port_cost(box, port, heading), NULL});
            }
}

/* From the straight line, in columns. */
static int straying(const Maze *maze, Point cell)
{
    const Point from = maze->wire->ends[0];
    const Point to = maze->wire->ends[1];
    const int across = to.x - from.x;
    const int down = 2 * (to.y - from.y);
    const int length = max_int(abs(across), abs(down)) + min_int(abs(across), abs(down)) / 2;
    return abs((cell.x - from.x) * down - 2 * (cell.y - from.y) * across) / max_int(1, length);
}

static int cost_of_entering(const Maze *maze, Point cell, int heading)
{
    int cost = is_level(heading) ? COST_LEVEL : COST_UPRIGHT;
    for (int side = 0; side < HEADINGS; side++) {
        const Tile *near = floor_tile(maze->floor, moved(cell, side, 1));
        cost += near && near->is_vertex ? COST_BY_VERTEX : 0;
        cost += near && near->wires > 0 && is_level(side) && !is_level(heading) ? COST_BY_WIRE : 0;
    }
    if (maze->wire->is_stairs)
        cost += straying(maze, cell) / (is_level(heading) ? 2 : 1);
    return cost + COST_CROSSING * floor_tile(maze->floor, cell)->wires;
}

static void step_on(Maze *maze, const Visit *from, int heading, int cost)
{
    const Point cell = moved(from->cell, heading, 1);
    const Tile *next = open_tile(maze, cell);
    const uint8_t here = floor_tile(maze->floor, from->cell)->runs;
    const uint8_t along = is_level(heading) ? RUNS_LEVEL : RUNS_UPRIGHT;
    if (next && !(next->runs & (along | (here & RUNS_ASLANT))))
        offer(maze, (Visit){cell, heading, from->has_room,
                            cost + cost_of_entering(maze, cell, heading), from});
}

/* A run of vacant cells that can carry the weight. */
static void leap_on(Maze *maze, const Visit *from, int heading, int cost)
{
    const int width = maze->wire->label_width;
    const int run = is_level(heading) ? width + 2 : 2;
    for (int i = 1; i <= run; i++) {
        if (!is_vacant(maze, moved(from->cell, heading, i)))
            return;
        cost += cost_of_entering(maze, moved(from->cell, heading, i), heading);
    }
    if (floor_takes_label(maze->floor, maze->wire, moved(from->cell, heading, (run + 1) / 2)))
        offer(maze, (Visit){moved(from->cell, heading, run), heading, true, cost, from});
}

/* The heading by which the way can end from here, or -1. */
static int way_in(const Maze *maze, const Visit *visit)
{
    const bool is_loop =
        maze->wire->from.x == maze->wire->to.x && maze->wire->from.y == maze->wire->to.y;
    const bool may_end =
        visit->has_room && is_vacant(maze, visit->cell) && (visit->before || !is_loop);
    for (int heading = 0; heading < HEADINGS && may_end; heading++) {
        /* An arrow must point along its line. */
        const bool may_turn = heading == visit->heading || !maze->wire->needs_arrow;
        if (may_turn && is_port(maze->wire->to, moved(visit->cell, heading, 1), heading))
            return heading;
    }
    return -1;
}

static const Visit *search(Maze *maze, size_t capacity)
{
    while (maze->count > 0 && maze->count + 2 * HEADINGS < capacity) {
        const Visit *visit = take_cheapest(maze);
        if (*best_cost(maze, visit) != visit->cost + 1)
            continue;
        if (way_in(maze, visit) >= 0)
            return visit;
        for (int turn = -1; turn <= 1; turn++) {
            const int heading = (visit->heading + turn + HEADINGS) % HEADINGS;
            const int cost = visit->cost + (!turn                   ? 0
                                            : maze->wire->is_stairs ? COST_STAIR
                                                                    : COST_TURN);
            if (turn && !is_vacant(maze, visit->cell))
                continue;
            step_on(maze, visit, heading, cost);
            if (!visit->has_room)
                leap_on(maze, visit, heading, cost);
        }
    }
    return NULL;
}

static size_t cells_since_last(const Visit *visit)
{
    const Visit *before = visit->before;
    return before
               ? (size_t)(abs(visit->cell.x - before->cell.x) + abs(visit->cell.y - before->cell.y))
               : 1;
}

/* False if, to find room for its weight, the way has run over itself. */
static bool trace_back(const Maze *maze, const Visit *last, Wire *wire)
{
    size_t length = 0;
    for (const Visit *visit = last; visit; visit = visit->before)
        length += cells_since_last(visit);
    Point *cells = NEW(maze->floor->arena, Point, length);
    Point start = last->cell;
    size_t left = length;
    for (const Visit *visit = last; visit; visit = visit->before) {
        for (size_t i = 0; i < cells_since_last(visit); i++)
            cells[--left] = moved(visit->cell, visit->heading, -(int)i);
        start = moved(visit->cell, visit->heading, -1);
    }
    for (size_t i = 0; i < length; i++)
        for (size_t j = 0; j < i; j++)
            if (cells[i].x == cells[j].x && cells[i].y == cells[j].y)
                return false;
    wire->ends[1] = moved(last->cell, way_in(maze, last), 1);
    wire->ends[0] = start;
    wire->cells = cells;
    wire->length = length;
    wire->is_detour = true;
    return true;
}

static Rect roaming_bounds(const Floor *floor, Rect a, Rect b)
{
    const Rect all = floor->bounds;
    const int left = max_int(all.x, min_int(a.x, b.x) - ROAM_X);
    const int top = max_int(all.y, min_int(a.y, b.y) - ROAM_Y);
    const int right = min_int(all.x + all.width, max_int(a.x + a.width, b.x + b.width) + ROAM_X);
    const int bottom =
        min_int(all.y + all.height, max_int(a.y + a.height, b.y + b.height) + ROAM_Y);
    return (Rect){left, top, max_int(0, right - left), max_int(0, bottom - top)};
}

bool find_detour(const Floor *floor, Wire *wire)
{
    Maze maze = {floor, wire, .bounds = roaming_bounds(floor, wire->from, wire->to)};
    const size_t states = (size_t)maze.bounds.width * (size_t)maze.bounds.height * HEADINGS * 2;
    maze.costs = NEW(&maze.arena, int, states);
    maze.heap = NEW(&maze.arena, Candidate, states);
    leave_box(&maze);
    const Visit *last = search(&maze, states);
    const bool is_found = last && trace_back(&maze, last, wire);
    arena_free(&maze.arena);
    return is_found;
}
