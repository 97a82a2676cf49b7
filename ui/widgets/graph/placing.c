#include "ui/widgets/graph/placing.h"

#include <stdlib.h>

#include "ui/canvas/camera.h"
#include "ui/canvas/memo.h"
#include "ui/canvas/writing.h"

enum { MOST_PITCH_X = 22, MOST_PITCH_Y = 8, BOXED_PITCH_Y = 6, MOST_BOXED_VERTICES = 30 };

enum {
    MOST_FLOOR_TILES = 40000, /* of a larger picture, only what is near the window is planned */
    MOST_WIRES = 600,         /* more are a blot, and only cost time */
    MOST_STAIRS = 30,
    EDGES_A_CROSSING = 4,
    MOST_SPARE_ROWS = 3, /* given up above and below, for detours */
};

static Point least_pitch(const GraphPicture *picture)
{
    if (picture->layout->is_fine)
        return (Point){picture->label_width, 1};
    return (Point){picture->label_width + 3 + picture->edge_room, 2 + picture->has_weights};
}

static Size least_spread(const GraphPicture *picture)
{
    const GraphLayout *layout = picture->layout;
    const Point pitch = least_pitch(picture);
    const Point gap = layout->is_given ? layout->gap : (Point){1, 1};
    return (Size){(layout->extent.x * pitch.x + gap.x - 1) / gap.x,
                  (layout->extent.y * pitch.y + gap.y - 1) / gap.y};
}

static int side_margin(const GraphPicture *picture)
{
    return picture->label_width / 2 + 2;
}

Size graph_least_size(const GraphPicture *picture)
{
    const Size spread = least_spread(picture);
    return (Size){spread.width + 2 * side_margin(picture) + 1, spread.height + 1};
}

Point placing_middle(const Placing *placing, Vertex vertex)
{
    const GraphLayout *layout = placing->picture->layout;
    const Point place = layout->places[vertex];
    const Point extent = {max_int(1, layout->extent.x), max_int(1, layout->extent.y)};
    return (Point){placing->margin.x + (place.x * placing->spread.width + extent.x / 2) / extent.x,
                   placing->margin.y +
                       (place.y * placing->spread.height + extent.y / 2) / extent.y};
}

/* A coarse lattice gets a whole number of cells a step, so that its edges are of one length. */
static int spread_along(const GraphLayout *layout, int extent, int room, int least, int most)
{
    if (layout->is_fine)
        return clamp_int(room, extent * least, extent * most / 2);
    return extent * clamp_int(room / max_int(1, extent), least, most);
}

static void spread_lattice(Placing *placing, Size room)
{
    const GraphLayout *layout = placing->picture->layout;
    const Point least = least_pitch(placing->picture);
    const Point extent = layout->extent;
    const int pitch_x = clamp_int(room.width / max_int(1, extent.x), least.x, MOST_PITCH_X);
    const int pitch_y = clamp_int(pitch_x / 2 + 1, least.y, MOST_PITCH_Y);
    Size *spread = &placing->spread;
    placing->is_boxed = !layout->is_fine && pitch_x >= least.x + 6 && pitch_y >= BOXED_PITCH_Y &&
                        room.height - 2 >= extent.y * BOXED_PITCH_Y;
    spread->height = spread_along(layout, extent.y, room.height - 2 * placing->is_boxed, least.y,
                                  layout->is_fine ? 2 * pitch_y : pitch_y);
    spread->width = spread_along(layout, extent.x, room.width, least.x, MOST_PITCH_X);
    if (layout->is_fine) { /* keep it round */
        spread->width = clamp_int(3 * spread->height, extent.x * least.x, spread->width);
        spread->height = clamp_int(spread->width * 3 / 5, extent.y * least.y, spread->height);
    }
}

/* As large as there is room for, and at most half as wide again as the user drew it. */
static void spread_as_given(Placing *placing, Size room)
{
    const GraphLayout *layout = placing->picture->layout;
    const Size least = least_spread(placing->picture);
    const Point extent = layout->extent;
    const Point gap = layout->gap;
    room.width = min_int(room.width, extent.x * 2 * MOST_PITCH_X / gap.x);
    room.height = min_int(room.height, extent.y * 2 * MOST_PITCH_Y / gap.y);
    const int width =
        extent.y ? min_int(room.width, 3 * room.height * extent.x / extent.y) : room.width;
    const int height =
        extent.x ? min_int(room.height, width * extent.y / extent.x / 2 + 1) : room.height;
    placing->spread = (Size){max_int(width, least.width), max_int(height, least.height)};
}

/* Off a lattice, vertices get boxes if each then still has room around it. */
static void box_if_roomy(Placing *placing)
{
    const GraphPicture *picture = placing->picture;
    const size_t count = picture->graph->vertices.count;
    Placing boxed = *placing;
    boxed.is_boxed =
        count <= MOST_BOXED_VERTICES && placing->spread.height >= 2 * BOXED_PITCH_Y + 2;
    boxed.spread = (Size){max_int(0, placing->spread.width - 2), placing->spread.height - 2};
    boxed.margin.x++;
    for (Vertex a = 0; boxed.is_boxed && a < count; a++)
        for (Vertex b = 0; b < a; b++) {
            const Point one = placing_middle(&boxed, a);
            const Point other = placing_middle(&boxed, b);
            boxed.is_boxed &=
                abs(one.x - other.x) >= picture->label_width + picture->edge_room + 9 ||
                abs(one.y - other.y) >= BOXED_PITCH_Y;
        }
    if (boxed.is_boxed)
        *placing = boxed;
}

/* The picture takes all of the window, so that detours can use what the vertices leave. */
static Placing place_vertices(Area window, const GraphPicture *picture, int spare_rows)
{
    const Size least = least_spread(picture);
    Placing placing = {picture, .margin = {side_margin(picture), spare_rows}};
    if (spare_rows == 0)
        placing.margin.y = window.height >= least.height + 3; /* for badges */
    const Size room = {window.width - 2 * (placing.margin.x + spare_rows) - 1,
                       window.height - 2 * placing.margin.y - 1};
    (picture->layout->is_given ? spread_as_given : spread_lattice)(&placing, room);
    if (picture->layout->is_given || picture->layout->is_fine)
        box_if_roomy(&placing);
    placing.margin.y += placing.is_boxed;

    Size size = {placing.spread.width + 2 * placing.margin.x + 1,
                 placing.spread.height + 2 * placing.margin.y + 1};
    placing.margin.x += max_int(0, window.width - size.width) / 2;
    placing.margin.y += max_int(0, window.height - size.height) / 2;
    size = (Size){max_int(size.width, window.width), max_int(size.height, window.height)};

    Point focus = placing_middle(&placing, picture->focus);
    if (picture->is_layered) /* so that the next layer shows too */
        focus.x += placing.spread.width / max_int(1, picture->layout->extent.x) / 2;
    placing.area = camera_scroll(window, size, focus);
    return placing;
}

static Rect surroundings(const Placing *placing)
{
    const Rect seen = area_visible(placing->area);
    return (Rect){seen.x - MOST_PITCH_X, seen.y - MOST_PITCH_Y, seen.width + 2 * MOST_PITCH_X,
                  seen.height + 2 * MOST_PITCH_Y};
}

bool placing_is_near(const Placing *placing, Point point)
{
    return rect_holds(surroundings(placing), point);
}

/* Cuts an edge off well outside the window, so that a long one costs no more than a short one. */
static Point within_reach(const Placing *placing, Point near, Point far)
{
    const int reach = 2 * (placing->area.clip.width + placing->area.clip.height + MOST_PITCH_X);
    const int steps = max_int(abs(far.x - near.x), abs(far.y - near.y));
    return steps > reach ? point_along(near, far, reach, steps) : far;
}

typedef struct {
    Placing *placing;
    Floor floor;
    Rect *boxes; /* by vertex */
} WiringJob;

static void stand_vertices(WiringJob *job)
{
    const Placing *placing = job->placing;
    const GraphPicture *picture = placing->picture;
    for (Vertex v = 0; v < picture->graph->vertices.count; v++) {
        const Point at = placing_middle(placing, v);
        int width = picture->label_width;
        if (rect_holds(job->floor.bounds, at) && !picture->is_layered)
            width = text_width(placing->area, graph_vertex_look(picture, v).label.text);
        width += 2 + 2 * placing->is_boxed;
        job->boxes[v] =
            (Rect){at.x - width / 2, at.y - placing->is_boxed, width, placing->is_boxed ? 3 : 1};
        floor_add_vertex(&job->floor, job->boxes[v]);
    }
}

static void add_wire(WiringJob *job, size_t index)
{
    Placing *placing = job->placing;
    const GraphPicture *picture = placing->picture;
    const Edge *edge = &picture->graph->edges[index];
    Wire wire = {
        .edge = index,
        .from = job->boxes[edge->from],
        .to = job->boxes[edge->to],
        .label_width =
            picture->has_weights ? weight_width(picture->graph, edge) : picture->note_width,
        .needs_label = picture->has_weights,
        .needs_arrow = edge->is_directed,
        .may_be_straight = edge->from != edge->to,
        .ends_in_port = picture->is_layered,
    };
    bool is_repeat = false;
    for (size_t i = 0; i < placing->wire_count; i++) {
        const Edge *earlier = &picture->graph->edges[placing->wires[i].edge];
        if (!joins_the_same(earlier, edge))
            continue;
        if (!picture->has_weights && (earlier->from == edge->from || !edge->is_directed))
            return; /* it says nothing new */
        is_repeat = true;
    }
    wire.may_be_straight &= !is_repeat;

    Point from = placing_middle(placing, edge->from);
    Point to = placing_middle(placing, edge->to);
    if (picture->is_layered) {
        from.x = wire.from.x + wire.from.width;
        to.x = wire.to.x - 1;
    }
    const bool is_aslant = from.x != to.x && from.y != to.y;
    wire.may_be_straight &= !is_aslant || (placing->may_slant && !picture->layout->has_bend);
    wire.is_stairs = is_aslant && !picture->layout->has_bend && !is_repeat;
    placing->slanted += is_aslant && wire.may_be_straight;
    wire.ends[0] = placing_is_near(placing, from) ? from : within_reach(placing, to, from);
    wire.ends[1] = placing_is_near(placing, from) ? within_reach(placing, from, to) : to;
    APPEND(job->floor.arena, placing->wires, placing->wire_count, wire);
}

/* In a crowd, what matters at this step goes first, and what is hidden gets no room. */
static int urgency(const GraphPicture *picture, size_t edge)
{
    if (!picture->is_crowded)
        return 0;
    const EdgeLook look = graph_edge_look(picture, edge);
    return look.is_hidden ? -1 : look.is_tagged ? 2 : look.pen.stroke == STROKE_HEAVY;
}

static void add_rect(Text *text, Rect rect)
{
    text_add(text, "%d %d %d %d;", rect.x, rect.y, rect.width, rect.height);
}

/* All that wire_up() goes by. */
static Span describe_job(const WiringJob *job)
{
    const Placing *placing = job->placing;
    const Graph *graph = placing->picture->graph;
    Text description = text_new(job->floor.arena);
    add_rect(&description, job->floor.bounds);
    for (Vertex v = 0; v < graph->vertices.count; v++)
        add_rect(&description, job->boxes[v]);
    for (size_t i = 0; i < placing->wire_count; i++) {
        const Wire *wire = &placing->wires[i];
        const Edge *edge = &graph->edges[wire->edge];
        text_add(&description, "%zu %" PRIu32 "-%" PRIu32 " %d %d %d %d %d %d%d%d%d%d;", wire->edge,
                 edge->from, edge->to, wire->ends[0].x, wire->ends[0].y, wire->ends[1].x,
                 wire->ends[1].y, wire->label_width, wire->needs_label, wire->needs_arrow,
                 wire->may_be_straight, wire->is_stairs, wire->ends_in_port);
    }
    return span_of(description.chars);
}

typedef struct {
    Wire *wires;
    size_t crossings;
} Wiring;

static const Wiring *wire_anew(WiringJob *job, Arena *arena)
{
    const Placing *placing = job->placing;
    Wiring *wiring = NEW(arena, Wiring, 1);
    wiring->wires = NEW(arena, Wire, placing->wire_count);
    for (size_t i = 0; i < placing->wire_count; i++)
        wiring->wires[i] = placing->wires[i];
    job->floor.arena = arena;
    wire_up(&job->floor, wiring->wires, placing->wire_count);
    wiring->crossings = job->floor.crossings;
    return wiring;
}

/* The search for detours is most of a frame's work, and nothing moves between steps. */
static const Wiring *find_wiring(WiringJob *job)
{
    Memo *memo = job->placing->area.canvas->memo;
    if (!memo)
        return wire_anew(job, job->floor.arena);
    const Span description = describe_job(job);
    const Wiring *wiring = memo_find(memo, description);
    if (!wiring) {
        wiring = wire_anew(job, &memo->arena);
        memo_keep(memo, description, wiring);
    }
    return wiring;
}

static void wire_edges(Placing *placing)
{
    const GraphPicture *picture = placing->picture;
    const Graph *graph = picture->graph;
    Arena *scratch = placing->area.canvas->scratch;
    const Rect whole = {0, 0, placing->area.width, placing->area.height};
    const bool is_small = (int64_t)whole.width * whole.height <= MOST_FLOOR_TILES;
    WiringJob job = {placing, floor_new(is_small ? whole : surroundings(placing), scratch),
                     NEW(scratch, Rect, graph->vertices.count)};
    stand_vertices(&job);

    int8_t *urgencies = NEW(scratch, int8_t, graph->edge_count);
    for (size_t i = 0; i < graph->edge_count; i++) {
        const Edge *edge = &graph->edges[i];
        const bool matters = (is_small && !picture->is_crowded) ||
                             placing_is_near(placing, placing_middle(placing, edge->from)) ||
                             placing_is_near(placing, placing_middle(placing, edge->to));
        urgencies[i] = (int8_t)(matters ? urgency(picture, i) : -1);
    }
    for (int wanted = 2; wanted >= 0; wanted--)
        for (size_t i = 0; i < graph->edge_count; i++) {
            if (urgencies[i] == wanted && placing->wire_count < MOST_WIRES)
                add_wire(&job, i);
            else
                placing->unwired += urgencies[i] == wanted;
        }
    const Wiring *wiring = find_wiring(&job);
    placing->wires = wiring->wires;
    for (size_t i = 0; i < placing->wire_count; i++)
        placing->unwired += placing->wires[i].length == 0;
    placing->crossings = wiring->crossings;
}

static Placing try_placing(Area window, const GraphPicture *picture, int spare_rows, bool may_slant)
{
    Placing placing = place_vertices(window, picture, spare_rows);
    placing.may_slant = may_slant;
    wire_edges(&placing);
    return placing;
}

/* Draws the vertices closer together if the edges then find their ways round them. */
static Placing place_with_room(Area window, const GraphPicture *picture, bool may_slant)
{
    Placing best = try_placing(window, picture, 0, may_slant);
    const int free_rows = window.height - least_spread(picture).height - 1;
    const int most = free_rows < 0 ? MOST_SPARE_ROWS : min_int(MOST_SPARE_ROWS, free_rows / 2);
    for (int spare = min_int(2, most);
         spare > 0 && spare <= most && best.unwired > 0 && !picture->is_crowded; spare++) {
        const Placing other = try_placing(window, picture, spare, may_slant);
        best = other.unwired < best.unwired ? other : best;
    }
    return best;
}

/* Solid lines run only level or upright. Slanted edges become stairs, unless those are a tangle. */
Placing graph_place(Area window, const GraphPicture *picture)
{
    const Placing direct = place_with_room(window, picture, true);
    if (direct.slanted == 0 || direct.slanted > MOST_STAIRS)
        return direct;
    const Placing squared = place_with_room(window, picture, false);
    const bool is_clear = squared.unwired <= direct.unwired &&
                          squared.crossings <= 2 + squared.wire_count / EDGES_A_CROSSING;
    return is_clear ? squared : direct;
}
