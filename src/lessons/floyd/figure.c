/* Shortest paths on paper: the graph beside the table, and under them the sum of the offer. */
#include "base/language.h"
#include "lessons/floyd/marks.h"
#include "lessons/online/edge_figure.h"

enum { NAMES, NUMBERS, LANES };

/* Of more edges than these, only the route is drawn: the rest would hide it. */
enum { MOST_DRAWN_EDGES = 2 * MOST_WEIGHTED_EDGES };

static bool shows_route_only(const DistanceMarks *marks)
{
    return (marks->kind == FLOYD_START ? (int)marks->graph->edge_count : marks->table->arrived) >
           MOST_DRAWN_EDGES;
}

static void describe_edge(const void *context, size_t edge, EdgeLook *look)
{
    *look = floyd_edge_look(context, (int)edge);
    look->is_hidden |= shows_route_only(context) && !look->is_tagged;
}

/* A vertex that is still to come keeps its row and its column. */
static MatrixCell describe_cell(const void *context, int row, int column)
{
    const MatrixCell cell = floyd_describe_cell(context, row, column);
    return cell.text.text[0] ? cell : (MatrixCell){{"·"}, .ink = ink(ROLE_QUIET)};
}

/* Terms and signs take turns. */
static RowCell describe_term(const void *context, int lane, int64_t index)
{
    const Term *term = &((const Inequality *)context)->terms[index / 2];
    if (index % 2)
        return (RowCell){label("%s", term->sign), ink(ROLE_STRONG), .is_absent = lane == NAMES};
    if (lane == NAMES)
        return (RowCell){term->name, .ink = ink(ROLE_QUIET)};
    return (RowCell){term->value, .ink = term->ink};
}

static Part inequality_part(const DistanceMarks *marks, const Figure *figure)
{
    static const Lane lanes[LANES] = {[NAMES].style = LANE_SMALL_TEXT, [NUMBERS].style = LANE_TEXT};
    const Inequality test = floyd_inequality(marks);
    return (Part){PART_ROW, .starts_line = true,
                  .row = {KEEP(figure, test), describe_term, 2 * (int64_t)test.count - 1,
                          .lanes = lanes, .lane_count = LANES}};
}

static void depict(const Moment *moment, const void *layout, Figure *figure)
{
    const DistanceMarks marks = floyd_marks(moment, figure->arena);
    GraphPicture picture = edge_figure_graph(marks.graph, layout);
    picture.context = KEEP(figure, marks);
    picture.describe_vertex = floyd_describe_vertex;
    picture.describe_edge = describe_edge;
    Part graph = {PART_GRAPH, .graph = picture};
    if (shows_route_only(&marks))
        graph.remark = _("There are many edges, so only those of this step are drawn.");
    else if (moment->kind == FLOYD_START)
        graph.remark = _("These edges will arrive one by one.");
    figure_add(figure, graph);

    const Matrix distances = {
        .context = picture.context,
        .cell = describe_cell,
        .row_label = floyd_vertex_label,
        .column_label = floyd_vertex_label,
        .rows = (int)marks.table->size,
        .columns = (int)marks.table->size,
        .cell_width = floyd_distance_width(marks.graph),
        .title = _("distance to"),
        .corner = _("from"),
        .focus = {(int)marks.column, (int)marks.row},
        .marks_focus = marks.has_edge,
    };
    figure_add(figure, (Part){PART_MATRIX, .matrix = distances});
    if (marks.has_edge)
        figure_add(figure, inequality_part(&marks, figure));
}

static const Symbol legend[] = {
    {N_("the distance of this step"), "9", .ink = {ROLE_FOCUS, .is_solid = true}},
    {N_("d[i][u] and d[v][j]"), "2", .ink = {ROLE_SOURCE, .is_solid = true}},
    {N_("the new edge u→v"), .ink.role = ROLE_FOCUS, .is_line = true, .stroke = STROKE_HEAVY},
    {N_("the paths to u and from v"), .ink.role = ROLE_SOURCE, .is_line = true,
     .stroke = STROKE_HEAVY},
    {N_("made shorter by this edge"), "6", .ink.role = ROLE_GOOD, .form = FORM_BARE},
    {N_("no path yet"), "∞", .ink.role = ROLE_QUIET, .form = FORM_BARE},
    {0},
};

const Illustrator floyd_illustrator = {edge_figure_arrange, depict, legend, .pose = floyd_pose};
