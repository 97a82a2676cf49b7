/* What stands in each cell of a graph's picture while the ways of its edges are planned. */
#ifndef UI_WIDGETS_GRAPH_FLOOR_H
#define UI_WIDGETS_GRAPH_FLOOR_H

#include "base/text.h"
#include "ui/canvas/lines.h"

/* The columns that a weight keeps free on each side, for the marks of a tag. */
enum { WEIGHT_FRINGE = 2 };

typedef struct {
    size_t edge;
    Rect from, to;   /* the boxes of its vertices */
    Point ends[2];   /* where it begins and ends; a detour finds its own, inside the boxes */
    int label_width; /* or 0 */
    bool needs_label, needs_arrow;
    bool may_be_straight;
    bool is_stairs;    /* as a detour, it keeps close to the straight line between its ends */
    bool ends_in_port; /* straight, it shares its last cell and its arrow with all that end there */

    /* What wiring finds. */
    Point *cells; /* outside the two boxes, in order; none if there is no way */
    size_t length;
    bool is_detour; /* it goes from cell to cell, level or upright, and not straight */
    bool has_label;
    Point label, arrow;
    Rune arrow_rune;
} Wire;

enum { RUNS_LEVEL = 1, RUNS_UPRIGHT = 2, RUNS_ASLANT = 4 };

typedef struct {
    uint16_t wires; /* how many pass */
    uint8_t runs;   /* and how */
    bool is_vertex;
    bool has_weight, has_arrow;
} Tile;

/* The part of a picture in which edges are planned. */
typedef struct {
    Rect bounds;
    Tile *tiles;
    Arena *arena;
    size_t crossings; /* the cells in which a wire meets an earlier one */
} Floor;

static inline bool rect_holds(Rect rect, Point point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

/* NULL outside the floor. */
static inline Tile *floor_tile(const Floor *floor, Point point)
{
    const Rect bounds = floor->bounds;
    if (!rect_holds(bounds, point))
        return NULL;
    return &floor->tiles[(point.y - bounds.y) * bounds.width + point.x - bounds.x];
}

Floor floor_new(Rect bounds, Arena *arena);
void floor_add_vertex(Floor *floor, Rect box);

/* Counts the wire in on its cells, or out again. */
void floor_add_wire(Floor *floor, const Wire *wire);
void floor_lift_wire(Floor *floor, const Wire *wire);

/* Whether the wire's weight could be centred here without touching anything but that wire. */
bool floor_takes_label(const Floor *floor, const Wire *wire, Point middle);

/* The cheapest way round all that is there, with room for the weight. False if there is none. */
bool find_detour(const Floor *floor, Wire *wire);

/*
 * A picture must show the graph that was given and no other. So an edge passes through no third
 * vertex, shares no stretch with another edge, and has its weight and its arrow on cells of its
 * own. It is straight if it can be, else a detour, else it gets no cells. Earlier wires go first.
 */
void wire_up(Floor *floor, Wire *wires, size_t count);

#endif
