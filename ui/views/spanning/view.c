/* The spanning forest: the graph, and beside it the weights of the cycle or the forest as bars. */
#include "lessons/spanning/marks.h"

#include "ui/canvas/camera.h"
#include "ui/canvas/writing.h"
#include "ui/views/view.h"
#include "ui/widgets/graph.h"

enum { LEAST_BAR = 6, LEAST_GRAPH_WIDTH = 30 };

typedef struct {
    const Graph *graph;
    const WeightedLayout *layout;
    int most_edges; /* that the list keeps room for */
    ForestMarks marks;
} Diagram;

static void describe_edge(const void *context, size_t index, EdgeLook *look)
{
    const Diagram *diagram = context;
    *look = spanning_edge_look(&diagram->marks, (int)index);
    const bool is_clutter = look->pen.ink.role == ROLE_PRUNED ||
                            !weighted_edge_is_short(diagram->layout, &diagram->graph->edges[index]);
    if (diagram->layout->is_crowded && is_clutter && !look->is_tagged)
        *look = (EdgeLook){look->pen, .is_hidden = true};
}

static void describe_vertex(const void *context, Vertex vertex, VertexLook *look)
{
    spanning_mark_vertex(&((const Diagram *)context)->marks, vertex, look);
}

/* The columns before a bar: the edge's name, its weight, and a mark on each side of that. */
static int caption_width(const WeightedLayout *layout)
{
    return 2 * layout->name_width + layout->weight_width + 6;
}

static void draw_weight(Area row, const Diagram *diagram, int index, Range scale)
{
    const Edge *edge = &diagram->graph->edges[index];
    const EdgeLook look = spanning_edge_look(&diagram->marks, index);
    const Ink with = look.pen.ink;
    const int start = caption_width(diagram->layout);
    const int64_t length =
        (edge->weight - scale.min) * (row.width - start - 1) / max_int64(1, scale.max - scale.min);
    const int width = text_width(row, look.label.text);
    draw_text(row, 0, 0, edge_label(diagram->graph, edge).text, with);
    draw_tag(row, start - 2 - width + width / 2, 0, look.label.text,
             look.is_tagged ? about(solid(with.role), with.subject) : with);
    draw_run(row, start, 0, (int)length + 1, U'▇',
             look.is_tagged ? with : about(ink(ROLE_QUIET), with.subject));
}

static void draw_weights(Area area, const Diagram *diagram)
{
    const bool shows_cycle = diagram->marks.cycle.length > 0;
    const EdgeList list = spanning_list_edges(&diagram->marks);
    const int count = list.count;
    Range scale = {0, 0};
    for (int i = 0; i < count; i++) {
        const int64_t weight = diagram->graph->edges[list.edges[i]].weight;
        scale = (Range){min_int64(scale.min, weight), max_int64(scale.max, weight)};
    }

    const int most = diagram->most_edges;
    const int pitch = area.height >= 2 * most + 6 ? 2 : 1;
    area = area_centred(area, (Size){area.width, pitch * (most + 1) + 1});
    draw_text(cut_top(&area, pitch), 0, 0,
              shows_cycle ? "the cycle"
                          : label("the forest: %s",
                                  weight_label(diagram->graph, diagram->marks.forest->weight).text)
                                .text,
              ink(ROLE_STRONG));
    const Area footer = cut_bottom(&area, 1);
    const int shown = min_int(count, max_int(1, area.height / pitch));
    const int first = (int)camera_page((Reel){count, shown}, list.focus);
    for (int i = first; i < first + shown; i++)
        draw_weight(cut_top(&area, pitch), diagram, list.edges[i], scale);
    if (shown < count)
        draw_text(footer, 0, 0, label("edges %d–%d of %d", first + 1, first + shown, count).text,
                  ink(ROLE_ACCENT));
}

/* The newcomer, and on round its cycle while that is lit. */
static Walk walk_of(ForestMarks *marks)
{
    if (marks->newcomer == NO_EDGE)
        return (Walk){0};
    const Vertex start = marks->graph->edges[marks->newcomer].from;
    if (marks->cycle.length == 0)
        return (Walk){start, &marks->newcomer, 1, .name = "the new edge"};
    Walk walk = {start, marks->cycle.edges, marks->cycle.length, .name = "the cycle"};
    for (int i = 0; i < walk.count; i++)
        walk.focus = walk.edges[i] == marks->leaving ? i : walk.focus;
    return walk;
}

static void draw(Area area, const Moment *moment, const void *arranged)
{
    const Graph *graph = moment->input;
    WeightedLayout layout = *(const WeightedLayout *)arranged;
    if (moment->is_fed)
        layout = seating_lay_out(graph, layout, area.canvas->scratch);
    if (moment->kind == SPANNING_START) {
        weighted_draw_awaited(area, "so the forest is empty");
        return;
    }
    Diagram diagram = {
        .graph = graph,
        .layout = &layout,
        .most_edges = max_int((int)graph->vertices.count, moment->is_fed ? SEATS_IN_RING : 0),
        .marks = spanning_marks(moment),
    };
    const int list_width = max_int(caption_width(&layout) + LEAST_BAR, area.width * 2 / 7);
    if (area.width - list_width >= LEAST_GRAPH_WIDTH) {
        draw_weights(cut_right(&area, list_width), &diagram);
        cut_right(&area, 2);
    }

    GraphPicture picture = weighted_picture(graph, &layout);
    picture.context = &diagram;
    picture.describe_vertex = describe_vertex;
    picture.describe_edge = describe_edge;
    const Walk walk = walk_of(&diagram.marks);
    picture.focus = walk.start;
    weighted_draw(area, &picture, &layout, &walk);
}

static const LegendEntry legend[] = {
    {"━━4━━", {.role = ROLE_PLAIN}, "an edge of the forest"},
    {"2", {ROLE_FOCUS, .is_solid = true}, "the edge that has just arrived"},
    {"5", {ROLE_SOURCE, .is_solid = true}, "the rest of its cycle"},
    {"×8", {ROLE_BAD, .is_solid = true}, "the heaviest, which leaves"},
    {"╌╌8╌╌", {.role = ROLE_PRUNED}, "an edge that has left"},
    {"▇▇▇▇", {.role = ROLE_QUIET}, "a weight, to compare by eye"},
    {0},
};

const View spanning_view = {weighted_lay_out, draw, .legend = legend};
