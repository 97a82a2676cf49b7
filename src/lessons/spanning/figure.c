/* The forest on paper: the graph, and the weights as bars. */
#include "base/language.h"
#include "lessons/online/edge_figure.h"
#include "lessons/spanning/marks.h"

enum { BAR, WEIGHT, NAME, SHARE, LANES };

/* Up to so many, every edge has a bar of its own; of more, only the forest or the cycle. */
enum { MOST_FIXED_BARS = 16 };

enum { WIDEST_BAR = 8 }; /* in columns */

typedef struct {
    int edges[SPANNING_MAX_VERTICES];
    int count;
    int focus; /* the index of the one to keep in view */
} EdgeList;

typedef struct {
    ForestMarks marks;
    EdgeList bars;
    int64_t longest; /* of the weights, without its sign */
} Drawing;

/* In a crowd, the edges that have left would hide the forest. */
static void describe_edge(const void *context, size_t edge, EdgeLook *look)
{
    const ForestMarks *marks = &((const Drawing *)context)->marks;
    *look = spanning_edge_look(marks, (int)edge);
    look->is_hidden |= marks->graph->edge_count > MOST_WEIGHTED_EDGES &&
                       (look->pen.ink.role == ROLE_PRUNED || marks->kind == SPANNING_START);
}

static void describe_vertex(const void *context, Vertex vertex, VertexLook *look)
{
    spanning_mark_vertex(&((const Drawing *)context)->marks, vertex, look);
}

static RowCell describe_bar(const void *context, int lane, int64_t index)
{
    const Drawing *drawing = context;
    const Graph *graph = drawing->marks.graph;
    const Edge *edge = &graph->edges[drawing->bars.edges[index]];
    const EdgeLook look = spanning_edge_look(&drawing->marks, drawing->bars.edges[index]);
    if (lane == SHARE)
        return (RowCell){
            weight_label(graph, edge->weight), ink(ROLE_STRONG),
            .is_absent = !spanning_holds(drawing->marks.forest, graph, drawing->bars.edges[index])};
    Ink with = look.pen.ink;
    with.is_solid = look.is_tagged && lane != NAME;
    return (RowCell){lane == NAME ? edge_label(graph, edge) : look.label, with,
                     .height = (double)edge->weight / (double)drawing->longest};
}

static EdgeList all_edges(const Graph *graph)
{
    EdgeList list = {.count = (int)graph->edge_count};
    for (int i = 0; i < list.count; i++)
        list.edges[i] = i;
    return list;
}

/* The cycle while it is lit; otherwise the forest and what has just changed, as they arrived. */
static EdgeList edges_that_matter(const ForestMarks *marks)
{
    EdgeList list = {.count = marks->cycle.length};
    memcpy(list.edges, marks->cycle.edges, sizeof list.edges);
    for (int edge = 0; marks->cycle.length == 0 && edge < marks->forest->arrived; edge++)
        if (spanning_edge_look(marks, edge).pen.ink.role != ROLE_PRUNED)
            list.edges[list.count++] = edge;
    const int eye = marks->leaving != NO_EDGE ? marks->leaving : marks->newcomer;
    for (int i = 0; i < list.count; i++)
        list.focus = list.edges[i] == eye ? i : list.focus;
    return list;
}

static Part bars_part(Drawing *drawing, const Figure *figure)
{
    const ForestMarks *marks = &drawing->marks;
    const Graph *graph = marks->graph;
    const bool shows_all = graph->edge_count <= MOST_FIXED_BARS;
    const Lane lanes[LANES] = {
        [BAR] = {.style = LANE_BARS},
        [WEIGHT] = {_("weight"), .style = LANE_TEXT},
        [NAME] = {_("edge"), .style = LANE_SMALL_TEXT},
        [SHARE] = {_("in forest"), .style = LANE_TEXT},
    };
    drawing->bars = shows_all ? all_edges(graph) : edges_that_matter(marks);
    RowPicture row = {drawing,
                      describe_bar,
                      drawing->bars.count,
                      drawing->bars.focus,
                      .lanes = KEEP(figure, lanes),
                      .lane_count = LANES};
    drawing->longest = 1;
    for (size_t i = 0; i < graph->edge_count; i++) {
        const Edge *edge = &graph->edges[i];
        const size_t name = (size_t)text_columns(graph->vertices.items[edge->from]) +
                            (size_t)text_columns(graph->vertices.items[edge->to]) + 1;
        drawing->longest = max_int64(drawing->longest, imaxabs(edge->weight));
        row.cell_width = max_int(row.cell_width, max_int(weight_width(graph, edge) + 1, (int)name));
        row.has_bars_below |= edge->weight < 0;
    }
    const char *caption = shows_all                 ? _("The edges as they arrive")
                          : marks->cycle.length > 0 ? _("The cycle")
                                                    : _("The forest");
    return (Part){PART_ROW, row.count > 0 ? caption : NULL, .starts_line = !shows_all, .row = row};
}

static MatrixCell describe_weight(const void *context, int row, int column)
{
    (void)column;
    const RowCell cell = describe_bar(context, WEIGHT, row);
    return (MatrixCell){cell.text, .ink = cell.ink};
}

static Label name_edge(const void *context, int row)
{
    return describe_bar(context, NAME, row).text;
}

/* Long names would make the bars as wide, so those edges are listed one under another. */
static Part as_list(Part bars)
{
    return (Part){PART_MATRIX, bars.caption,
                  .matrix = {bars.row.context, describe_weight, name_edge,
                             .rows = (int)bars.row.count, 1, .focus.y = (int)bars.row.focus}};
}

static void depict(const Moment *moment, const void *layout, Figure *figure)
{
    const Graph *graph = moment->input;
    const Forest *forest = moment->frame;
    Drawing *drawing = NEW(figure->arena, Drawing, 1);
    drawing->marks = spanning_marks(moment);
    GraphPicture picture = edge_figure_graph(graph, layout);
    picture.context = drawing;
    picture.describe_vertex = describe_vertex;
    picture.describe_edge = describe_edge;
    const Label weight =
        label(_("The forest weighs %s."), weight_label(graph, forest->weight).text);
    figure_add(figure, (Part){PART_GRAPH, .remark = figure_text(figure, weight), .graph = picture});
    const Part bars = bars_part(drawing, figure);
    figure_add(figure, bars.row.cell_width > WIDEST_BAR ? as_list(bars) : bars);
}

static const Symbol legend[] = {
    {N_("an edge of the forest"), .is_line = true, .stroke = STROKE_HEAVY},
    {N_("the edge that has just arrived"), "2", .ink = {ROLE_FOCUS, .is_solid = true}},
    {N_("the rest of its cycle"), "5", .ink = {ROLE_SOURCE, .is_solid = true}},
    {N_("the heaviest, which is dropped"), "×8", .ink = {ROLE_BAD, .is_solid = true}},
    {N_("an edge that was dropped"), .ink.role = ROLE_PRUNED, .is_line = true,
     .stroke = STROKE_DASHED},
    {0},
};

const Illustrator spanning_illustrator = {edge_figure_arrange, depict, legend,
                                          .pose = spanning_pose};
