#include "tests/ui/screen.h"

TEST(the_heaviest_edge_of_the_cycle_is_marked)
{
    assert_picture("spanning/heaviest", "spanning", PROJECTOR, "Down*5 Right*2");
}

TEST(parallel_edges_keep_their_own_weights)
{
    assert_picture("spanning/parallel", "spanning 'edges=a-b:4 a-b:2'", PROJECTOR, "Down*2 Right");
}

TEST(the_end_shows_the_forest_and_what_left_it)
{
    assert_picture("spanning/end", "spanning", (Size){120, 36}, "End");
}

TEST(a_crowded_graph_gives_way_to_its_cycle)
{
    Text words = text_new(&test_arena);
    text_add(&words, "spanning edges=");
    for (int v = 1; v < 60; v++)
        text_add(&words, "%d-%d:%d;", v, v + 1, v * 7 % 23);
    text_add(&words, "40-52:5");
    assert_picture("spanning/crowded", words.chars, PROJECTOR, "End Left*2");
}

TEST(the_question_of_the_cycle_crosses_out_no_edge)
{
    assert_picture("spanning/question", "spanning", PROJECTOR, "Down*5 Right t");
}
