/* DOT. Graphviz reads it, and hands it back as JSON without laying it out. */
#include <jansson.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/tool.h"
#include "input/decimal.h"
#include "input/graph/forms.h"

/* Graphviz takes seconds for more, and may write a hundred times as much. */
enum { MOST_DOT_BYTES = 256 * 1024, MOST_WORDS_WITH_GROUPS = 400 };

bool is_dot(const char *text)
{
    const char *brace = strchr(text, '{');
    Span head = {text, brace ? (size_t)(brace - text) : 0};
    Span word;
    if (list_next(&head, &word) && span_is(word, "strict"))
        list_next(&head, &word);
    return span_is_among(word, "graph digraph") && !memchr(head.start, '=', head.length);
}

static const char *attribute(const json_t *object, const char *name)
{
    const char *value = json_string_value(json_object_get(object, name));
    return value ? value : "";
}

/* "x,y" or "x,y!", with y upward. */
static bool read_position(const char *text, Coordinates *at)
{
    char *end;
    at->x = strtod(text, &end);
    if (end == text || *end != ',')
        return false;
    at->y = -strtod(end + 1, NULL);
    return fabs(at->x) <= MOST_COORDINATE && fabs(at->y) <= MOST_COORDINATE;
}

/* The picture shows labels, so they are the names if they tell all the nodes apart. */
static const char *naming_attribute(const json_t *objects, size_t first, Arena *scratch)
{
    Names labels = {0};
    for (size_t i = first; i < json_array_size(objects); i++) {
        const char *text = attribute(json_array_get(objects, i), "label");
        if (!*text || strpbrk(text, "\\<|\n") || strlen(text) > NAME_MAX_CHARACTERS ||
            names_add(&labels, scratch, span_of(text)) != i - first)
            return "name";
    }
    return "label";
}

/* `ids` gets the names that the text uses. */
static bool read_nodes(GraphBuilder *builder, const json_t *objects, size_t first, Names *ids,
                       Error *error)
{
    const char *naming = naming_attribute(objects, first, builder->scratch);
    Coordinates *at = NEW(builder->arena, Coordinates, json_array_size(objects));
    bool is_placed = true;
    for (size_t i = first; i < json_array_size(objects); i++) {
        const json_t *node = json_array_get(objects, i);
        Vertex vertex;
        if (!builder_vertex(builder, span_of(attribute(node, naming)), &vertex, error))
            return false;
        if (vertex != i - first)
            return fail(error, _("two nodes are called %s"),
                        span_quote(span_of(attribute(node, naming))).text);
        names_add(ids, builder->scratch, span_of(attribute(node, "name")));
        is_placed &= read_position(attribute(node, "pos"), &at[vertex]);
    }
    builder->graph->at = is_placed ? at : NULL;
    return true;
}

typedef struct {
    Edge edge;
    const char *weight;
    size_t next_alike; /* 1 + the index of the next edge with the same ends */
    bool is_added;
} DotEdge;

static DotEdge edge_of(const json_t *object, size_t first, bool is_directed)
{
    const char *direction = attribute(object, "dir");
    const bool is_back = strcmp(direction, "back") == 0;
    const json_int_t tail = json_integer_value(json_object_get(object, is_back ? "head" : "tail"));
    const json_int_t head = json_integer_value(json_object_get(object, is_back ? "tail" : "head"));
    DotEdge edge = {{(Vertex)((size_t)tail - first), (Vertex)((size_t)head - first), 0,
                     *direction ? is_back || strcmp(direction, "forward") == 0 : is_directed},
                    .weight = attribute(object, "label")};
    if (!looks_like_number(span_trim(span_of(edge.weight))))
        edge.weight = attribute(object, *attribute(object, "weight") ? "weight" : "len");
    return edge;
}

static bool add_edge(GraphBuilder *builder, DotEdge *edge, Error *error)
{
    edge->is_added = true;
    return builder_edge(builder, edge->edge, span_trim(span_of(edge->weight)), error);
}

/* A name or a sign. Attributes in brackets are passed over. */
static Span next_token(const char **at)
{
    *at += strspn(*at, " \t\n");
    const char *start = *at;
    if (*start == '"' || *start == '[') {
        const size_t inner = strcspn(start + 1, *start == '"' ? "\"" : "]");
        *at += 1 + inner + (start[1 + inner] != '\0');
        return *start == '"' ? (Span){start + 1, inner} : (Span){start, 1};
    }
    const bool is_mark = start[0] == '-' && (start[1] == '-' || start[1] == '>');
    *at += is_mark ? 2 : max_size(strcspn(start, " \t\n;,{}[\"-"), *start != '\0');
    return span_between(start, *at);
}

/*
 * Graphviz sorts the edges by their ends, but an online lesson needs them as they arrive. So the
 * text is searched for each "a -- b" and "a -- {b c}". Edges that it does not show come last.
 */
static bool add_as_written(GraphBuilder *builder, const char *text, const Names *ids,
                           DotEdge *edges, size_t count, Error *error)
{
    Names pairs = {0};
    size_t *first_alike = NEW(builder->scratch, size_t, count);
    for (size_t i = count; i-- > 0;) {
        const Label key = label("%u %u", edges[i].edge.from, edges[i].edge.to);
        size_t *first = &first_alike[names_add(&pairs, builder->scratch, span_of(key.text))];
        edges[i].next_alike = *first;
        *first = i + 1;
    }
    size_t previous = NAME_UNKNOWN;
    size_t from = NAME_UNKNOWN;
    for (bool is_in_group = false; *text;) {
        const Span token = next_token(&text);
        const size_t vertex = names_find(ids, token);
        const size_t pair = names_find(&pairs, span_of(label("%zu %zu", from, vertex).text));
        if (pair != NAME_UNKNOWN && first_alike[pair] > 0) {
            DotEdge *edge = &edges[first_alike[pair] - 1];
            first_alike[pair] = edge->next_alike;
            if (!add_edge(builder, edge, error))
                return false;
        }
        is_in_group =
            span_is(token, "{") ? from != NAME_UNKNOWN : is_in_group && !span_is(token, "}");
        from = span_is_among(token, "-- ->") ? previous : is_in_group ? from : NAME_UNKNOWN;
        previous = vertex;
    }
    for (size_t i = 0; i < count; i++)
        if (!edges[i].is_added && !add_edge(builder, &edges[i], error))
            return false;
    return true;
}

static bool read_json(GraphBuilder *builder, const json_t *json, const char *text, Error *error)
{
    const size_t first = (size_t)json_integer_value(json_object_get(json, "_subgraph_cnt"));
    Names ids = {0};
    if (!read_nodes(builder, json_object_get(json, "objects"), first, &ids, error))
        return false;
    const json_t *list = json_object_get(json, "edges");
    DotEdge *edges = NEW(builder->scratch, DotEdge, json_array_size(list));
    for (size_t i = 0; i < json_array_size(list); i++) {
        edges[i] = edge_of(json_array_get(list, i), first,
                           json_is_true(json_object_get(json, "directed")));
        if (max_size(edges[i].edge.from, edges[i].edge.to) >= builder->graph->vertices.count)
            return fail(error, _("Graphviz gave an answer that cannot be read"));
    }
    return add_as_written(builder, text, &ids, edges, json_array_size(list), error);
}

/* {a b c} -- {d e f} makes an edge of every pair, so a short text can fill all memory. */
static bool may_explode(const char *text)
{
    bool joins_groups = false;
    for (const char *at = text; !joins_groups && (at = strchr(at, '}')); at++)
        joins_groups = at[1 + strspn(at + 1, " \t\n")] == '-';
    return joins_groups && list_count(span_of(text)) > MOST_WORDS_WITH_GROUPS;
}

bool read_dot(GraphBuilder *builder, const char *text, Error *error)
{
    static const char *const arguments[] = {"neato", "-q", "-Tdot_json", NULL};
    static const Tool graphviz = {"graphviz", arguments, .most_seconds = 20, .most_megabytes = 16};
    if (strlen(text) > MOST_DOT_BYTES)
        return fail(error,
                    _("a DOT file may have up to %d KB; give a larger graph as a list of edges"),
                    MOST_DOT_BYTES / 1024);
    if (may_explode(text))
        return fail(error,
                    PLURAL("a DOT file that has edges from a {group} may have up to %d word; give "
                           "a larger graph as a list of edges",
                           "a DOT file that has edges from a {group} may have up to %d words; give "
                           "a larger graph as a list of edges",
                           MOST_WORDS_WITH_GROUPS),
                    MOST_WORDS_WITH_GROUPS);
    Span answer;
    if (!tool_run(&graphviz, span_of(text), builder->poll, builder->scratch, &answer, error))
        return false;
    json_t *json = json_loadb(answer.start, answer.length, 0, NULL);
    const bool ok = json ? read_json(builder, json, text, error)
                         : fail(error, _("a DOT file must hold just one graph"));
    json_decref(json);
    return ok;
}
