/* Shortest paths: the graph beside the table, and under them the sum that makes the offer. */
#include "lessons/floyd/marks.h"

#include <string.h>

#include "base/language.h"
#include "ui/canvas/writing.h"
#include "ui/views/online/input_strip.h"
#include "ui/views/view.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/graph/weighted.h"
#include "ui/widgets/matrix.h"

enum { LEAST_TABLE_ROWS = 10 }; /* that a large table keeps, before the input gets a row */
enum { MOST_SUM_ROWS = 7, TALL_TRIMMINGS = 16, LEAST_CELL_WIDTH = 3 /* "inf" */ };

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

static int width_in_line(Area row, const Term *term)
{
    return text_width(row, label("%s %s %s ", term->name.text, term->value.text, term->sign).text) +
           2 * term->ink.is_solid;
}

/* In one row, each name stands before its number. The first names give way if it is too narrow. */
static void draw_terms_in_line(Area row, Inequality test)
{
    Term *const end = test.terms + test.count;
    int width = 0;
    for (Term *term = test.terms; term < end; term++) {
        term->name = label("%s:", term->name.text);
        width += width_in_line(row, term);
    }
    for (Term *term = test.terms; term < end && width > row.width; term++) {
        width -= text_width(row, term->name.text);
        term->name = (Label){""};
    }
    int x = max_int(0, (row.width - width) / 2);
    for (const Term *term = test.terms; term < end; term++) {
        const int value = text_width(row, term->value.text);
        const int start =
            draw_text(row, x, 0, term->name.text, ink(ROLE_QUIET)) + 1 + term->ink.is_solid;
        draw_tag(row, start + value / 2, 0, term->value.text, term->ink);
        x += width_in_line(row, term);
        draw_right(row, x - 1, 0, term->sign, ink(ROLE_STRONG));
    }
}

/* Large digits have no point and no ∞. */
static int value_scale(const Term *term, int scale)
{
    return strspn(term->value.text, "0123456789?") == strlen(term->value.text) ? scale : 0;
}

static int term_width(Area area, const Term *term, int scale)
{
    const Size value = big_text_size(text_width(area, term->value.text), value_scale(term, scale));
    return max_int(text_width(area, term->name.text), value.width + 2);
}

static int terms_width(Area area, const Inequality *test, int scale)
{
    int width = 0;
    for (size_t i = 0; i < test->count; i++)
        width += term_width(area, &test->terms[i], scale);
    return width;
}

/* Each name stands above its number. */
static void draw_terms(Area area, const Inequality *test)
{
    enum { LEAST_GAP = 5 };
    const int count = (int)test->count;
    int scale = big_text_scale(area, 1, (Size){area.width, area.height - 2}, 2);
    if (terms_width(area, test, scale) + LEAST_GAP * count > area.width)
        scale = 0;
    const int rows = big_text_size(1, scale).height;
    const int width = terms_width(area, test, scale);
    const int gap = clamp_int((area.width - width) / count, 2, LEAST_GAP + 2 * scale);
    area = area_centred(area, (Size){area.width, 1 + rows});
    int x = max_int(0, (area.width - width - gap * (count - 1)) / 2);
    for (const Term *term = test->terms; term < test->terms + count; term++) {
        const Area box = area_part(area, x, 1, term_width(area, term, scale), rows);
        Ink with = term->ink;
        with.is_solid &= value_scale(term, scale) == 0;
        draw_centred(area, x + box.width / 2, 0, term->name.text, ink(ROLE_QUIET));
        big_text_draw(box, term->value.text, value_scale(term, scale), with);
        x += box.width + gap;
        draw_centred(area, x - (gap + 1) / 2, 1 + (rows - 1) / 2, term->sign, ink(ROLE_STRONG));
    }
}

static Label edge_item(const void *input, int edge)
{
    const Graph *graph = input;
    return label("%s:%s", edge_label(graph, &graph->edges[edge]).text,
                 weight_label(graph, graph->edges[edge].weight).text);
}

static void draw(Area area, const Moment *moment, const void *arranged)
{
    WeightedLayout layout = *(const WeightedLayout *)arranged;
    if (moment->is_fed)
        layout = seating_lay_out(moment->input, layout, area.canvas->scratch);
    const Diagram diagram = {floyd_marks(moment, area.canvas->scratch), &layout};
    const DistanceMarks *marks = &diagram.marks;
    const int side = max_int((int)marks->table->size, moment->is_fed ? SEATS_IN_RING : 0);
    if (marks->kind == FLOYD_START && moment->is_fed) {
        weighted_draw_awaited(
            area, _("edges are not known until they arrive,\nso the table of distances is empty"));
        return;
    }
    const int cell_width = max_int(layout.name_width, floyd_distance_width(marks->graph));
    const Matrix matrix = {
        .context = marks,
        .cell = floyd_describe_cell,
        .row_label = floyd_vertex_label,
        .column_label = floyd_vertex_label,
        .rows = side,
        .columns = side,
        .cell_width = max_int(LEAST_CELL_WIDTH, cell_width),
        .label_width = max_int(text_columns(_("from")), layout.name_width),
        .title = _("shortest distance to"),
        .corner = _("from"),
        .title_role = ROLE_QUIET,
        .focus = {(int)marks->column, (int)marks->row},
        .marks_focus = marks->has_edge,
    };
    GraphPicture picture = weighted_picture(marks->graph, &layout);
    picture.context = &diagram;
    picture.describe_vertex = describe_vertex;
    picture.describe_edge = describe_edge;
    picture.focus = marks->has_edge ? marks->table->u : 0;

    /* Large digits need no room for "inf", but they must not squeeze the graph. */
    const int graph_width = graph_least_size(&picture).width;
    Matrix narrow = matrix;
    narrow.cell_width = cell_width;
    const Size large = matrix_large_size(&narrow);
    const bool is_large = !area.canvas->is_ascii && large.width + 2 * graph_width <= area.width &&
                          1 + large.height + MOST_SUM_ROWS <= area.height;

    /* On a tall screen the sum stays close under what it is made of. */
    area =
        area_centred(area, (Size){area.width, (is_large ? 4 : 2) * matrix.rows + TALL_TRIMMINGS});
    const int table_height = min_int(matrix_least_size(&matrix).height, LEAST_TABLE_ROWS);
    if (area.height >= table_height + 2 || marks->kind == FLOYD_START)
        input_strip_draw(cut_top(&area, 1), moment,
                         (InputStrip){_("edges arrive:"), edge_item, (int)marks->graph->edge_count,
                                      marks->table->arrived});
    const Area sum =
        cut_bottom(&area, clamp_int(min_int(area.height - table_height, area.height / 4),
                                    marks->has_edge, MOST_SUM_ROWS));
    const int table_width = is_large ? large.width : matrix_least_size(&matrix).width;
    const int spare = area.width - table_width - graph_width;
    matrix_draw(cut_right(&area, spare >= 0 ? table_width + spare / 3
                                            : min_int(table_width, area.width * 3 / 5)),
                is_large ? &narrow : &matrix);
    const Walk route = {marks->row, marks->route, marks->route_length, marks->route_focus,
                        _("only the path is drawn")};
    weighted_draw(area, &picture, &layout, &route);
    if (!marks->has_edge)
        return;
    const Inequality test = floyd_inequality(marks);
    if (sum.height > 1)
        draw_terms(sum, &test);
    else
        draw_terms_in_line(sum, test);
}

static const LegendEntry legend[] = {
    {"a→b:2", {.role = ROLE_PLAIN}, N_("an edge from a to b of weight 2")},
    {"9", {ROLE_FOCUS, .is_solid = true}, N_("the distance of this step")},
    {"2", {ROLE_SOURCE, .is_solid = true}, N_("d[i][u] and d[v][j]")},
    {"━━━▶", {.role = ROLE_FOCUS}, N_("the new edge u→v")},
    {"━━━▶", {.role = ROLE_SOURCE}, N_("the paths to u and from v")},
    {"6", {.role = ROLE_GOOD}, N_("made shorter by this edge")},
    {"∞", {.role = ROLE_QUIET}, N_("no path yet")},
    {0},
};

const View floyd_view = {weighted_lay_out, draw, .legend = legend};
