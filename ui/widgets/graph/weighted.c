#include "ui/widgets/graph/weighted.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "ui/canvas/writing.h"

const void *weighted_lay_out(const void *input, Arena *arena)
{
    const Graph *graph = input;
    WeightedLayout *layout = NEW(arena, WeightedLayout, 1);
    layout->layout = graph_lay_out(graph, arena);
    layout->is_crowded = graph->edge_count > MOST_WEIGHTED_EDGES;
    for (size_t v = 0; v < graph->vertices.count; v++)
        layout->name_width = max_int(layout->name_width, text_columns(graph->vertices.items[v]));
    for (size_t i = 0; i < graph->edge_count; i++)
        layout->weight_width = max_int(layout->weight_width, weight_width(graph, &graph->edges[i]));
    return layout;
}

/* A square, then its two sides, so that no edge passes through a vertex; the corners last. */
static const Point seats[] = {
    {1, 0}, {2, 0}, {2, 2}, {1, 2}, {0, 1}, {3, 1}, {0, 2}, {0, 0}, {3, 0}, {3, 2},
};

WeightedLayout seating_lay_out(const Graph *graph, WeightedLayout layout, Arena *arena)
{
    if (graph->vertices.count > COUNT_OF(seats) || graph->at)
        return layout;
    layout.layout = (GraphLayout){NEW(arena, Point, COUNT_OF(seats)), .extent = {3, 2}};
    memcpy(layout.layout.places, seats, sizeof seats);
    layout.weight_width = max_int(layout.weight_width, 2);
    return layout;
}

GraphPicture weighted_picture(const Graph *graph, const WeightedLayout *layout)
{
    return (GraphPicture){graph,
                          &layout->layout,
                          .label_width = layout->name_width,
                          .edge_room = layout->weight_width + 3,
                          .is_crowded = layout->is_crowded,
                          .has_weights = true};
}

bool weighted_edge_is_short(const WeightedLayout *layout, const Edge *edge)
{
    const Point from = layout->layout.places[edge->from];
    const Point to = layout->layout.places[edge->to];
    return layout->layout.is_given || (abs(from.x - to.x) <= 1 && abs(from.y - to.y) <= 1);
}

/* A walk as a graph of its own, which takes its looks from the whole. */
typedef struct {
    const GraphPicture *whole;
    const Walk *walk;
    const Vertex *stops;
} CloseUp;

static void describe_stop(const void *context, Vertex stop, VertexLook *look)
{
    const CloseUp *close_up = context;
    close_up->whole->describe_vertex(close_up->whole->context, close_up->stops[stop], look);
}

static void describe_leg(const void *context, size_t leg, EdgeLook *look)
{
    const CloseUp *close_up = context;
    close_up->whole->describe_edge(close_up->whole->context, (size_t)close_up->walk->edges[leg],
                                   look);
}

/* A snake, with as many stops to a row as the area takes. */
static GraphLayout wind(Area area, const GraphPicture *whole, int count)
{
    const int pitch = whole->label_width + 3 + whole->edge_room;
    const int columns = clamp_int((area.width - whole->label_width - 5) / pitch + 1, 1, count);
    GraphLayout layout = {NEW(area.canvas->scratch, Point, (size_t)count),
                          .extent = {columns - 1, (count - 1) / columns}};
    for (int i = 0; i < count; i++)
        layout.places[i] = snake_place(i, columns);
    return layout;
}

static void draw_walk(Area area, const GraphPicture *whole, const Walk *walk)
{
    Arena *scratch = area.canvas->scratch;
    const size_t count = (size_t)walk->count;
    Vertex *stops = NEW(scratch, Vertex, count + 1);
    Graph path = {.vertices = {.items = NEW(scratch, const char *, count + 1), .count = count + 1},
                  .edges = NEW(scratch, Edge, count),
                  .edge_count = count,
                  .places = whole->graph->places};
    stops[0] = walk->start;
    for (Vertex i = 0; i < count; i++) {
        const Edge *edge = &whole->graph->edges[walk->edges[i]];
        stops[i + 1] = edge_other_end(edge, stops[i]);
        path.edges[i] = (Edge){i, i + 1, edge->weight, edge->is_directed};
    }
    for (size_t i = 0; i <= count; i++)
        path.vertices.items[i] = whole->graph->vertices.items[stops[i]];

    const GraphLayout layout = wind(area, whole, walk->count + 1);
    const CloseUp close_up = {whole, walk, stops};
    GraphPicture picture = *whole;
    picture.graph = &path;
    picture.is_crowded = false;
    picture.layout = &layout;
    picture.context = &close_up;
    picture.describe_vertex = describe_stop;
    picture.describe_edge = describe_leg;
    picture.focus = (Vertex)walk->focus;
    graph_draw(area, &picture);
}

void weighted_draw(Area area, const GraphPicture *picture, const WeightedLayout *layout,
                   const Walk *walk)
{
    if (!layout->is_crowded) {
        graph_draw(area, picture);
        return;
    }
    const Area caption = cut_bottom(&area, 1);
    const Size size = graph_least_size(picture);
    if (walk->count > 0 && (size.width > area.width || size.height > area.height)) {
        draw_fitted(caption, 1, 0, walk->caption, ink(ROLE_QUIET));
        draw_walk(area, picture, walk);
    } else {
        draw_fitted(caption, 1, 0, layout->layout.is_given ? "" : _("long edges are left out"),
                    ink(ROLE_QUIET));
        graph_draw(area, picture);
    }
}

void weighted_draw_awaited(Area area, const char *caption)
{
    enum { REACH = 11 };
    const Pen dashed = pen(STROKE_DASHED, ROLE_QUIET);
    area = area_centred(area, (Size){area.width, 6});
    const int middle = area.width / 2;
    draw_line(area, (Point){middle - REACH + 3, 1}, (Point){middle + REACH - 3, 1}, dashed);
    draw_frame(area_part(area, middle - REACH - 2, 0, 5, 3), dashed);
    draw_frame(area_part(area, middle + REACH - 2, 0, 5, 3), dashed);
    for (int x = middle - REACH; x <= middle + REACH; x += REACH)
        draw_rune(area, x, 1, '?', ink(ROLE_STRONG));
    const size_t first = strcspn(caption, "\n");
    draw_centred(area, middle, 4, label("%.*s", (int)first, caption).text, ink(ROLE_QUIET));
    draw_centred(area, middle, 5, caption + first + (caption[first] != '\0'), ink(ROLE_QUIET));
}
