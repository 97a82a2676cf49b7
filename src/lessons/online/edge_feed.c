#include "lessons/online/edge_feed.h"

#include <string.h>

#include "base/language.h"

enum { LETTERS = 26, HEAVIEST_RANDOM_EDGE = 9 };

bool edge_feed_prepare(const Value *edges, Arena *arena, const void **input, Error *error)
{
    (void)arena, (void)error;
    *input = &edges->graph;
    return true;
}

static bool write_only_edge(const Graph *graph, const GraphRules *rules, Label *item, Error *error)
{
    const Edge *edge = graph->edges;
    if (graph->edge_count != 1 || graph->vertices.count != (edge->from == edge->to ? 1U : 2U))
        return fail(error, _("type one edge with its weight, like %s"), rules->sample);
    *item = label("%s ", edge_written(graph, edge).text);
    return true;
}

bool edge_feed_read(const char *typed, const GraphRules *rules, Label *item, Error *error)
{
    Arena arena = {0};
    Graph graph;
    const bool is_read = graph_read(typed, rules, (Poll){0}, &arena, &graph, error) &&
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
    return label("%s%s%s:%d", name_as_written(graph->vertices.items[known - 1]).text, mark,
                 new_name(graph).text, weights[known % COUNT_OF(weights)]);
}

void edge_feed_explain_awaited(const Graph *graph, int edge, Text *words)
{
    text_say(words, _("%s has not arrived yet, so the algorithm does not know about it."),
             edge_label(graph, &graph->edges[edge]).text);
}

/* Each end is a known vertex or the next new one, so the table's letters come in order. */
void edge_feed_invent(Invention *invention, int vertices, int edges, const char *mark)
{
    Random *random = &invention->random;
    bool is_taken[LETTERS][LETTERS] = {0};
    Text text = text_new(invention->keys.arena);
    for (int known = 0; edges > 0;) {
        const int from = (int)random_between(random, 0, min_int(known, vertices - 1));
        const int then_known = max_int(known, from + 1);
        const int to = (int)random_between(random, 0, min_int(then_known, vertices - 1));
        if (from == to || is_taken[from][to])
            continue;
        is_taken[from][to] = is_taken[to][from] = true;
        known = max_int(then_known, to + 1);
        edges--;
        text_say(&text, "%c%s%c:%" PRId64, 'a' + from, mark, 'a' + to,
                 random_between(random, 1, HEAVIEST_RANDOM_EDGE));
    }
    invention_set(invention, "edges", text.chars);
}

Label edge_feed_reversed(const void *input)
{
    const Graph *graph = input;
    Label keys = label("edges=");
    for (size_t i = graph->edge_count; i-- > 0;) {
        const Label edge = edge_written(graph, &graph->edges[i]);
        if (strlen(keys.text) + strlen(edge.text) + 1 >= sizeof keys.text)
            break;
        keys = label("%s%s%s", keys.text, edge.text, i > 0 ? "," : "");
        if (i == 0)
            return keys;
    }
    return label("seed=1");
}
