/* Shortest paths: the graph beside the table, and under them the sum that makes the offer. */
#include "lessons/floyd/floyd.h"

#include "ui/canvas/writing.h"
#include "ui/views/view.h"
#include "ui/widgets/graph.h"
#include "ui/widgets/matrix.h"

enum { SUM_ROWS = 2, TALL_TRIMMINGS = 10, LEAST_CELL_WIDTH = 3 /* "inf" */ };

typedef struct {
    const Graph *graph;
    const DistanceTable *table;
    const WeightedLayout *layout;
    FloydKind kind;
    bool has_edge, has_pair;
    Vertex row, column; /* of the cell in question */
    Walk route;
    bool *is_on_route; /* by edge */
} Diagram;

/* Room for the longest distance that these edges could make. */
static int cell_width(const Graph *graph, const WeightedLayout *layout)
{
    int64_t heaviest = 0;
    for (size_t i = 0; i < graph->edge_count; i++)
        heaviest = max_int64(heaviest, graph->edges[i].weight);
    const int64_t longest = heaviest * (int64_t)(graph->vertices.count - 1);
    const int width =
        number_width(longest / weight_unit(graph)) + graph->places + (graph->places > 0);
    return max_int(max_int(LEAST_CELL_WIDTH, layout->name_width), width);
}

static void follow(Diagram *diagram, Vertex from, Vertex to)
{
    while (from != to) {
        const int32_t edge = floyd_cell(diagram->table, from, to)->first_edge;
        diagram->is_on_route[edge] = true;
        diagram->route.edges[diagram->route.count++] = edge;
        from = edge_other_end(&diagram->graph->edges[edge], from);
    }
}

static void describe_edge(const void *context, size_t index, EdgeLook *look)
{
    const Diagram *diagram = context;
    const Edge *edge = &diagram->graph->edges[index];
    const bool is_newcomer = diagram->has_edge && (int)index == diagram->table->arrived - 1;
    look->is_tagged = is_newcomer || diagram->is_on_route[index];
    look->is_hidden =
        (int)index >= diagram->table->arrived || (diagram->layout->is_crowded && !look->is_tagged &&
                                                  !weighted_edge_is_short(diagram->layout, edge));
    if (look->is_hidden)
        return;
    look->pen = look->is_tagged ? pen(STROKE_HEAVY, is_newcomer ? ROLE_FOCUS : ROLE_SOURCE)
                                : pen(STROKE_LIGHT, ROLE_PLAIN);
    look->pen.ink.subject = floyd_edge_subject((int)index);
    look->label = weight_label(diagram->graph, edge->weight);
}

static void describe_vertex(const void *context, Vertex vertex, VertexLook *look)
{
    const Diagram *diagram = context;
    const bool is_end = diagram->has_edge && (vertex == diagram->row || vertex == diagram->column);
    look->ink = about(ink(is_end ? ROLE_FOCUS : ROLE_STRONG), floyd_vertex_subject(vertex));
    look->is_hidden = vertex >= diagram->table->known;
}

static Ink cell_ink(const Diagram *diagram, Vertex i, Vertex j)
{
    const DistanceTable *table = diagram->table;
    const Distance *cell = floyd_cell(table, i, j);
    if (diagram->has_edge && i == diagram->row && j == diagram->column)
        return solid(ROLE_FOCUS);
    if (cell->length == NO_PATH)
        return ink(ROLE_QUIET);
    const bool is_way_in = j == table->u && (!diagram->has_pair || i == table->i);
    const bool is_way_out = i == table->v && (!diagram->has_pair || j == table->j);
    if ((diagram->has_pair || diagram->kind == FLOYD_USEFUL) && (is_way_in || is_way_out))
        return solid(ROLE_SOURCE);
    return ink(diagram->has_edge && cell->improved_at == table->arrived ? ROLE_GOOD : ROLE_PLAIN);
}

static MatrixCell describe_cell(const void *context, int row, int column)
{
    const Diagram *diagram = context;
    const Vertex i = (Vertex)row;
    const Vertex j = (Vertex)column;
    if (i >= diagram->table->known || j >= diagram->table->known)
        return (MatrixCell){0};
    return (MatrixCell){
        floyd_length_label(diagram->graph, floyd_cell(diagram->table, i, j)->length),
        .ink = about(cell_ink(diagram, i, j), floyd_cell_subject(i, j))};
}

static Label vertex_label(const void *context, int vertex)
{
    const Diagram *diagram = context;
    const bool is_known = (Vertex)vertex < diagram->table->known;
    return label("%s", is_known ? diagram->graph->vertices.items[vertex] : "");
}

/* A number with its name above it, and the sign that follows it. */
typedef struct {
    Label name, value;
    Ink ink;
    const char *sign;
} Term;

static Term cell_term(const Diagram *diagram, Vertex i, Vertex j, Ink with, const char *sign)
{
    const char *const *names = diagram->graph->vertices.items;
    return (Term){label("d[%s][%s]", names[i], names[j]),
                  floyd_length_label(diagram->graph, floyd_cell(diagram->table, i, j)->length),
                  about(with, floyd_cell_subject(i, j)), sign};
}

static Term edge_term(const Diagram *diagram, const char *sign)
{
    const char *const *names = diagram->graph->vertices.items;
    const int edge = diagram->table->arrived - 1;
    return (Term){label("%s→%s", names[diagram->table->u], names[diagram->table->v]),
                  weight_label(diagram->graph, diagram->graph->edges[edge].weight),
                  about(ink(ROLE_FOCUS), floyd_edge_subject(edge)), sign};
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
    const int gap = clamp_int((area.width - width) / (int)count, 2, 6);
    int x = max_int(0, (area.width - width - gap * ((int)count - 1)) / 2);
    for (const Term *term = terms; term < terms + count; term++) {
        const int middle = x + term_width(area, term) / 2;
        draw_centred(area, middle, 0, term->name.text, ink(ROLE_QUIET));
        draw_tag(area, middle, 1, term->value.text, term->ink);
        x += term_width(area, term) + gap;
        draw_centred(area, x - gap / 2, 1, term->sign, ink(ROLE_STRONG));
    }
}

static void draw_sum(Area area, const Diagram *diagram)
{
    const DistanceTable *table = diagram->table;
    const char *sign = "< ?";
    if (diagram->kind == FLOYD_USEFUL || diagram->kind == FLOYD_IMPROVE)
        sign = "<";
    else if (diagram->kind == FLOYD_USELESS || diagram->kind == FLOYD_KEEP)
        sign = "≥";
    Term held = cell_term(diagram, diagram->row, diagram->column, solid(ROLE_FOCUS), "");
    if (!diagram->has_pair) {
        draw_terms(area, (Term[]){edge_term(diagram, sign), held}, 2);
        return;
    }
    Term offer = {label("offer"), weight_label(diagram->graph, table->offer), ink(ROLE_STRONG),
                  sign};
    if (diagram->kind == FLOYD_OFFER) {
        offer.value = label("?");
    } else if (diagram->kind == FLOYD_IMPROVE) {
        offer.ink = held.ink;
        held.value = floyd_length_label(diagram->graph, table->before);
        held.ink = ink(ROLE_PRUNED);
    }
    const Term terms[] = {
        cell_term(diagram, table->i, table->u, solid(ROLE_SOURCE), "+"),
        edge_term(diagram, "+"),
        cell_term(diagram, table->v, table->j, solid(ROLE_SOURCE), "="),
        offer,
        held,
    };
    draw_terms(area, terms, COUNT_OF(terms));
}

static Diagram diagram_of(const Moment *moment, const WeightedLayout *layout, Arena *scratch)
{
    const DistanceTable *table = moment->frame;
    Diagram diagram = {moment->input, table, layout, .kind = (FloydKind)moment->kind};
    diagram.has_edge = moment->subject != NO_SUBJECT;
    diagram.has_pair = floyd_has_pair(diagram.kind);
    diagram.is_on_route = NEW(scratch, bool, diagram.graph->edge_count);
    if (!diagram.has_edge)
        return diagram;
    diagram.row = diagram.has_pair ? table->i : table->u;
    diagram.column = diagram.has_pair ? table->j : table->v;
    diagram.route =
        (Walk){diagram.row, NEW(scratch, int, 2 * (size_t)table->size), .name = "the route"};
    if (diagram.kind == FLOYD_USELESS) {
        follow(&diagram, table->u, table->v);
    } else {
        follow(&diagram, diagram.row, table->u);
        diagram.route.focus = diagram.route.count;
        diagram.route.edges[diagram.route.count++] = table->arrived - 1;
        follow(&diagram, table->v, diagram.column);
    }
    return diagram;
}

static void draw(Area area, const Moment *moment, const void *arranged)
{
    WeightedLayout layout = *(const WeightedLayout *)arranged;
    if (moment->is_fed)
        layout = seating_lay_out(moment->input, layout, area.canvas->scratch);
    const Diagram diagram = diagram_of(moment, &layout, area.canvas->scratch);
    const int side = max_int((int)diagram.table->size, moment->is_fed ? SEATS_IN_RING : 0);
    if (diagram.kind == FLOYD_START) {
        weighted_draw_awaited(area, "so the table of distances is empty");
        return;
    }
    const Matrix matrix = {
        .context = &diagram,
        .cell = describe_cell,
        .row_label = vertex_label,
        .column_label = vertex_label,
        .rows = side,
        .columns = side,
        .cell_width = cell_width(diagram.graph, &layout),
        .label_width = max_int(4, layout.name_width),
        .title = "to",
        .corner = "from",
        .title_role = ROLE_QUIET,
        .focus = {(int)diagram.column, (int)diagram.row},
        .marks_focus = diagram.has_edge,
    };
    GraphPicture picture = weighted_picture(diagram.graph, &layout);
    picture.context = &diagram;
    picture.describe_vertex = describe_vertex;
    picture.describe_edge = describe_edge;
    picture.focus = diagram.has_edge ? diagram.table->u : 0;

    /* On a tall screen the sum stays close under what it is made of. */
    area = area_centred(area, (Size){area.width, 3 * matrix.rows + TALL_TRIMMINGS});
    const Area sum = cut_bottom(&area, SUM_ROWS + area.height / 13);
    const int table_width = matrix_least_size(&matrix).width;
    const int spare = area.width - table_width - graph_least_size(&picture).width;
    matrix_draw(cut_right(&area, spare >= 0 ? table_width + spare / 3
                                            : min_int(table_width, area.width * 3 / 5)),
                &matrix);
    weighted_draw(area, &picture, &layout, &diagram.route);
    if (diagram.has_edge)
        draw_sum(area_part(sum, 0, sum.height / 3, sum.width, SUM_ROWS), &diagram);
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

const View floyd_view = {weighted_lay_out, draw, legend};
