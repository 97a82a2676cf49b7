/* Draws the vertices and edges of a graph where they have been placed. */
#include "ui/widgets/graph/placing.h"

#include "base/language.h"
#include "ui/canvas/camera.h"
#include "ui/canvas/writing.h"

static void draw_wire(const Placing *placing, const Wire *wire, Pen with)
{
    void (*draw)(Area, Point, Point, Pen) = placing->slanted > 0 ? draw_dotted_line : draw_line;
    Point at = wire->ends[0];
    for (size_t i = 0; wire->is_detour && i < wire->length; at = wire->cells[i++])
        draw(placing->area, at, wire->cells[i], with);
    draw(placing->area, at, wire->ends[1], with);
}

/* Heavy edges lie on top of the others, labels on top of all lines, and arrows on top of tags. */
typedef enum { LAYER_LINES, LAYER_LABELS, LAYER_ARROWS, LAYER_COUNT } Layer;

static void draw_edges(const Placing *placing, const EdgeLook *looks, Layer layer, bool heavy_ones)
{
    for (size_t i = 0; i < placing->wire_count; i++) {
        const Wire *wire = &placing->wires[i];
        const EdgeLook *look = &looks[i];
        Ink with = look->pen.ink;
        if (look->is_hidden || wire->length == 0 ||
            (look->pen.stroke == STROKE_HEAVY) != heavy_ones)
            continue;
        if (layer == LAYER_LINES)
            draw_wire(placing, wire, look->pen);
        if (layer == LAYER_ARROWS && wire->arrow_rune)
            draw_rune(placing->area, wire->arrow.x, wire->arrow.y, wire->arrow_rune, with);
        with.is_solid = look->is_tagged;
        if (layer == LAYER_LABELS && (wire->has_label || !wire->needs_label))
            draw_tag(placing->area, wire->label.x, wire->label.y, look->label.text, with);
    }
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

static void draw_vertex(const Placing *placing, Point at, const VertexLook *look)
{
    const int width = text_width(placing->area, look->label.text) + 2 + 2 * placing->is_boxed;
    const Area box = area_part(placing->area, at.x - width / 2, at.y - placing->is_boxed, width,
                               placing->is_boxed ? 3 : 1);
    area_clear(box);
    if (placing->is_boxed)
        draw_frame(box, (Pen){look->ink.is_solid ? STROKE_HEAVY : STROKE_LIGHT,
                              about(ink(look->ink.role), look->ink.subject)});
    draw_tag(placing->area, at.x, at.y, look->label.text, look->ink);
}

/* On the side of the vertex where it covers least; above, if that is as good as any. */
static void draw_badge(const Placing *placing, Point at, const VertexLook *look)
{
    if (!look->badge.text[0])
        return;
    const int width = text_width(placing->area, look->badge.text) + 2 * look->badge_ink.is_solid;
    const int name_width = text_width(placing->area, look->label.text);
    const int reach = 1 + placing->is_boxed;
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
        if (cost_of_covering(placing->area, spots[i], width) <
            cost_of_covering(placing->area, best, width))
            best = spots[i];
    if (area_cell(placing->area, at.x, at.y))
        draw_tag(placing->area, best.x + width / 2, best.y, look->badge.text, look->badge_ink);
}

static void draw_vertices(const Placing *placing,
                          void (*draw)(const Placing *placing, Point at, const VertexLook *look))
{
    const GraphPicture *picture = placing->picture;
    for (Vertex v = 0; v < picture->graph->vertices.count; v++) {
        const Point at = placing_middle(placing, v);
        if (!placing_is_near(placing, at))
            continue;
        const VertexLook look = graph_vertex_look(picture, v);
        if (!look.is_hidden)
            draw(placing, at, &look);
    }
}

/* Names the edges that found no way, the lit ones first, as far as the row goes. */
static void list_unwired(Area row, const Placing *placing, const EdgeLook *looks)
{
    enum { ROOM_FOR_REST = 12 };
    const Graph *graph = placing->picture->graph;
    size_t left = placing->unwired;
    for (size_t i = 0; i < placing->wire_count; i++)
        left -= placing->wires[i].length == 0 && looks[i].is_hidden;
    if (left == 0)
        return;
    int x = draw_text(row, 1, 0, _("not drawn:"), ink(ROLE_QUIET)) + 2;
    for (size_t turn = 0; turn < 2 * placing->wire_count; turn++) {
        const Wire *wire = &placing->wires[turn % placing->wire_count];
        const EdgeLook *look = &looks[turn % placing->wire_count];
        const bool is_lit = look->is_tagged || look->pen.stroke == STROKE_HEAVY;
        if (wire->length > 0 || look->is_hidden || is_lit != (turn < placing->wire_count))
            continue;
        const Label name =
            label("%s%s%s", edge_label(graph, &graph->edges[wire->edge]).text,
                  wire->needs_label ? ":" : "", wire->needs_label ? look->label.text : "");
        const int width = text_width(row, name.text);
        if (x + width + (left > 1 ? ROOM_FOR_REST : 1) > row.width)
            break;
        Ink with = look->pen.ink;
        with.is_solid = is_lit;
        draw_tag(row, x + width / 2, 0, name.text, with);
        x += width + 2;
        left--;
    }
    if (left > 0)
        draw_fitted(row, x, 0, label(PLURAL("+%zu edge", "+%zu edges", left), left).text,
                    ink(ROLE_QUIET));
}

void graph_draw(Area area, const GraphPicture *picture)
{
    Placing placing = graph_place(area, picture);
    const Area caption = cut_bottom(&area, placing.unwired > 0);
    if (placing.unwired > 0)
        placing = graph_place(area, picture);

    EdgeLook *looks = NEW(area.canvas->scratch, EdgeLook, placing.wire_count);
    for (size_t i = 0; i < placing.wire_count; i++)
        looks[i] = graph_edge_look(picture, placing.wires[i].edge);
    for (Layer layer = LAYER_LINES; layer < LAYER_COUNT; layer++) {
        draw_edges(&placing, looks, layer, false);
        draw_edges(&placing, looks, layer, true);
    }
    draw_vertices(&placing, draw_vertex);
    draw_vertices(&placing, draw_badge);
    list_unwired(caption, &placing, looks);
    camera_mark_edges(area, placing.area);
}
