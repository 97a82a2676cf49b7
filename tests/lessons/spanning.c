#include "lessons/spanning/spanning.h"
#include "activity/exam.h"

#include "base/random.h"
#include "tests/support/lessons.h"

TEST(known_answers)
{
    assert_solves("spanning 'edges=a-b:4 b-c:6 a-c:3 d-e:2 c-d:9 b-e:1'", "'weight': 10");
    assert_solves("spanning 'edges=a-b:4 a-b:2 c-d:5'", "'weight': 7, 'trees': 2");
    assert_solves("spanning 'edges=a-a:-3 b'", "'weight': 0, 'trees': 2");
}

enum { VERTICES = 8, MOST_WEIGHT = 4 };

/* Kruskal's algorithm, taking equal edges in their order, must choose the very same edges. */
static void check_against_kruskal(const Graph *graph, const Forest *forest)
{
    int tree[VERTICES];
    int64_t total = 0;
    for (int v = 0; v < VERTICES; v++)
        tree[v] = v;
    for (int64_t weight = -MOST_WEIGHT; weight <= MOST_WEIGHT; weight++) {
        for (int i = 0; i < (int)graph->edge_count; i++) {
            if (graph->edges[i].weight != weight)
                continue;
            const int one = tree[graph->edges[i].from];
            const int other = tree[graph->edges[i].to];
            REQUIRE(spanning_holds(forest, graph, i) == (one != other), "edge %d is wrong", i + 1);
            total += one != other ? weight : 0;
            for (int v = 0; v < VERTICES; v++)
                tree[v] = tree[v] == one ? other : tree[v];
        }
    }
    REQUIRE(forest->weight == total, "the weight is wrong");
}

TEST(the_forest_is_minimal_after_every_edge)
{
    for (uint64_t seed = 0; seed < 60; seed++) {
        Random random = {seed};
        Text words = text_new(&test_arena);
        text_add(&words, "spanning edges=");
        for (int edge = 0; edge < 20; edge++) {
            text_add(&words, "%zu", random_index(&random, VERTICES));
            text_add(&words, "-%zu", random_index(&random, VERTICES));
            text_add(&words, ":%" PRId64 ";", random_between(&random, -MOST_WEIGHT, MOST_WEIGHT));
            const Moment end = solve(words.chars);
            check_against_kruskal(end.input, end.frame);
        }
    }
}

TEST(bad_edges_are_refused)
{
    assert_refuses("spanning edges=a-b:1000000001", "10^9");
    assert_refuses("spanning edges=a>b:1", "goes one way");
    assert_refuses("spanning edges=a-b", "has no weight");
}

TEST(the_exercise_format)
{
    ck_assert_str_eq(solve_exercise("spanning", "3 3\n1 2 4\n2 3 -1\n1 3 2\n"), "1");
    ck_assert_str_eq(solve_exercise("spanning", "2 0\n"), "0");
    assert_contains(solve_exercise("spanning", "2 2\n1 2 5\n"), "ends too soon");
    assert_contains(solve_exercise("spanning", "4 3\n1 2 5\n2 3\n3 4 1\n"),
                    "3: the line of an edge must hold two vertices and a weight");
}

TEST(known_sheet_answers)
{
    const Sheet *sheet = sheet_of("spanning edges=a-b:4,b-c:6,a-c:3,c-d:2,b-d:4");
    ck_assert_str_eq(sheet->questions[0].answer.chars, "–, 4; –, 10; b-c, 7; –, 9; b-d, 9");
    ck_assert_str_eq(sheet->questions[1].answer.chars, "9");
    ck_assert_str_eq(sheet->questions[2].answer.chars, "3");
    assert_contains(sheet->questions[2].text.chars, "a-d");

    sheet = sheet_of("spanning edges=a-b:1.5,a-b:0.25");
    ck_assert_str_eq(sheet->questions[0].answer.chars, "–, 1.5; a-b:1.5, 0.25");
    ck_assert_str_eq(sheet->questions[1].answer.chars, "0.25");
    ck_assert_str_eq(sheet->questions[2].answer.chars, "0.25");
}

TEST(a_variant_keeps_the_vertices_their_places_and_the_edges)
{
    const Scene *scene = open_scene("spanning 'edges=a-b:1 b-c:2 c-d:3 a-c:4 e' "
                                    "'at=a:0,0 b:1,2 c:2,0 d:4,0 e:4,2'");
    const Graph *model = scene->input;
    Series series;
    Error error;
    REQUIRE(series_make(scene, 5, 1, (Poll){0}, &test_arena, &series, &error), "%s", error.message);
    for (size_t i = 0; i < 5; i++) {
        const Graph *graph = series.problems[i].scene.input;
        ck_assert(graph->vertices.count == 5 && graph->edge_count == 4);
        for (Vertex v = 0; v < 5; v++)
            ck_assert(graph->at[v].x == model->at[v].x && graph->at[v].y == model->at[v].y);
        for (size_t edge = 0; edge < 4; edge++)
            ck_assert(has_edge_between(graph, model->edges[edge].from, model->edges[edge].to));
    }
}
