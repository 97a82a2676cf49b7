#include "lessons/colouring/colouring.h"

#include "tests/support/lessons.h"

#define TANGLE "'graph=a-b c-d e-f a-g b-g c-g d-g a-e d-f b-h c-h e-h g-h' "

TEST(known_answers)
{
    static const char *const cases[][2] = {
        {"'graph=WA-NT WA-SA NT-SA NT-Q SA-Q SA-NSW SA-V Q-NSW NSW-V' find=all",
         "'colouring': [1, 2, 3, 1, 2, 1], 'solutions': 6, 'placed': 33"},
        {"graph=Australia find=all", "'colouring': [1, 2, 3, 1, 2, 1, 1], 'solutions': 18"},
        {TANGLE "search=plain", "[1, 2, 2, 1, 2, 3, 3, 1], 'solutions': 1, 'placed': 24"},
        {TANGLE "search=forward", "[1, 2, 2, 1, 2, 3, 3, 1], 'solutions': 1, 'placed': 17"},
        {TANGLE "search=fewest", "[1, 2, 2, 1, 2, 3, 3, 1], 'solutions': 1, 'placed': 8"},
        {"'graph=a-b b-c c-d d-e e-a' colours=2", "'colouring': null, 'solutions': 0, 'placed': 8"},
        {"graph=petersen find=all search=fewest", "'solutions': 120"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_solves(format("colouring %s", cases[i][0]), cases[i][1]);
}

static int count_colourings(const Graph *graph, int colours)
{
    int colour[PUZZLE_MAX_VARIABLES] = {0};
    int count = 0;
    for (size_t v = 0; v < graph->vertices.count;) {
        bool is_proper = true;
        for (size_t i = 0; i < graph->edge_count; i++)
            is_proper &= colour[graph->edges[i].from] != colour[graph->edges[i].to];
        count += is_proper;
        for (v = 0; v < graph->vertices.count && ++colour[v] == colours; v++)
            colour[v] = 0;
    }
    return count;
}

TEST_EACH(every_search_agrees_with_brute_force, 30)
{
    static const char *const searches[] = {"plain", "forward", "fewest"};
    const int colours = 2 + (int)index / 10;
    const char *keys = format("colouring seed=%zu colours=%d find=all search=%s", index, colours,
                              searches[index % 3]);
    assert_solves(keys, format("'solutions': %d",
                               count_colourings(graph_of(open_scene(keys)->input), colours)));
}

TEST(an_exercise_file_is_a_graph)
{
    ck_assert_str_eq(solve_exercise("colouring", "3 2\n1 2\n2 3\n"), "1 2 1");
    ck_assert_str_eq(solve_exercise("colouring colours=1", "3 2\n1 2\n2 3\n"), "none");
}

TEST(bad_input_is_refused)
{
    assert_refuses("colouring graph=a-b,b-b", "b-b joins a vertex to itself");
    assert_refuses("colouring colours=10", "from 1 to 9");
    assert_refuses("colouring graph=path82", "81");
    assert_refuses("colouring graph=path30 find=all", "10,000,000 placements");
}
