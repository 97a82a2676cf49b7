#include "lessons/floyd/floyd.h"

#include "base/random.h"
#include "tests/support/lessons.h"

TEST(known_answers)
{
    assert_solves("floyd 'edges=a>b:4 b>c:1 a>c:9 c-d:2'",
                  "'vertices': ['a', 'b', 'c', 'd'], 'distances': [[0, 4, 5, 7], "
                  "[null, 0, 1, 3], [null, null, 0, 2], [null, null, 2, 0]]");
    assert_solves("floyd 'edges=a-a:3 b'", "'distances': [[0, null], [null, 0]]");
}

enum { VERTICES = 7 };

static void relax(int64_t *lengths, Vertex from, Vertex to, int64_t weight)
{
    if (lengths[from] != NO_PATH)
        lengths[to] = min_int64(lengths[to], lengths[from] + weight);
}

static int64_t route_length(const Graph *graph, const DistanceTable *table, Vertex at, Vertex to)
{
    int64_t length = 0;
    for (int edges = 0; at != to; edges++) {
        const Edge *edge = &graph->edges[floyd_cell(table, at, to)->first_edge];
        REQUIRE(edges < VERTICES, "a route goes round in circles");
        REQUIRE(edge->from == at || (edge->to == at && !edge->is_directed), "a route is broken");
        length += edge->weight;
        at = edge_other_end(edge, at);
    }
    return length;
}

static void check_against_bellman_ford(const Graph *graph, const DistanceTable *table, Vertex from)
{
    int64_t lengths[VERTICES];
    for (Vertex v = 0; v < VERTICES; v++)
        lengths[v] = v == from ? 0 : NO_PATH;
    for (size_t i = 0; i < VERTICES * graph->edge_count; i++) {
        const Edge *edge = &graph->edges[i % graph->edge_count];
        relax(lengths, edge->from, edge->to, edge->weight);
        if (!edge->is_directed)
            relax(lengths, edge->to, edge->from, edge->weight);
    }
    for (Vertex to = 0; to < table->size; to++) {
        REQUIRE(floyd_cell(table, from, to)->length == lengths[to], "a distance is wrong");
        REQUIRE(lengths[to] == NO_PATH || route_length(graph, table, from, to) == lengths[to],
                "a route is not the shortest");
    }
}

TEST(distances_and_routes_are_shortest_after_every_edge)
{
    for (uint64_t seed = 0; seed < 80; seed++) {
        Random random = {seed};
        Text words = text_new(&test_arena);
        text_add(&words, "floyd edges=");
        for (int edge = 0; edge < 16; edge++) {
            text_add(&words, "%zu", random_index(&random, VERTICES));
            text_add(&words, "%c", "->>"[random_index(&random, 3)]);
            text_add(&words, "%zu", random_index(&random, VERTICES));
            text_add(&words, ":%" PRId64 ";", random_between(&random, 0, 5));
            const Moment end = solve(words.chars);
            const DistanceTable *table = end.frame;
            for (Vertex from = 0; from < table->size; from++)
                check_against_bellman_ford(end.input, table, from);
        }
    }
}

TEST(a_negative_weight_is_refused)
{
    assert_refuses("floyd edges=a>b:-1", "from 0 to 10^9");
}

TEST(the_exercise_format)
{
    ck_assert_str_eq(solve_exercise("floyd", "3 2\n2 3 1\n1 2 4\n"), "0 4 5 -1 0 1 -1 -1 0");
    assert_contains(solve_exercise("floyd", "2 1\n1 2 -4\n"), "2: the weight of 1→2");
}

TEST(known_sheet_answers)
{
    const Sheet *sheet = sheet_of("floyd-useless");
    ck_assert_str_eq(sheet->questions[0].answer.chars, "[0 1 3 4] [∞ 0 2 3] [∞ ∞ 0 1] [∞ ∞ ∞ 0]");
    ck_assert_str_eq(sheet->questions[1].answer.chars, "[0 1 3 4] [∞ 0 2 3] [∞ ∞ 0 1] [∞ ∞ ∞ 0]");
    ck_assert_str_eq(sheet->questions[2].answer.chars, "a→c, b→d");
    ck_assert_str_eq(sheet->questions[3].answer.chars, "3");

    sheet = sheet_of("floyd edges=a-b:2,b-c:0.5,a>c:1");
    ck_assert_str_eq(sheet->questions[0].answer.chars, "[0 2 2.5] [2 0 0.5] [2.5 0.5 0]");
    ck_assert_str_eq(sheet->questions[1].answer.chars, "[0 1.5 1] [2 0 0.5] [2.5 0.5 0]");
    ck_assert_str_eq(sheet->questions[2].answer.chars, "none");
    ck_assert_str_eq(sheet->questions[3].answer.chars, "4");
}
