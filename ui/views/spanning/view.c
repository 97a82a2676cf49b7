/* The spanning forest: the graph, and beside it the weights of the cycle or the forest as bars. */
#include "lessons/spanning/state.h"

#include "ui/canvas/camera.h"
#include "ui/canvas/writing.h"
#include "ui/views/view.h"
#include "ui/widgets/seating.h"

enum { LEAST_BAR = 6, LEAST_GRAPH_WIDTH = 30 };

typedef struct {
    const Graph *graph;
    const Forest *forest;
    const WeightedLayout *layout;
    SpanningKind kind;
    int most_edges;        /* that the list keeps room for */
    int newcomer, leaving; /* each may be SPANNING_NO_EDGE */
} Sight;

static const void *arrange(const void *input, Arena *arena)
{
    WeightedLayout *layout = NEW(arena, WeightedLayout, 1);
    *layout = weighted_lay_out(input, arena);
    return layout;
}

static bool shows_cycle(const Sight *sight)
{
    return sight->kind == SPANNING_CYCLE || sight->kind == SPANNING_HEAVIEST;
}

static Pen edge_pen(const Sight *sight, int index)
{
    const Edge *edge = &sight->graph->edges[index];
    const ForestVertex *vertices = sight->forest->vertices;
    if (index == sight->leaving)
        return pen(sight->kind == SPANNING_DROP ? STROKE_DASHED : STROKE_HEAVY, ROLE_BAD);
    if (index == sight->newcomer)
        return pen(sight->kind == SPANNING_ARRIVE ? STROKE_LIGHT : STROKE_HEAVY, ROLE_FOCUS);
    if (!spanning_holds(sight->forest, sight->graph, index))
        return pen(STROKE_DASHED, ROLE_PRUNED);
    if (vertices[edge->from].is_on_cycle && vertices[edge->to].is_on_cycle)
        return pen(STROKE_HEAVY, ROLE_SOURCE);
    return pen(STROKE_HEAVY, sight->kind == SPANNING_DONE ? ROLE_GOOD : ROLE_PLAIN);
}

static bool is_lit(Role role)
{
    return role == ROLE_FOCUS || role == ROLE_SOURCE || role == ROLE_BAD;
}

static void describe_edge(const void *context, size_t index, EdgeLook *look)
{
    const Sight *sight = context;
    const Edge *edge = &sight->graph->edges[index];
    look->pen = edge_pen(sight, (int)index);
    look->pen.ink.subject = spanning_edge_subject((int)index);
    const Role role = look->pen.ink.role;
    const bool is_clutter = role == ROLE_PRUNED || !weighted_edge_is_short(sight->layout, edge);
    look->is_hidden = (int)index >= sight->forest->arrived ||
                      (sight->layout->is_crowded && is_clutter && !is_lit(role));
    if (look->is_hidden)
        return;
    look->label = label("%s%" PRId64, role == ROLE_BAD ? "×" : "", edge->weight);
    look->is_tagged = is_lit(role);
}

static void describe_vertex(const void *context, Vertex vertex, VertexLook *look)
{
    const Sight *sight = context;
    Role role = sight->forest->vertices[vertex].is_on_cycle ? ROLE_SOURCE : ROLE_STRONG;
    if (sight->newcomer != SPANNING_NO_EDGE) {
        const Edge *edge = &sight->graph->edges[sight->newcomer];
        role = vertex == edge->from || vertex == edge->to ? ROLE_FOCUS : role;
    }
    look->ink = about(ink(role), spanning_vertex_subject(vertex));
    look->is_hidden = vertex >= sight->forest->known;
}

/* The cycle in its own order, or else the forest and what has just changed, as they arrived. */
static int list_edges(const Sight *sight, int *edges)
{
    int count = 0;
    if (shows_cycle(sight)) {
        Vertex at = sight->graph->edges[sight->newcomer].to;
        for (int edge = sight->newcomer; edge != SPANNING_NO_EDGE;) {
            edges[count++] = edge;
            edge = sight->forest->vertices[at].up;
            if (edge != SPANNING_NO_EDGE)
                at = edge_other_end(&sight->graph->edges[edge], at);
        }
        return count;
    }
    for (int edge = 0; edge < sight->forest->arrived; edge++)
        if (edge_pen(sight, edge).ink.role != ROLE_PRUNED)
            edges[count++] = edge;
    return count;
}

/* The columns before a bar: the edge's name, its weight, and a mark on each side of that. */
static int caption_width(const WeightedLayout *layout)
{
    return 2 * layout->name_width + layout->weight_width + 6;
}

static void draw_weight(Area row, const Sight *sight, int index, Range scale)
{
    const Edge *edge = &sight->graph->edges[index];
    const Role role = edge_pen(sight, index).ink.role;
    const Ink with = about(ink(role), spanning_edge_subject(index));
    const int start = caption_width(sight->layout);
    const int64_t length =
        (edge->weight - scale.min) * (row.width - start - 1) / max_int64(1, scale.max - scale.min);
    const Label weight = label("%s%" PRId64, role == ROLE_BAD ? "×" : "", edge->weight);
    const int width = text_width(row, weight.text);
    draw_text(row, 0, 0, edge_label(sight->graph, edge).text, with);
    draw_tag(row, start - 2 - width + width / 2, 0, weight.text,
             is_lit(role) ? about(solid(role), with.subject) : with);
    draw_run(row, start, 0, (int)length + 1, U'▇',
             is_lit(role) ? with : about(ink(ROLE_QUIET), with.subject));
}

static void draw_weights(Area area, const Sight *sight)
{
    int *edges = NEW(area.canvas->scratch, int, sight->forest->known + 1);
    const int count = list_edges(sight, edges);
    const int eye = sight->leaving != SPANNING_NO_EDGE ? sight->leaving : sight->newcomer;
    Range scale = {0, 0};
    int focus = 0;
    for (int i = 0; i < count; i++) {
        const int64_t weight = sight->graph->edges[edges[i]].weight;
        scale = (Range){min_int64(scale.min, weight), max_int64(scale.max, weight)};
        focus = edges[i] == eye ? i : focus;
    }

    const int most = sight->most_edges;
    const int pitch = area.height >= 2 * most + 6 ? 2 : 1;
    area = area_centred(area, (Size){area.width, pitch * (most + 1) + 1});
    draw_text(cut_top(&area, pitch), 0, 0,
              shows_cycle(sight) ? "the cycle"
                                 : label("the forest: %" PRId64, sight->forest->weight).text,
              ink(ROLE_STRONG));
    const Area footer = cut_bottom(&area, 1);
    const int shown = min_int(count, max_int(1, area.height / pitch));
    const int first = (int)camera_page((Reel){count, shown}, focus);
    for (int i = first; i < first + shown; i++)
        draw_weight(cut_top(&area, pitch), sight, edges[i], scale);
    if (shown < count)
        draw_text(footer, 0, 0, label("edges %d–%d of %d", first + 1, first + shown, count).text,
                  ink(ROLE_ACCENT));
}

/* The newcomer, and on round its cycle while that is lit. */
static Walk walk_of(const Sight *sight, Arena *scratch)
{
    if (sight->newcomer == SPANNING_NO_EDGE)
        return (Walk){0};
    Walk walk = {sight->graph->edges[sight->newcomer].from, NEW(scratch, int, sight->forest->known),
                 1, .name = "the new edge"};
    walk.edges[0] = sight->newcomer;
    if (shows_cycle(sight)) {
        walk.count = list_edges(sight, walk.edges);
        walk.name = "the cycle";
    }
    for (int i = 0; i < walk.count; i++)
        walk.focus = walk.edges[i] == sight->leaving ? i : walk.focus;
    return walk;
}

static void draw(Area area, const Moment *moment, const void *arranged)
{
    const Graph *graph = moment->input;
    WeightedLayout placed = *(const WeightedLayout *)arranged;
    if (moment->is_fed)
        placed = seating_lay_out(graph, placed, area.canvas->scratch);
    const WeightedLayout *layout = &placed;
    const Forest *forest = moment->frame;
    const SpanningKind kind = (SpanningKind)moment->kind;
    const Sight sight = {
        .graph = graph,
        .forest = forest,
        .layout = layout,
        .kind = kind,
        .most_edges = max_int((int)graph->vertices.count, moment->is_fed ? SEATS_IN_RING : 0),
        .newcomer = moment->subject != NO_SUBJECT ? forest->arrived - 1 : SPANNING_NO_EDGE,
        .leaving = kind == SPANNING_HEAVIEST || kind == SPANNING_DROP ? forest->heaviest
                                                                      : SPANNING_NO_EDGE,
    };
    if (kind == SPANNING_START) {
        weighted_draw_awaited(area, "so the forest is empty");
        return;
    }
    const int list_width = max_int(caption_width(layout) + LEAST_BAR, area.width * 2 / 7);
    if (area.width - list_width >= LEAST_GRAPH_WIDTH) {
        draw_weights(cut_right(&area, list_width), &sight);
        cut_right(&area, 2);
    }

    GraphPicture picture = weighted_picture(sight.graph, layout);
    picture.context = &sight;
    picture.describe_vertex = describe_vertex;
    picture.describe_edge = describe_edge;
    const Walk walk = walk_of(&sight, area.canvas->scratch);
    picture.focus = walk.start;
    weighted_draw(area, &picture, layout, &walk);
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

const View spanning_view = {arrange, draw, legend};
