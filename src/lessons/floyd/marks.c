#include "lessons/floyd/marks.h"

#include "base/language.h"

static void follow(DistanceMarks *marks, Vertex from, Vertex to)
{
    while (from != to) {
        const int32_t edge = floyd_cell(marks->table, from, to)->first_edge;
        marks->is_on_route[edge] = true;
        marks->route[marks->route_length++] = edge;
        from = edge_other_end(&marks->graph->edges[edge], from);
    }
}

DistanceMarks floyd_marks(const Moment *moment, Arena *arena)
{
    const DistanceTable *table = moment->frame;
    DistanceMarks marks = {moment->input, table, .kind = (FloydKind)moment->kind};
    marks.has_edge = moment->subject != NO_SUBJECT;
    marks.has_pair = floyd_has_pair(marks.kind);
    marks.is_on_route = NEW(arena, bool, marks.graph->edge_count);
    if (!marks.has_edge)
        return marks;
    marks.row = marks.has_pair ? table->i : table->u;
    marks.column = marks.has_pair ? table->j : table->v;
    marks.route = NEW(arena, int, 2 * (size_t)table->size);
    if (marks.kind == FLOYD_USELESS) {
        follow(&marks, table->u, table->v);
    } else {
        follow(&marks, marks.row, table->u);
        marks.route_focus = marks.route_length;
        marks.route[marks.route_length++] = table->arrived - 1;
        follow(&marks, table->v, marks.column);
    }
    return marks;
}

int floyd_distance_width(const Graph *graph)
{
    int64_t heaviest = 0;
    for (size_t i = 0; i < graph->edge_count; i++)
        heaviest = max_int64(heaviest, graph->edges[i].weight);
    const int64_t longest = heaviest * (int64_t)(graph->vertices.count - 1);
    const int digits = number_width(longest / weight_unit(graph));
    return digits + graph->places + (graph->places > 0);
}

EdgeLook floyd_edge_look(const DistanceMarks *marks, int edge)
{
    if (edge >= marks->table->arrived && marks->kind != FLOYD_START)
        return (EdgeLook){.is_hidden = true};
    const bool is_newcomer = marks->has_edge && edge == marks->table->arrived - 1;
    EdgeLook look = {.label = weight_label(marks->graph, marks->graph->edges[edge].weight),
                     .is_tagged = is_newcomer || marks->is_on_route[edge]};
    look.pen = look.is_tagged ? pen(STROKE_HEAVY, is_newcomer ? ROLE_FOCUS : ROLE_SOURCE)
                              : pen(STROKE_LIGHT, ROLE_PLAIN);
    look.pen.ink.subject = floyd_edge_subject(edge);
    return look;
}

/* Step 0 shows the whole input; after it, a vertex waits for its first edge. */
static bool is_shown(const DistanceMarks *marks, Vertex vertex)
{
    return vertex < (marks->kind == FLOYD_START ? marks->table->size : marks->table->known);
}

void floyd_describe_vertex(const void *context, Vertex vertex, VertexLook *look)
{
    const DistanceMarks *marks = context;
    const bool is_end = marks->has_edge && (vertex == marks->row || vertex == marks->column);
    look->ink = about(ink(is_end ? ROLE_FOCUS : ROLE_STRONG), floyd_vertex_subject(vertex));
    look->is_hidden = !is_shown(marks, vertex);
}

static Ink cell_ink(const DistanceMarks *marks, Vertex i, Vertex j)
{
    const DistanceTable *table = marks->table;
    const Distance *cell = floyd_cell(table, i, j);
    if (marks->has_edge && i == marks->row && j == marks->column)
        return solid(ROLE_FOCUS);
    if (cell->length == NO_PATH)
        return ink(ROLE_QUIET);
    const bool is_way_in = j == table->u && (!marks->has_pair || i == table->i);
    const bool is_way_out = i == table->v && (!marks->has_pair || j == table->j);
    if ((marks->has_pair || marks->kind == FLOYD_USEFUL) && (is_way_in || is_way_out))
        return solid(ROLE_SOURCE);
    return ink(marks->has_edge && cell->improved_at == table->arrived ? ROLE_GOOD : ROLE_PLAIN);
}

MatrixCell floyd_describe_cell(const void *context, int row, int column)
{
    const DistanceMarks *marks = context;
    const Vertex i = (Vertex)row;
    const Vertex j = (Vertex)column;
    if (!is_shown(marks, i) || !is_shown(marks, j))
        return (MatrixCell){0};
    return (MatrixCell){floyd_length_label(marks->graph, floyd_cell(marks->table, i, j)->length),
                        .ink = about(cell_ink(marks, i, j), floyd_cell_subject(i, j))};
}

Label floyd_vertex_label(const void *context, int vertex)
{
    const DistanceMarks *marks = context;
    return label("%s", is_shown(marks, (Vertex)vertex) ? marks->graph->vertices.items[vertex] : "");
}

static Term cell_term(const DistanceMarks *marks, Vertex i, Vertex j, Ink with, const char *sign)
{
    const char *const *names = marks->graph->vertices.items;
    return (Term){label(_("%s to %s"), names[i], names[j]),
                  floyd_length_label(marks->graph, floyd_cell(marks->table, i, j)->length),
                  about(with, floyd_cell_subject(i, j)), sign};
}

static Term edge_term(const DistanceMarks *marks, const char *sign)
{
    const char *const *names = marks->graph->vertices.items;
    const int edge = marks->table->arrived - 1;
    return (Term){label(_("edge %s→%s"), names[marks->table->u], names[marks->table->v]),
                  weight_label(marks->graph, marks->graph->edges[edge].weight),
                  about(ink(ROLE_FOCUS), floyd_edge_subject(edge)), sign};
}

Inequality floyd_inequality(const DistanceMarks *marks)
{
    const DistanceTable *table = marks->table;
    const char *sign = marks->has_pair ? _("or") : "< ?";
    if (marks->kind == FLOYD_USEFUL || marks->kind == FLOYD_IMPROVE)
        sign = "<";
    else if (marks->kind == FLOYD_USELESS || marks->kind == FLOYD_KEEP)
        sign = "≥";
    Term held = cell_term(marks, marks->row, marks->column, solid(ROLE_FOCUS), "");
    held.name = label(_("old %s to %s"), marks->graph->vertices.items[marks->row],
                      marks->graph->vertices.items[marks->column]);
    if (!marks->has_pair)
        return (Inequality){{edge_term(marks, sign), held}, 2};
    Term offer = {label("%s", _("offer")), weight_label(marks->graph, table->offer),
                  ink(ROLE_STRONG), sign};
    if (marks->kind == FLOYD_OFFER) {
        offer.value = label("?");
    } else if (marks->kind == FLOYD_IMPROVE) {
        offer.ink = held.ink;
        held.value = floyd_length_label(marks->graph, table->before);
        held.ink = ink(ROLE_PRUNED);
    }
    const Term way_in = cell_term(marks, table->i, table->u, solid(ROLE_SOURCE), "+");
    const Term way_out = cell_term(marks, table->v, table->j, solid(ROLE_SOURCE), "=");
    return (Inequality){{way_in, edge_term(marks, "+"), way_out, offer, held}, 5};
}
