/* The spanning forest: the graph, and beside it the weights of the cycle or the forest as bars. */
#include "lessons/spanning/spanning.h"

#include "ui/canvas/camera.h"
#include "ui/canvas/writing.h"
#include "ui/views/view.h"
#include "ui/widgets/graph.h"

enum { LEAST_BAR = 6, LEAST_GRAPH_WIDTH = 30 };

typedef struct {
    const Graph *graph;
    const Forest *forest;
    const WeightedLayout *layout;
    SpanningKind kind;
    int most_edges;        /* that the list keeps room for */
    int newcomer, leaving; /* each may be NO_EDGE */
    Cycle cycle;           /* empty unless it is lit */
    bool is_on_cycle[SPANNING_MAX_VERTICES];
} Diagram;

static Pen edge_pen(const Diagram *diagram, int index)
{
    const Edge *edge = &diagram->graph->edges[index];
    if (index == diagram->leaving)
        return pen(diagram->kind == SPANNING_DROP ? STROKE_DASHED : STROKE_HEAVY, ROLE_BAD);
    if (index == diagram->newcomer)
        return pen(diagram->kind == SPANNING_ARRIVE ? STROKE_LIGHT : STROKE_HEAVY, ROLE_FOCUS);
    if (!spanning_holds(diagram->forest, diagram->graph, index))
        return pen(STROKE_DASHED, ROLE_PRUNED);
    if (diagram->is_on_cycle[edge->from] && diagram->is_on_cycle[edge->to])
        return pen(STROKE_HEAVY, ROLE_SOURCE);
    return pen(STROKE_HEAVY, diagram->kind == SPANNING_DONE ? ROLE_GOOD : ROLE_PLAIN);
}

static bool is_lit(Role role)
{
    return role == ROLE_FOCUS || role == ROLE_SOURCE || role == ROLE_BAD;
}

static void describe_edge(const void *context, size_t index, EdgeLook *look)
{
    const Diagram *diagram = context;
    const Edge *edge = &diagram->graph->edges[index];
    look->pen = edge_pen(diagram, (int)index);
    look->pen.ink.subject = spanning_edge_subject((int)index);
    const Role role = look->pen.ink.role;
    const bool is_clutter = role == ROLE_PRUNED || !weighted_edge_is_short(diagram->layout, edge);
    look->is_hidden = (int)index >= diagram->forest->arrived ||
                      (diagram->layout->is_crowded && is_clutter && !is_lit(role));
    if (look->is_hidden)
        return;
    look->label =
        label("%s%s", role == ROLE_BAD ? "×" : "", weight_label(diagram->graph, edge->weight).text);
    look->is_tagged = is_lit(role);
}

static void describe_vertex(const void *context, Vertex vertex, VertexLook *look)
{
    const Diagram *diagram = context;
    Role role = diagram->is_on_cycle[vertex] ? ROLE_SOURCE : ROLE_STRONG;
    if (diagram->newcomer != NO_EDGE) {
        const Edge *edge = &diagram->graph->edges[diagram->newcomer];
        role = vertex == edge->from || vertex == edge->to ? ROLE_FOCUS : role;
    }
    look->ink = about(ink(role), spanning_vertex_subject(vertex));
    look->is_hidden = vertex >= diagram->forest->known;
}

/* The forest and what has just changed, as they arrived. */
static int list_forest(const Diagram *diagram, int *edges)
{
    int count = 0;
    for (int edge = 0; edge < diagram->forest->arrived; edge++)
        if (edge_pen(diagram, edge).ink.role != ROLE_PRUNED)
            edges[count++] = edge;
    return count;
}

/* The columns before a bar: the edge's name, its weight, and a mark on each side of that. */
static int caption_width(const WeightedLayout *layout)
{
    return 2 * layout->name_width + layout->weight_width + 6;
}

static void draw_weight(Area row, const Diagram *diagram, int index, Range scale)
{
    const Edge *edge = &diagram->graph->edges[index];
    const Role role = edge_pen(diagram, index).ink.role;
    const Ink with = about(ink(role), spanning_edge_subject(index));
    const int start = caption_width(diagram->layout);
    const int64_t length =
        (edge->weight - scale.min) * (row.width - start - 1) / max_int64(1, scale.max - scale.min);
    const Label weight =
        label("%s%s", role == ROLE_BAD ? "×" : "", weight_label(diagram->graph, edge->weight).text);
    const int width = text_width(row, weight.text);
    draw_text(row, 0, 0, edge_label(diagram->graph, edge).text, with);
    draw_tag(row, start - 2 - width + width / 2, 0, weight.text,
             is_lit(role) ? about(solid(role), with.subject) : with);
    draw_run(row, start, 0, (int)length + 1, U'▇',
             is_lit(role) ? with : about(ink(ROLE_QUIET), with.subject));
}

static void draw_weights(Area area, const Diagram *diagram)
{
    const bool shows_cycle = diagram->cycle.length > 0;
    int forest[SPANNING_MAX_VERTICES];
    const int *edges = shows_cycle ? diagram->cycle.edges : forest;
    const int count = shows_cycle ? diagram->cycle.length : list_forest(diagram, forest);
    const int eye = diagram->leaving != NO_EDGE ? diagram->leaving : diagram->newcomer;
    Range scale = {0, 0};
    int focus = 0;
    for (int i = 0; i < count; i++) {
        const int64_t weight = diagram->graph->edges[edges[i]].weight;
        scale = (Range){min_int64(scale.min, weight), max_int64(scale.max, weight)};
        focus = edges[i] == eye ? i : focus;
    }

    const int most = diagram->most_edges;
    const int pitch = area.height >= 2 * most + 6 ? 2 : 1;
    area = area_centred(area, (Size){area.width, pitch * (most + 1) + 1});
    draw_text(cut_top(&area, pitch), 0, 0,
              shows_cycle ? "the cycle"
                          : label("the forest: %s",
                                  weight_label(diagram->graph, diagram->forest->weight).text)
                                .text,
              ink(ROLE_STRONG));
    const Area footer = cut_bottom(&area, 1);
    const int shown = min_int(count, max_int(1, area.height / pitch));
    const int first = (int)camera_page((Reel){count, shown}, focus);
    for (int i = first; i < first + shown; i++)
        draw_weight(cut_top(&area, pitch), diagram, edges[i], scale);
    if (shown < count)
        draw_text(footer, 0, 0, label("edges %d–%d of %d", first + 1, first + shown, count).text,
                  ink(ROLE_ACCENT));
}

/* The newcomer, and on round its cycle while that is lit. */
static Walk walk_of(Diagram *diagram)
{
    if (diagram->newcomer == NO_EDGE)
        return (Walk){0};
    const Vertex start = diagram->graph->edges[diagram->newcomer].from;
    if (diagram->cycle.length == 0)
        return (Walk){start, &diagram->newcomer, 1, .name = "the new edge"};
    Walk walk = {start, diagram->cycle.edges, diagram->cycle.length, .name = "the cycle"};
    for (int i = 0; i < walk.count; i++)
        walk.focus = walk.edges[i] == diagram->leaving ? i : walk.focus;
    return walk;
}

static void draw(Area area, const Moment *moment, const void *arranged)
{
    const Graph *graph = moment->input;
    WeightedLayout layout = *(const WeightedLayout *)arranged;
    if (moment->is_fed)
        layout = seating_lay_out(graph, layout, area.canvas->scratch);
    const Forest *forest = moment->frame;
    const SpanningKind kind = (SpanningKind)moment->kind;
    Diagram diagram = {
        .graph = graph,
        .forest = forest,
        .layout = &layout,
        .kind = kind,
        .most_edges = max_int((int)graph->vertices.count, moment->is_fed ? SEATS_IN_RING : 0),
        .newcomer = moment->subject != NO_SUBJECT ? forest->arrived - 1 : NO_EDGE,
        .leaving = kind == SPANNING_HEAVIEST || kind == SPANNING_DROP ? forest->heaviest : NO_EDGE,
    };
    if (kind == SPANNING_START) {
        weighted_draw_awaited(area, "so the forest is empty");
        return;
    }
    if (kind == SPANNING_CYCLE || kind == SPANNING_HEAVIEST)
        diagram.cycle = spanning_cycle(forest, graph);
    for (int i = 0; i < diagram.cycle.length; i++) {
        const Edge *edge = &graph->edges[diagram.cycle.edges[i]];
        diagram.is_on_cycle[edge->from] = diagram.is_on_cycle[edge->to] = true;
    }
    const int list_width = max_int(caption_width(&layout) + LEAST_BAR, area.width * 2 / 7);
    if (area.width - list_width >= LEAST_GRAPH_WIDTH) {
        draw_weights(cut_right(&area, list_width), &diagram);
        cut_right(&area, 2);
    }

    GraphPicture picture = weighted_picture(graph, &layout);
    picture.context = &diagram;
    picture.describe_vertex = describe_vertex;
    picture.describe_edge = describe_edge;
    const Walk walk = walk_of(&diagram);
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

const View spanning_view = {weighted_lay_out, draw, legend};
