/* Shortest paths: the graph beside the table, and under them the sum that makes the offer. */
#include "lessons/floyd/marks.h"

#include "ui/canvas/writing.h"
#include "ui/views/view.h"
#include "ui/widgets/graph.h"
#include "ui/widgets/matrix.h"

enum { SUM_ROWS = 2, TALL_TRIMMINGS = 10, LEAST_CELL_WIDTH = 3 /* "inf" */ };

typedef struct {
    DistanceMarks marks;
    const WeightedLayout *layout;
} Diagram;

static void describe_edge(const void *context, size_t index, EdgeLook *look)
{
    const Diagram *diagram = context;
    *look = floyd_edge_look(&diagram->marks, (int)index);
    if (diagram->layout->is_crowded && !look->is_tagged &&
        !weighted_edge_is_short(diagram->layout, &diagram->marks.graph->edges[index]))
        *look = (EdgeLook){.is_hidden = true};
}

static void describe_vertex(const void *context, Vertex vertex, VertexLook *look)
{
    floyd_describe_vertex(&((const Diagram *)context)->marks, vertex, look);
}

static int term_width(Area area, const Term *term)
{
    return max_int(text_width(area, term->name.text), text_width(area, term->value.text) + 2);
}

static void draw_terms(Area area, const Term *terms, size_t count)
{
    int width = 0;
    for (size_t i = 0; i < count; i++)
        width += term_width(area, &terms[i]);
    const int gap = clamp_int((area.width - width) / max_int(1, (int)count), 2, 6);
    int x = max_int(0, (area.width - width - gap * ((int)count - 1)) / 2);
    for (const Term *term = terms; term < terms + count; term++) {
        const int middle = x + term_width(area, term) / 2;
        draw_centred(area, middle, 0, term->name.text, ink(ROLE_QUIET));
        draw_tag(area, middle, 1, term->value.text, term->ink);
        x += term_width(area, term) + gap;
        draw_centred(area, x - gap / 2, 1, term->sign, ink(ROLE_STRONG));
    }
}

static void draw(Area area, const Moment *moment, const void *arranged)
{
    WeightedLayout layout = *(const WeightedLayout *)arranged;
    if (moment->is_fed)
        layout = seating_lay_out(moment->input, layout, area.canvas->scratch);
    const Diagram diagram = {floyd_marks(moment, area.canvas->scratch), &layout};
    const DistanceMarks *marks = &diagram.marks;
    const int side = max_int((int)marks->table->size, moment->is_fed ? SEATS_IN_RING : 0);
    if (marks->kind == FLOYD_START) {
        weighted_draw_awaited(area, "so the table of distances is empty");
        return;
    }
    const Matrix matrix = {
        .context = marks,
        .cell = floyd_describe_cell,
        .row_label = floyd_vertex_label,
        .column_label = floyd_vertex_label,
        .rows = side,
        .columns = side,
        .cell_width = max_int(max_int(LEAST_CELL_WIDTH, layout.name_width),
                              floyd_distance_width(marks->graph)),
        .label_width = max_int(4, layout.name_width),
        .title = "to",
        .corner = "from",
        .title_role = ROLE_QUIET,
        .focus = {(int)marks->column, (int)marks->row},
        .marks_focus = marks->has_edge,
    };
    GraphPicture picture = weighted_picture(marks->graph, &layout);
    picture.context = &diagram;
    picture.describe_vertex = describe_vertex;
    picture.describe_edge = describe_edge;
    picture.focus = marks->has_edge ? marks->table->u : 0;

    /* On a tall screen the sum stays close under what it is made of. */
    area = area_centred(area, (Size){area.width, 3 * matrix.rows + TALL_TRIMMINGS});
    const Area sum = cut_bottom(&area, SUM_ROWS + area.height / 13);
    const int table_width = matrix_least_size(&matrix).width;
    const int spare = area.width - table_width - graph_least_size(&picture).width;
    matrix_draw(cut_right(&area, spare >= 0 ? table_width + spare / 3
                                            : min_int(table_width, area.width * 3 / 5)),
                &matrix);
    const Walk route = {marks->row, marks->route, marks->route_length, marks->route_focus,
                        "the route"};
    weighted_draw(area, &picture, &layout, &route);
    if (!marks->has_edge)
        return;
    const Inequality test = floyd_inequality(marks);
    draw_terms(area_part(sum, 0, sum.height / 3, sum.width, SUM_ROWS), test.terms, test.count);
}

static const LegendEntry legend[] = {
    {"9", {ROLE_FOCUS, .is_solid = true}, "the distance in question"},
    {"2", {ROLE_SOURCE, .is_solid = true}, "d[i][u] and d[v][j]"},
    {"━━━▶", {.role = ROLE_FOCUS}, "the new edge u→v"},
    {"━━━▶", {.role = ROLE_SOURCE}, "the ways to u and on from v"},
    {"6", {.role = ROLE_GOOD}, "improved by this edge"},
    {"∞", {.role = ROLE_QUIET}, "no path yet"},
    {0},
};

const View floyd_view = {weighted_lay_out, draw, .legend = legend};
