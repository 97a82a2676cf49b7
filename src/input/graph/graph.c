#include "input/graph/graph.h"

#include <string.h>

#include "base/language.h"

/* Of many, the first ones and the last. */
static Label list_names(const Names *names)
{
    enum { MOST_LISTED = 10 };
    Label list = label("%s", names->items[0]);
    for (size_t i = 1; i + 1 < min_size(names->count, MOST_LISTED); i++)
        list = label("%s, %s", list.text, names->items[i]);
    return names->count == 1
               ? list
               : label("%s, %s%s", list.text, names->count > MOST_LISTED ? "..., " : "",
                       names->items[names->count - 1]);
}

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
    return fail(error, _("the graph has no vertex %s%s; it has these: %s"), span_quote(name).text,
                spelling_hint(&spelling).text, list_names(names).text);
}

bool graph_next_name(const Graph *graph, Span *list, Span *name)
{
    if (!list_next(list, name))
        return false;
    const char *end = list->start + list->length;
    const size_t longest = min_size((size_t)(end - name->start), NAME_MAX_CHARACTERS * UTF8_MAX);
    for (Span longer = {name->start, longest}; longer.length > name->length; longer.length--) {
        const char *after = longer.start + longer.length;
        if ((after == end || is_separator(*after)) &&
            names_find(&graph->vertices, longer) != NAME_UNKNOWN) {
            *name = longer;
            *list = span_between(after, end);
        }
    }
    return true;
}

Label edge_label(const Graph *graph, const Edge *edge)
{
    return label("%s%s%s", graph->vertices.items[edge->from], edge->is_directed ? "→" : "-",
                 graph->vertices.items[edge->to]);
}

Label edge_written(const Graph *graph, const Edge *edge)
{
    return label("%s%c%s:%s", name_as_written(graph->vertices.items[edge->from]).text,
                 edge->is_directed ? '>' : '-',
                 name_as_written(graph->vertices.items[edge->to]).text,
                 weight_label(graph, edge->weight).text);
}

/* Whether the edges alone bring in all the vertices, in their order. */
static bool edges_name_all(const Graph *graph)
{
    Vertex known = 0;
    for (const Edge *edge = graph->edges; edge < graph->edges + graph->edge_count; edge++) {
        known += edge->from == known;
        known += edge->to == known;
        if (edge->from >= known || edge->to >= known)
            return false;
    }
    return known == graph->vertices.count;
}

const char *graph_written(const Graph *graph, const GraphRules *rules, Arena *arena)
{
    Text text = text_new(arena);
    const char **names = NEW(arena, const char *, graph->vertices.count);
    const bool lists_vertices = !edges_name_all(graph);
    const char *gap = " ";
    bool has_quotes = false;
    for (size_t v = 0; v < graph->vertices.count; v++) {
        names[v] = span_copy(arena, span_of(name_as_written(graph->vertices.items[v]).text));
        has_quotes |= strcmp(names[v], graph->vertices.items[v]) != 0;
        gap = strlen(names[v]) > 1 && !is_digit(names[v][0]) ? ", " : gap;
    }
    /* A lone "a-b" is known to be a name only where the ends of edges are in quotes too. */
    for (size_t v = 0; lists_vertices && v < graph->vertices.count; v++) {
        if (has_quotes && strcmp(names[v], graph->vertices.items[v]) == 0)
            names[v] = span_copy(arena, span_of(label("\"%s\"", names[v]).text));
        text_add(&text, "%s%s", v > 0 ? gap : "", names[v]);
    }
    for (const Edge *edge = graph->edges; edge < graph->edges + graph->edge_count; edge++) {
        text_add(&text, "%s%s%c%s", text.length > 0 ? gap : "", names[edge->from],
                 edge->is_directed ? '>' : '-', names[edge->to]);
        if (rules->weighted)
            text_add(&text, ":%s", weight_label(graph, edge->weight).text);
    }
    return text.chars;
}
