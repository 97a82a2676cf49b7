#include "input/graph.h"

#include <string.h>

enum { SHORTEST_TWO_WORDS = 7 }; /* bytes; two single letters of any script are fewer */

typedef struct {
    const GraphRules *rules;
    Arena *arena;
    Graph *graph;
    const char *text;
    const char *at, *item; /* the next character, and the start of the edge it belongs to */
    Poll poll;
    size_t mentions; /* of vertices */
    bool suspects_spaces;
} GraphReader;

static bool refuse_item(const GraphReader *reader, const char *fault, Error *error)
{
    const char *end = reader->at;
    while (*end && !is_separator(*end))
        end++;
    return fail(error, "%s %s; write an edge like %s",
                span_quote(span_between(reader->item, end)).text, fault, reader->rules->sample);
}

static const char *past_blanks(const char *at)
{
    while (*at == ' ' || *at == '\t')
        at++;
    return at;
}

/* Moves past `mark` and the blanks around it, if it comes next. */
static bool take_mark(GraphReader *reader, const char *mark)
{
    const char *start = past_blanks(reader->at);
    if (start[0] != mark[0] || strncmp(start, mark, strlen(mark)) != 0)
        return false;
    reader->at = past_blanks(start + strlen(mark));
    return true;
}

static bool read_vertex(GraphReader *reader, Vertex *vertex, Error *error)
{
    const char *start = reader->at;
    for (const char *next = start; *next; reader->at = next) {
        const char c = *next;
        const Rune rune = utf8_next(&next);
        if (rune < 0x80 ? !is_letter(c) && !is_digit(c) && c != '_' : rune_is_control(rune))
            break;
    }
    const Span name = span_between(start, reader->at);
    if (name.length == 0)
        return refuse_item(reader, "lacks a vertex, named with letters, digits or _", error);
    if (name.length > GRAPH_MAX_NAME)
        return fail(error, "the name %s is longer than %d bytes", span_quote(name).text,
                    GRAPH_MAX_NAME);
    *vertex = (Vertex)names_add(&reader->graph->vertices, reader->arena, name);
    if (*vertex >= reader->rules->most_vertices)
        return fail(error, "the graph has more than %s vertices",
                    label_grouped((int64_t)reader->rules->most_vertices).text);
    return poll_at_item(reader->poll, ++reader->mentions, error);
}

static bool read_weight(GraphReader *reader, Edge *edge, Error *error)
{
    const bool has_weight = take_mark(reader, ":");
    if (has_weight != reader->rules->weighted)
        return refuse_item(reader, has_weight ? "cannot have a weight" : "has no weight", error);
    if (!has_weight)
        return true;

    /* Digits after a bare comma belong to the weight, unless they begin an edge. */
    const char *start = reader->at;
    while (*reader->at && !is_separator(*reader->at))
        reader->at++;
    if (*reader->at == ',' && is_digit(reader->at[1])) {
        const char *after = reader->at + 1 + strspn(reader->at + 1, "0123456789");
        if (*after == '\0' || is_separator(*after))
            reader->at = after;
    }
    if (*reader->at == ' ' && strspn(reader->at + 1, "0123456789") == 3 &&
        (reader->at[4] == '\0' || is_separator(reader->at[4])))
        reader->at += 4; /* 1 000 is likelier than a lone vertex called 000 */
    return read_number(span_between(start, reader->at), "a weight", reader->rules->weights,
                       &edge->weight, error);
}

static bool is_in_word(char c)
{
    return is_letter(c) || (unsigned char)c >= 0x80;
}

/* The words on both sides of `gap`, if that is a space and they could be one name; else empty. */
static Span words_around(const GraphReader *reader, const char *gap)
{
    if (*gap != ' ')
        return (Span){0};
    const char *start = gap;
    const char *end = gap + 1;
    while (start > reader->text && is_in_word(start[-1]))
        start--;
    while (is_in_word(*end))
        end++;
    const bool are_words = gap - start > 1 && end - gap > 2 && end - start > SHORTEST_TWO_WORDS;
    return are_words ? span_between(start, end) : (Span){0};
}

/*
 * In "New York-Boston, Boston-Salem", New is no lone vertex. It could be one in a list that is
 * split by spaces alone, unless the edges have weights.
 */
static bool check_lone_vertex(const GraphReader *reader, Error *error)
{
    Span words = words_around(reader, reader->at);
    if (!words.start && reader->item > reader->text)
        words = words_around(reader, reader->item - 1);
    return !reader->suspects_spaces || !words.start ||
           fail(error,
                "%s may be one name, and a name cannot hold a space; join its words with _, or set "
                "a lone vertex apart with commas",
                span_quote(words).text);
}

/* A lone vertex, an edge, or a chain of edges such as a-b-c. */
static bool read_item(GraphReader *reader, Error *error)
{
    const GraphRules *rules = reader->rules;
    Graph *graph = reader->graph;
    Edge edge = {0};
    reader->item = reader->at;
    const size_t edges_before = graph->edge_count;
    if (!read_vertex(reader, &edge.to, error))
        return false;
    for (;;) {
        edge.from = edge.to;
        edge.is_directed =
            take_mark(reader, "->") || take_mark(reader, ">") || take_mark(reader, "..");
        if (!edge.is_directed && !take_mark(reader, "-"))
            break;
        if (edge.is_directed ? !rules->one_way : !rules->two_way)
            return refuse_item(reader, edge.is_directed ? "goes one way" : "has no direction",
                               error);
        if (!read_vertex(reader, &edge.to, error) || !read_weight(reader, &edge, error))
            return false;
        if (graph->edge_count == rules->most_edges)
            return fail(error, "the graph has more than %s edges",
                        label_grouped((int64_t)rules->most_edges).text);
        APPEND(reader->arena, graph->edges, graph->edge_count, edge);
    }
    if (*reader->at && !is_separator(*reader->at))
        return refuse_item(reader, "is neither an edge nor a vertex", error);
    return graph->edge_count > edges_before || check_lone_vertex(reader, error);
}

bool graph_read(const char *text, const GraphRules *rules, Poll poll, Arena *arena, Graph *graph,
                Error *error)
{
    *graph = (Graph){0};
    if (rules->named && named_graph_is_meant(text))
        return named_graph_read(text, rules->most_vertices, arena, graph, error);

    GraphReader reader = {rules, arena, graph, text, .at = text, .poll = poll};
    reader.suspects_spaces = rules->weighted || strpbrk(text, ",;\n");
    size_t items = 0;
    while (*reader.at) {
        if (items > graph->edge_count + 2 * rules->most_vertices)
            return fail(
                error, "the graph names more lone vertices than it may have; write an edge like %s",
                rules->sample);
        if (is_separator(*reader.at))
            reader.at++;
        else if (read_item(&reader, error))
            items++;
        else
            return false;
    }
    /* Nobody names a lone vertex twice: these are edges from a table, such as (1,2) (2,3). */
    if (graph->edge_count == 0 && items > graph->vertices.count)
        return fail(error, "the graph repeats its vertices but joins none; write an edge like %s",
                    rules->sample);
    return graph->vertices.count > 0 ||
           fail(error, "the graph is empty; write edges like %s", rules->sample);
}
