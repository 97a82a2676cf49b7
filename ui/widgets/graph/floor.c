#include "ui/widgets/graph/floor.h"

Floor floor_new(Rect bounds, Arena *arena)
{
    return (Floor){bounds, NEW(arena, Tile, (size_t)bounds.width * (size_t)bounds.height), arena,
                   0};
}

void floor_add_vertex(Floor *floor, Rect box)
{
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++) {
            Tile *tile = floor_tile(floor, (Point){x, y});
            if (tile)
                tile->is_vertex = true;
        }
}

static uint8_t run_between(Point a, Point b)
{
    return a.y == b.y ? RUNS_LEVEL : a.x == b.x ? RUNS_UPRIGHT : RUNS_ASLANT;
}

void floor_add_wire(Floor *floor, const Wire *wire)
{
    for (size_t i = 0; i < wire->length; i++) {
        const Point cell = wire->cells[i];
        Tile *tile = floor_tile(floor, cell);
        if (!tile)
            continue;
        floor->crossings += tile->wires++ > 0;
        if (wire->is_detour)
            tile->runs |=
                run_between(cell, i > 0 ? wire->cells[i - 1] : wire->ends[0]) |
                run_between(cell, i + 1 < wire->length ? wire->cells[i + 1] : wire->ends[1]);
        else
            tile->runs |= run_between(wire->ends[0], wire->ends[1]);
    }
}

/* Where another wire stays, so do the runs of both, which only makes a detour more careful. */
void floor_lift_wire(Floor *floor, const Wire *wire)
{
    for (size_t i = 0; i < wire->length; i++) {
        Tile *tile = floor_tile(floor, wire->cells[i]);
        if (tile && --tile->wires == 0)
            tile->runs = 0;
        else if (tile)
            floor->crossings--;
    }
}

static bool passes(const Wire *wire, Point cell)
{
    for (size_t i = 0; i < wire->length; i++)
        if (wire->cells[i].x == cell.x && wire->cells[i].y == cell.y)
            return true;
    return false;
}

bool floor_takes_label(const Floor *floor, const Wire *wire, Point middle)
{
    const int left = middle.x - wire->label_width / 2;
    for (int x = left - WEIGHT_FRINGE; x < left + wire->label_width + WEIGHT_FRINGE; x++) {
        const Point cell = {x, middle.y};
        const Tile *tile = floor_tile(floor, cell);
        const int beyond = max_int(left - x, x - (left + wire->label_width - 1));
        if (tile ? tile->has_weight : beyond <= 1)
            return false;
        if (tile && beyond <= 0 &&
            (tile->is_vertex || tile->has_arrow ||
             (tile->wires > 0 && (tile->wires > 1 || !passes(wire, cell)))))
            return false;
    }
    return true;
}
