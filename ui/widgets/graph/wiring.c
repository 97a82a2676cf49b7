/* Gives every edge its way, its arrow and the place of its weight. */
#include "ui/widgets/graph/floor.h"

#include <stdlib.h>

/* A detour takes a search; past so many, a picture is a tangle anyway. */
enum { MOST_DETOURS = 40 };

/* False if the line would touch a third vertex. */
static bool lay_straight(const Floor *floor, Wire *wire)
{
    const Point from = wire->ends[0];
    const Point to = wire->ends[1];
    const int dots = line_dots(from, to);
    Point *cells = NEW(floor->arena, Point, (size_t)(abs(to.x - from.x) + abs(to.y - from.y) + 1));
    size_t length = 0;
    for (int dot = 0; dot <= dots; dot++) {
        const Point cell = line_cell(from, to, dot);
        const Tile *tile = floor_tile(floor, cell);
        if (rect_holds(wire->from, cell) || rect_holds(wire->to, cell) ||
            (length > 0 && cells[length - 1].x == cell.x && cells[length - 1].y == cell.y))
            continue;
        if (tile && tile->is_vertex)
            return false;
        cells[length++] = cell;
    }
    wire->cells = cells;
    wire->length = length;
    return length > 0;
}

static Rune arrow_along(Point from, Point to)
{
    if (abs(to.x - from.x) < 2 * abs(to.y - from.y))
        return to.y > from.y ? U'▼' : U'▲';
    return to.x > from.x ? U'▶' : U'◀';
}

/* On the last cell that is the wire's alone. A slanted one keeps off the row of level edges. */
static bool place_arrow(Floor *floor, Wire *wire)
{
    const bool is_level = wire->is_detour || wire->ends[0].y == wire->ends[1].y;
    for (size_t i = wire->length; i-- > wire->length / 2;) {
        const Point cell = wire->cells[i];
        Tile *tile = floor_tile(floor, cell);
        if (tile && (tile->wires > 1 || tile->has_weight ||
                     (!is_level && cell.y == wire->ends[1].y && i > wire->length / 2)))
            continue;
        wire->arrow = cell;
        wire->arrow_rune = arrow_along(wire->is_detour ? cell : wire->ends[0], wire->ends[1]);
        if (tile)
            tile->has_arrow = true;
        return true;
    }
    return false;
}

/* A weight is best in the middle, on a plain run, and with nothing under its tag. */
static int cost_of_label(const Floor *floor, const Wire *wire, size_t index)
{
    const Point middle = wire->cells[index];
    const int left = middle.x - wire->label_width / 2;
    const bool is_aslant = !wire->is_detour && wire->ends[0].y != wire->ends[1].y;
    int cost = 12 * abs(2 * (int)index + 1 - (int)wire->length) / (int)wire->length;
    cost += is_aslant && (middle.y == wire->ends[0].y || middle.y == wire->ends[1].y) ? 8 : 0;
    for (int x = left - 1; x <= left + wire->label_width; x++) {
        const Tile *tile = floor_tile(floor, (Point){x, middle.y});
        const bool is_corner = tile && tile->runs == (RUNS_LEVEL | RUNS_UPRIGHT);
        const bool is_rival = tile && tile->wires > 0 &&
                              (tile->wires > 1 || tile->runs != floor_tile(floor, middle)->runs);
        cost += is_corner || is_rival || (tile && (tile->is_vertex || tile->has_arrow)) ? 14 : 0;
    }
    return cost;
}

static bool place_label(Floor *floor, Wire *wire)
{
    int least = INT32_MAX;
    bool is_all_seen = true;
    wire->label = wire->cells[wire->length / 2];
    for (size_t i = 0; i < wire->length && wire->label_width > 0; i++) {
        is_all_seen &= floor_tile(floor, wire->cells[i]) != NULL;
        if (!floor_takes_label(floor, wire, wire->cells[i]))
            continue;
        const int cost = cost_of_label(floor, wire, i);
        if (cost < least) {
            least = cost;
            wire->label = wire->cells[i];
        }
    }
    wire->has_label = least < INT32_MAX;
    for (int x = 0; x < wire->label_width && wire->has_label && wire->needs_label; x++)
        floor_tile(floor, (Point){wire->label.x - wire->label_width / 2 + x, wire->label.y})
            ->has_weight = true;
    return wire->has_label || !wire->needs_label || !is_all_seen;
}

static void take_up(Floor *floor, Wire *wire)
{
    Tile *under_arrow = wire->arrow_rune ? floor_tile(floor, wire->arrow) : NULL;
    if (under_arrow)
        under_arrow->has_arrow = false;
    floor_lift_wire(floor, wire);
    wire->length = 0;
    wire->arrow_rune = 0;
}

void wire_up(Floor *floor, Wire *wires, size_t count)
{
    if (count == 0)
        return;
    Wire *const end = wires + count;
    for (Wire *wire = wires; wire < end; wire++)
        if (wire->may_be_straight && lay_straight(floor, wire))
            floor_add_wire(floor, wire);
    for (Wire *wire = wires; wire < end; wire++) {
        if (wire->length == 0 || !wire->needs_arrow)
            continue;
        if (wire->ends_in_port) {
            wire->arrow = wire->ends[1];
            wire->arrow_rune = U'▶';
        } else if (!place_arrow(floor, wire)) {
            take_up(floor, wire);
        }
    }
    for (Wire *wire = wires; wire < end; wire++)
        if (wire->length > 0 && !place_label(floor, wire))
            take_up(floor, wire);

    /* Stairs first: an edge that must go a long way round can as well go round them too. */
    int detours = 0;
    for (size_t turn = 0; turn < 2 * count && detours < MOST_DETOURS; turn++) {
        Wire *wire = &wires[turn % count];
        if (wire->length > 0 || wire->is_stairs != (turn < count))
            continue;
        detours++;
        if (!find_detour(floor, wire))
            continue;
        floor_add_wire(floor, wire);
        if ((wire->needs_arrow && !place_arrow(floor, wire)) || !place_label(floor, wire))
            take_up(floor, wire);
    }
}
