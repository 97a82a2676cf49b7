/* Lists of neighbours: "a: b c", {'a': {'b': 4}}, bare rows, or [[1, 2], [0], [0]] by index. */
#include "base/language.h"
#include "input/graph/forms.h"

static bool row_holds(Row row, size_t first, Span name)
{
    for (size_t i = first; i < row.count; i++)
        if (span_equal(row.cells[i], name))
            return true;
    return false;
}

/* Row i lists the neighbours of vertex i if every mention is returned. */
static bool is_by_index(const Table *table)
{
    for (size_t i = 0; table->is_bracketed && i < table->count; i++) {
        const Label own = label_number((int64_t)i);
        for (size_t j = 0; j < table->rows[i].count; j++) {
            int64_t other;
            if (!cell_number(table->rows[i].cells[j], &other) || (size_t)other == i ||
                (size_t)other >= table->count ||
                !row_holds(table->rows[other], 0, span_of(own.text)))
                return false;
        }
    }
    return table->is_bracketed;
}

/* Whether no two rows begin alike and, if that is asked for, every mention is returned. */
static bool has_own_rows(const Table *table, bool is_mutual)
{
    Arena scratch = {0};
    Names heads = {0};
    bool has = true;
    for (size_t i = 0; has && i < table->count; i++)
        has = names_add(&heads, &scratch, table->rows[i].cells[0]) == i;
    for (const Row *row = table->rows; is_mutual && row < table->rows + table->count; row++) {
        for (size_t i = 1; has && i < row->count; i++) {
            const size_t other = names_find(&heads, row->cells[i]);
            has = other != NAME_UNKNOWN && row_holds(table->rows[other], 1, row->cells[0]);
        }
    }
    arena_free(&scratch);
    return has;
}

bool are_neighbours(const Table *table, const GraphRules *rules)
{
    if (table->has_heads)
        return true;
    if (rules->weighted || table->count > rules->most_vertices)
        return false;
    size_t widest = 0;
    for (size_t i = 0; i < table->count; i++)
        widest = max_size(widest, table->rows[i].count);
    if (table->is_bracketed)
        return is_by_index(table);
    return widest > 2 && has_own_rows(table, table_width(table, 0) > 0);
}

/* An edge that both of its ends list is one edge. `listed` holds 1 + its index, by pair of ends. */
static bool add_once(GraphBuilder *builder, uint32_t *listed, Edge edge, Span weight, Error *error)
{
    Graph *graph = builder->graph;
    const size_t side = builder->rules->most_vertices;
    const uint32_t mirror = listed ? listed[edge.to * side + edge.from] : 0;
    if (mirror > 0)
        return !builder->rules->weighted ||
               (builder_weight(builder, weight, &edge, error) &&
                (edge.weight == graph->edges[mirror - 1].weight ||
                 fail(error, _("the edge %s has another weight in the list of its other end"),
                      edge_label(graph, &edge).text)));
    if (listed)
        listed[edge.from * side + edge.to] = (uint32_t)graph->edge_count + 1;
    return builder_edge(builder, edge, weight, error);
}

static bool read_row(GraphBuilder *builder, Row row, size_t first, Vertex head, uint32_t *listed,
                     Error *error)
{
    const size_t stride = builder->rules->weighted ? 2 : 1;
    for (size_t i = first; i < row.count; i += stride) {
        Edge edge = {head, .is_directed = builder->rules->one_way};
        const Span weight = stride == 2 && i + 1 < row.count ? row.cells[i + 1] : (Span){0};
        if (row.count == first + 1 && (span_is(row.cells[i], "-") || span_is(row.cells[i], "∅")))
            break;
        if (!builder_vertex(builder, row.cells[i], &edge.to, error) ||
            !add_once(builder, listed, edge, weight, error))
            return false;
    }
    return true;
}

/* In "a: b 4", read without weights, 4 is a neighbour that has no list of its own. */
static void doubt_weights(const Graph *graph, size_t heads, Error *error)
{
    int64_t number;
    for (size_t v = heads; v < graph->vertices.count; v++)
        if (cell_number(span_of(graph->vertices.items[v]), &number) &&
            !cell_number(span_of(graph->vertices.items[0]), &number))
            error_doubt(error, _("%s is read as a vertex; this lesson takes no weights."),
                        graph->vertices.items[v]);
}

bool read_neighbours(GraphBuilder *builder, const Table *table, Error *error)
{
    const bool has_names = table->has_heads || !table->is_bracketed;
    const size_t side = builder->rules->most_vertices;
    uint32_t *listed =
        builder->rules->one_way ? NULL : NEW(builder->scratch, uint32_t, side * side);
    Vertex *heads = NEW(builder->scratch, Vertex, table->count);
    for (size_t i = 0; i < table->count; i++)
        if (!builder_vertex(builder,
                            has_names ? table->rows[i].cells[0]
                                      : span_of(label_number((int64_t)i).text),
                            &heads[i], error))
            return false;
    const size_t head_count = builder->graph->vertices.count;
    for (size_t i = 0; i < table->count; i++) {
        builder->place = table->rows[i].cells[0].start;
        if (!read_row(builder, table->rows[i], has_names, heads[i], listed, error))
            return false;
    }
    if (!table->has_heads && has_names)
        error_doubt(error, _("Each line is read as a vertex and its neighbours. To say so, write a "
                             "colon after the vertex."));
    else if (!has_names && table_width(table, 0) == 2)
        error_doubt(error, _("List i is read as the neighbours of vertex i, not as an edge."));
    else if (!builder->rules->weighted)
        doubt_weights(builder->graph, head_count, error);
    return true;
}
