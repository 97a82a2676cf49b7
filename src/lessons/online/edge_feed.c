#include "lessons/online/edge_feed.h"

enum { LETTERS = 26 };

static bool write_only_edge(const Graph *graph, const GraphRules *rules, Label *item, Error *error)
{
    const Edge *edge = graph->edges;
    if (graph->edge_count != 1 || graph->vertices.count != (edge->from == edge->to ? 1U : 2U))
        return fail(error, "type one edge with its weight, like %s", rules->sample);
    *item = label("%s%s%s:%" PRId64 " ", graph->vertices.items[edge->from],
                  edge->is_directed ? ">" : "-", graph->vertices.items[edge->to], edge->weight);
    return true;
}

bool edge_feed_read(const char *typed, const GraphRules *rules, Label *item, Error *error)
{
    Arena arena = {0};
    Graph graph;
    const bool is_read = graph_read(typed, rules, &arena, &graph, error) &&
                         write_only_edge(&graph, rules, item, error);
    arena_free(&arena);
    return is_read;
}

static Label new_name(const Graph *graph)
{
    for (int i = 0;; i++) {
        const Label name = i < LETTERS ? label("%c", 'a' + i) : label("v%d", i + 1);
        if (names_find(&graph->vertices, span_of(name.text)) == NAME_UNKNOWN)
            return name;
    }
}

Label edge_feed_extend(const Graph *graph, Vertex known, const char *mark)
{
    static const int weights[] = {7, 3, 8, 5, 6};
    if (known == 0)
        return label("a%sb:4", mark);
    return label("%s%s%s:%d", graph->vertices.items[known - 1], mark, new_name(graph).text,
                 weights[known % COUNT_OF(weights)]);
}
