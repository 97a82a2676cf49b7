/* Graphs, by their edges and by name. */
#include "input/graph/graph.h"
#include "input/source.h"
#include "tests/support/lessons.h"

static const GraphRules plain = {"a-b", .two_way = true, .named = true, .most_vertices = 20,
                                 .most_edges = 6};
static const GraphRules roads = {
    "a>b:4",        .one_way = true, .weighted = true, .weights = {-9, 9}, .most_vertices = 3,
    .most_edges = 6};

static Graph read_graph(const GraphRules *rules, const char *text)
{
    Graph graph;
    Error error;
    REQUIRE(
        graph_read(source_plain(text, &test_arena), rules, (Poll){0}, &test_arena, &graph, &error),
        "%s: %s", text, error.message);
    return graph;
}

/* The vertices, then the edges: "a b c | a-b b>c:4". */
static const char *describe(const Graph *graph)
{
    const char *const *names = graph->vertices.items;
    Text text = text_new(&test_arena);
    for (size_t i = 0; i < graph->vertices.count; i++)
        text_add(&text, "%s ", names[i]);
    text_add(&text, "|");
    for (size_t i = 0; i < graph->edge_count; i++) {
        const Edge edge = graph->edges[i];
        text_add(&text, " %s%c%s", names[edge.from], edge.is_directed ? '>' : '-', names[edge.to]);
        if (edge.weight != 0)
            text_add(&text, ":%" PRId64, edge.weight);
    }
    return text.chars;
}

static const struct {
    const GraphRules *rules;
    const char *text, *meaning;
} readings[] = {
    {&plain, "b-a,a-c", "b a c | b-a a-c"},
    {&plain, "[b - a;\n a–c]", "b a c | b-a a-c"},
    {&plain, "b-a-c d", "b a c d | b-a a-c"},
    {&plain, "a-a a-b b-a", "a b | a-a a-b b-a"},
    {&plain, "Αθήνα-東京_2", "Αθήνα 東京_2 | Αθήνα-東京_2"},
    {&plain, "path-grid", "path grid | path-grid"},
    {&plain, "path3", "1 2 3 | 1-2 2-3"},
    {&plain, "Cycle 3", "1 2 3 | 1-2 2-3 3-1"},
    {&plain, "grid 2×3", "1 2 3 4 5 6 | 1-2 1-4 2-3 2-5 3-6 4-5 5-6"},
    {&roads, "a>b:4 b..c:-2", "a b c | a>b:4 b>c:-2"},
    {&roads, "a->b : +4, b→c:−2", "a b c | a>b:4 b>c:-2"},
    {&roads, "1>2:4,2>3:5", "1 2 3 | 1>2:4 2>3:5"},
};

TEST_EACH(a_graph_is_read_as_written, COUNT_OF(readings))
{
    const Graph graph = read_graph(readings[index].rules, readings[index].text);
    ck_assert_str_eq(describe(&graph), readings[index].meaning);
}

static const struct {
    const char *name;
    size_t vertices, degree, girth;
} regular_graphs[] = {
    {"cycle6", 6, 2, 6},    {"complete5", 5, 4, 3},     {"grid2x2", 4, 2, 4},
    {"petersen", 10, 3, 5}, {"dodecahedron", 20, 3, 5},
};

/* The shortest cycle through an edge is that edge and the shortest way round it. */
static size_t shortest_cycle(const Graph *graph, const Edge *through)
{
    const size_t count = graph->vertices.count;
    size_t *distance = NEW(&test_arena, size_t, count);
    for (Vertex v = 0; v < count; v++)
        distance[v] = v == through->from ? 0 : count;
    for (size_t round = 0; round < count; round++) {
        for (const Edge *edge = graph->edges; edge < graph->edges + graph->edge_count; edge++) {
            if (edge == through)
                continue;
            distance[edge->to] = min_size(distance[edge->to], distance[edge->from] + 1);
            distance[edge->from] = min_size(distance[edge->from], distance[edge->to] + 1);
        }
    }
    return distance[through->to] + 1;
}

TEST_EACH(a_named_graph_has_the_degree_and_girth_of_the_books, COUNT_OF(regular_graphs))
{
    const Graph graph = read_graph(&plain, regular_graphs[index].name);
    ck_assert_uint_eq(graph.vertices.count, regular_graphs[index].vertices);
    size_t *degree = NEW(&test_arena, size_t, graph.vertices.count);
    for (size_t i = 0; i < graph.edge_count; i++) {
        degree[graph.edges[i].from]++;
        degree[graph.edges[i].to]++;
        ck_assert_uint_eq(shortest_cycle(&graph, &graph.edges[i]), regular_graphs[index].girth);
    }
    for (Vertex v = 0; v < graph.vertices.count; v++)
        ck_assert_uint_eq(degree[v], regular_graphs[index].degree);
}

static const struct {
    const GraphRules *rules;
    const char *text, *message;
} bad_graphs[] = {
    {&plain, ",", "the graph is empty"},
    {&plain, "a-b c-", "\"c-\" lacks a vertex"},
    {&plain, "a>b", "goes one way; write an edge like a-b"},
    {&plain, "a-b:4", "cannot have a weight"},
    {&plain, "a+b", "neither an edge nor a vertex"},
    {&plain, "a-b-c-d-e-f-g-h", "more than 6 edges"},
    {&plain, "a-abcdefghijklmnopqrstuvwxyzabcdefghijklmno", "longer than 40 characters"},
    {&plain, "peterson", "did you mean petersen?"},
    {&plain, "wheel 5", "no graph is called \"wheel\""},
    {&plain, "petersen 5", "takes no size"},
    {&plain, "path", "a size from"},
    {&plain, "cycle2", "from 3 to 20"},
    {&plain, "grid4", "as in grid3x4"},
    {&plain, "grid3x7", "more than 20 vertices"},
    {&roads, "a-b:4", "has no direction"},
    {&roads, "a>b", "has no weight"},
    {&roads, "a>b:10", "from -9 to 9"},
    {&roads, "a>b:2,5", "decimal comma"},
    {&roads, "a b c d", "more than 3 vertices"},
};

TEST_EACH(a_bad_graph_is_refused_with_its_cause, COUNT_OF(bad_graphs))
{
    Graph graph;
    Error error;
    ck_assert(!graph_read(bad_graphs[index].text, bad_graphs[index].rules, (Poll){0}, &test_arena,
                          &graph, &error));
    assert_contains(error.message, bad_graphs[index].message);
}

TEST(a_vertex_is_found_by_name)
{
    const Graph graph = read_graph(&plain, "Athens-Patras");
    Vertex vertex;
    Error error;
    ck_assert(graph_find_vertex(&graph, span_of("Patras"), &vertex, &error));
    ck_assert_uint_eq(vertex, 1);
    ck_assert(!graph_find_vertex(&graph, span_of("Patra"), &vertex, &error));
    assert_contains(error.message, "did you mean Patras?");
}

TEST(a_weight_with_a_thousands_mark_is_not_read_as_a_lone_vertex)
{
    assert_refuses("spanning 'edges=a-b:1 000'", "thousands mark");
    assert_solves("spanning 'edges=a-b:1 100-101:2'", "'weight': 3");
}

TEST(a_name_with_a_space_is_not_taken_for_two)
{
    assert_solves("floyd 'edges=New York-Boston:4'", "'vertices': ['New York', 'Boston']");
    assert_solves("pursuit 'graph=Salem-Boston,Boston-Los Angeles' 'start=Los Angeles Salem'",
                  "'start': ['Los Angeles', 'Salem']");
    assert_accepts("pursuit 'graph=Athens-Sparta Delphi'");
    assert_accepts("pursuit 'graph=Athens-Sparta, Delphi, α-β γ, ab-cd ef'");
}
