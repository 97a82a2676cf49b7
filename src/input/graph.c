#include "input/graph.h"

#include "base/names.h"

bool graph_find_vertex(const Graph *graph, Span name, Vertex *vertex, Error *error)
{
    const Names *names = &graph->vertices;
    const size_t index = names_find(names, name);
    *vertex = (Vertex)index;
    if (index != NAME_UNKNOWN)
        return true;
    Spelling spelling = {.word = name};
    for (size_t i = 0; i < names->count; i++)
        spelling_offer(&spelling, names->items[i]);
    return fail(error, "the graph has no vertex %s%s; its vertices run from %s to %s",
                span_quote(name).text, spelling_hint(&spelling).text, names->items[0],
                names->items[names->count - 1]);
}

Label edge_label(const Graph *graph, const Edge *edge)
{
    return label("%s%s%s", graph->vertices.items[edge->from], edge->is_directed ? "→" : "-",
                 graph->vertices.items[edge->to]);
}
