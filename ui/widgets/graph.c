#include "ui/widgets/graph.h"

#include <stdlib.h>

#include "ui/canvas/camera.h"
#include "ui/canvas/writing.h"

enum { MOST_PITCH_X = 22, MOST_PITCH_Y = 8, BOXED_PITCH_Y = 6 };

typedef struct {
    const GraphPicture *picture;
    Area area;
    Size spread; /* from the first lattice point to the last */
    Point margin;
    bool is_boxed;
} Painter;

static Point least_pitch(const GraphPicture *picture)
{
    if (picture->layout->is_fine)
        return (Point){picture->label_width, 1};
    return (Point){picture->label_width + 3 + picture->edge_room, 2 + picture->has_weights};
}

static int side_margin(const GraphPicture *picture)
{
    return picture->label_width / 2 + 2;
}

Size graph_least_size(const GraphPicture *picture)
{
    const Point pitch = least_pitch(picture);
    const Point extent = picture->layout->extent;
    return (Size){extent.x * pitch.x + 2 * side_margin(picture) + 1, extent.y * pitch.y + 1};
}

static Point place_of(const Painter *painter, Vertex vertex)
{
    const GraphLayout *layout = painter->picture->layout;
    const Point place = layout->places[vertex];
    const Point extent = {max_int(1, layout->extent.x), max_int(1, layout->extent.y)};
    return (Point){painter->margin.x + (place.x * painter->spread.width + extent.x / 2) / extent.x,
                   painter->margin.y +
                       (place.y * painter->spread.height + extent.y / 2) / extent.y};
}

/* A coarse lattice gets a whole number of cells a step, so that its edges are of one length. */
static int spread_along(const GraphLayout *layout, int extent, int room, int least, int most)
{
    if (layout->is_fine)
        return clamp_int(room, extent * least, extent * most / 2);
    return extent * clamp_int(room / max_int(1, extent), least, most);
}

static Painter plan(Area area, const GraphPicture *picture)
{
    const GraphLayout *layout = picture->layout;
    const Point least = least_pitch(picture);
    const Point extent = layout->extent;
    Painter painter = {picture, .margin = {side_margin(picture), 0}};
    painter.margin.y = area.height >= extent.y * least.y + 3; /* for badges */

    const int width = area.width - 2 * painter.margin.x - 1;
    const int height = area.height - 2 * painter.margin.y - 1;
    const int pitch_x = clamp_int(width / max_int(1, extent.x), least.x, MOST_PITCH_X);
    const int pitch_y = clamp_int(pitch_x / 2 + 1, least.y, MOST_PITCH_Y);
    painter.is_boxed = !layout->is_fine && pitch_x >= least.x + 6 && pitch_y >= BOXED_PITCH_Y &&
                       height - 2 >= extent.y * BOXED_PITCH_Y;
    painter.margin.y += painter.is_boxed;
    painter.spread.height = spread_along(layout, extent.y, height - 2 * painter.is_boxed, least.y,
                                         layout->is_fine ? 2 * pitch_y : pitch_y);
    painter.spread.width = spread_along(layout, extent.x, width, least.x, MOST_PITCH_X);
    if (layout->is_fine) { /* keep it round */
        painter.spread.width =
            clamp_int(3 * painter.spread.height, extent.x * least.x, painter.spread.width);
        painter.spread.height =
            clamp_int(painter.spread.width * 3 / 5, extent.y * least.y, painter.spread.height);
    }

    const Size size = {painter.spread.width + 2 * painter.margin.x + 1,
                       painter.spread.height + 2 * painter.margin.y + 1};
    Point focus = place_of(&painter, picture->focus);
    focus.x += picture->is_layered ? pitch_x / 2 : 0; /* so that the next layer shows too */
    painter.area = camera_scroll(area, size, focus);
    return painter;
}

static bool is_near_window(const Painter *painter, Point point)
{
    const Rect seen = area_visible(painter->area);
    return point.x >= seen.x - MOST_PITCH_X && point.x < seen.x + seen.width + MOST_PITCH_X &&
           point.y >= seen.y - MOST_PITCH_Y && point.y < seen.y + seen.height + MOST_PITCH_Y;
}

/* Cuts an edge off well outside the window, so that a long one costs no more than a short one. */
static Point within_reach(const Painter *painter, Point near, Point far)
{
    const int reach = 2 * (painter->area.clip.width + painter->area.clip.height + MOST_PITCH_X);
    const int steps = max_int(abs(far.x - near.x), abs(far.y - near.y));
    return steps > reach ? point_along(near, far, reach, steps) : far;
}

/* The arrow stands just before the vertex's label; on a slant, off the row of its level edges. */
static void draw_arrow(const Painter *painter, Point from, Point to, Ink with)
{
    const int across = to.x - from.x;
    const int down = to.y - from.y;
    const int steps = max_int(abs(across), abs(down));
    const int reach_x = painter->picture->label_width / 2 + 1 + painter->is_boxed;
    Point at = to;
    for (int i = steps; i > 0 && (down != 0 || abs(at.x - to.x) <= reach_x) &&
                        abs(at.y - to.y) <= painter->is_boxed;)
        at = point_along(from, to, --i, steps);
    Rune arrow = across > 0 ? U'▶' : U'◀';
    if (abs(across) < 2 * abs(down))
        arrow = down > 0 ? U'▼' : U'▲';
    draw_rune(painter->area, at.x, at.y, arrow, with);
}

/* What it would cost to write over these cells: a line may be crossed, but hardly a name. */
static int cost_of_covering(Area area, Point start, int width)
{
    int cost = 0;
    for (int x = start.x - 1; x <= start.x + width; x++) {
        const Cell *cell = area_cell(area, x, start.y);
        const bool is_inside = x >= start.x && x < start.x + width;
        if (!cell)
            cost += is_inside ? 100 : 0;
        else if (cell->arms || (cell->rune & ~0xFFU) == U'⠀')
            cost += is_inside;
        else if (cell->rune != ' ' || cell->ink.is_solid)
            cost += is_inside ? 20 : 2;
    }
    return cost;
}

/* In the middle of its edge, or the nearest to that where no other weight stands. */
static void draw_weight(const Painter *painter, Point from, Point to, const EdgeLook *look)
{
    static const int twelfths[] = {6, 4, 8, 3, 9};
    Ink with = look->pen.ink;
    with.is_solid = look->is_tagged;
    const int width = text_width(painter->area, look->label.text) + 2 * look->is_tagged;
    Point spot = point_along(from, to, 1, 2);
    for (size_t i = 0; i < COUNT_OF(twelfths); i++) {
        const Point other = point_along(from, to, twelfths[i], 12);
        const Point start = {other.x - width / 2, other.y};
        const bool is_clear = abs(to.y - from.y) < 2 || (other.y != from.y && other.y != to.y);
        if (is_clear && cost_of_covering(painter->area, start, width) <= width + 2) {
            spot = other;
            break;
        }
    }
    draw_tag(painter->area, spot.x, spot.y, look->label.text, with);
}

/* The columns from the middle of a vertex to where an edge leaves it. */
static int port_offset(const Painter *painter)
{
    const GraphPicture *picture = painter->picture;
    return picture->is_layered ? picture->label_width / 2 + 2 + painter->is_boxed : 0;
}

static void draw_edge_line(const Painter *painter, Point from, Point to, Pen with)
{
    const Point bend = {min_int(from.x, to.x), min_int(from.y, to.y)};
    if (painter->picture->layout->has_bend)
        draw_polyline(painter->area, (Point[]){from, bend, to}, 3, with);
    else if (is_near_window(painter, from))
        draw_line(painter->area, from, within_reach(painter, from, to), with);
    else
        draw_line(painter->area, within_reach(painter, to, from), to, with);
}

/* Heavy edges lie on top of the others, and labels and arrows on top of all lines. */
typedef enum { LAYER_LINES, LAYER_HEAVY_LINES, LAYER_LABELS, LAYER_HEAVY_LABELS } Layer;

static void draw_edges(const Painter *painter, Layer layer)
{
    const GraphPicture *picture = painter->picture;
    const bool wants_heavy = layer == LAYER_HEAVY_LINES || layer == LAYER_HEAVY_LABELS;
    /* Past one edge a cell, more plain ones only cost time. */
    int budget = painter->area.clip.width * painter->area.clip.height;
    for (size_t i = 0; i < picture->graph->edge_count && budget > 0; i++) {
        const Edge *edge = &picture->graph->edges[i];
        Point from = place_of(painter, edge->from);
        Point to = place_of(painter, edge->to);
        from.x += port_offset(painter);
        to.x -= port_offset(painter);
        if (edge->from == edge->to ||
            !(is_near_window(painter, from) || is_near_window(painter, to)))
            continue;
        EdgeLook look = {0};
        picture->describe_edge(picture->context, i, &look);
        if (look.is_hidden || (look.pen.stroke == STROKE_HEAVY) != wants_heavy)
            continue;
        budget -= !wants_heavy;
        if (layer < LAYER_LABELS) {
            draw_edge_line(painter, from, to, look.pen);
            continue;
        }
        if (picture->is_layered)
            draw_rune(painter->area, to.x, to.y, U'▶', look.pen.ink);
        else if (edge->is_directed)
            draw_arrow(painter, from, to, look.pen.ink);
        draw_weight(painter, from, to, &look);
    }
}

static void draw_vertex(const Painter *painter, Point at, const VertexLook *look)
{
    const int width = text_width(painter->area, look->label.text) + 2 + 2 * painter->is_boxed;
    const Area box = area_part(painter->area, at.x - width / 2, at.y - painter->is_boxed, width,
                               painter->is_boxed ? 3 : 1);
    area_clear(box);
    if (painter->is_boxed)
        draw_frame(box, (Pen){look->ink.is_solid ? STROKE_HEAVY : STROKE_LIGHT,
                              about(ink(look->ink.role), look->ink.subject)});
    draw_tag(painter->area, at.x, at.y, look->label.text, look->ink);
}

/* On the side of the vertex where it covers least; above, if that is as good as any. */
static void draw_badge(const Painter *painter, Point at, const VertexLook *look)
{
    if (!look->badge.text[0])
        return;
    const int width = text_width(painter->area, look->badge.text) + 2 * look->badge_ink.is_solid;
    const int name_width = text_width(painter->area, look->label.text);
    const int reach = 1 + painter->is_boxed;
    const int middle = at.x - width / 2;
    const int left = at.x - name_width / 2 - 2 * reach - width;
    const int right = at.x + (name_width + 1) / 2 + 2 * reach;
    const Point spots[] = {
        {middle, at.y - reach},
        {middle, at.y + reach},
        {at.x + 1, at.y - reach},
        {at.x + 1, at.y + reach},
        {at.x - width, at.y - reach},
        {at.x - width, at.y + reach},
        {right, at.y},
        {left, at.y},
    };
    Point best = spots[0];
    for (size_t i = 1; i < COUNT_OF(spots); i++)
        if (cost_of_covering(painter->area, spots[i], width) <
            cost_of_covering(painter->area, best, width))
            best = spots[i];
    if (area_cell(painter->area, at.x, at.y))
        draw_tag(painter->area, best.x + width / 2, best.y, look->badge.text, look->badge_ink);
}

static void draw_vertices(const Painter *painter,
                          void (*draw)(const Painter *painter, Point at, const VertexLook *look))
{
    const GraphPicture *picture = painter->picture;
    for (Vertex v = 0; v < picture->graph->vertices.count; v++) {
        const Point at = place_of(painter, v);
        if (!is_near_window(painter, at))
            continue;
        VertexLook look = {.label = label("%s", picture->graph->vertices.items[v])};
        picture->describe_vertex(picture->context, v, &look);
        if (!look.is_hidden)
            draw(painter, at, &look);
    }
}

void graph_draw(Area area, const GraphPicture *picture)
{
    const Painter painter = plan(area, picture);
    for (Layer layer = LAYER_LINES; layer <= LAYER_HEAVY_LABELS; layer++)
        draw_edges(&painter, layer);
    draw_vertices(&painter, draw_vertex);
    draw_vertices(&painter, draw_badge);
    camera_mark_edges(area, painter.area);
}
