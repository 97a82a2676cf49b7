#include "base/language.h"
#include "input/decimal.h"
#include "input/graph/forms.h"
#include "input/nested.h"

Graph graph_empty(Arena *arena)
{
    return (Graph){.edges = arena_grow(arena, NULL, 0, sizeof(Edge))};
}

static bool refuse_vertices(const GraphRules *rules, Error *error)
{
    return fail(error,
                PLURAL("the graph has more than %s vertex", "the graph has more than %s vertices",
                       rules->most_vertices),
                label_grouped((int64_t)rules->most_vertices).text);
}

bool builder_vertex(GraphBuilder *builder, Span name, Vertex *vertex, Error *error)
{
    Names *names = &builder->graph->vertices;
    const size_t known = names->count;
    name = span_trim(name);
    if (name.length == 0)
        return fail(error, _("a vertex has no name"));
    *vertex = (Vertex)names_add(names, builder->arena, name);
    if (names->count > known && !check_name(name, error))
        return false;
    return *vertex < builder->rules->most_vertices
               ? poll_at_item(builder->poll, ++builder->mentions, error)
               : refuse_vertices(builder->rules, error);
}

bool builder_number_vertices(GraphBuilder *builder, int64_t first, int64_t count, Error *error)
{
    if (count > (int64_t)builder->rules->most_vertices)
        return refuse_vertices(builder->rules, error);
    for (int64_t number = first; number < first + count; number++)
        names_add(&builder->graph->vertices, builder->arena, span_of(label_number(number).text));
    return true;
}

/* All weights share one unit, so a finer weight makes the earlier ones finer too. */
bool builder_weight(GraphBuilder *builder, Span text, Edge *edge, Error *error)
{
    Graph *graph = builder->graph;
    Decimal weight;
    if (!read_decimal(text, builder->rules->weights, &weight, error))
        /* TRANSLATORS: an edge, and a message. */
        return fail(error, _("the weight of %s is wrong: %s"), edge_label(graph, edge).text,
                    error->message);
    for (; graph->places < weight.places; graph->places++)
        for (size_t i = 0; i < graph->edge_count; i++)
            graph->edges[i].weight *= 10;
    return decimal_units(weight, graph->places, &edge->weight);
}

bool builder_edge(GraphBuilder *builder, Edge edge, Span weight, Error *error)
{
    const GraphRules *rules = builder->rules;
    Graph *graph = builder->graph;
    if (edge.is_directed ? !rules->one_way : !rules->two_way)
        return fail(error,
                    edge.is_directed ? _("the edge %s goes one way; write an edge like %s")
                                     : _("the edge %s has no direction; write an edge like %s"),
                    edge_label(graph, &edge).text, rules->sample);
    if (rules->weighted && weight.length == 0)
        return fail(error, _("the edge %s has no weight"), edge_label(graph, &edge).text);
    if (rules->weighted && !builder_weight(builder, weight, &edge, error))
        return false;
    if (graph->edge_count == rules->most_edges)
        return fail(error,
                    PLURAL("the graph has more than %s edge", "the graph has more than %s edges",
                           rules->most_edges),
                    label_grouped((int64_t)rules->most_edges).text);
    APPEND(builder->arena, graph->edges, graph->edge_count, edge);
    return poll_at_item(builder->poll, graph->edge_count, error);
}

bool builder_join(GraphBuilder *builder, size_t from, size_t to, Error *error)
{
    const Edge edge = {(Vertex)from, (Vertex)to, .is_directed = builder->rules->one_way};
    return builder_edge(builder, edge, (Span){0}, error);
}
