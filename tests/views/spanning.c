#include <stdlib.h>
#include <string.h>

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

/* The last word of each listed edge is its share of the total, if it is a number. */
TEST(the_list_adds_up_to_its_total_at_every_step)
{
    enum { STEPS = 23, EDGES = 8 };
    for (int step = 0; step <= STEPS; step++) {
        Screenplay *play = play_open(format("spanning step=%d", step), (Size){60, 18});
        long sum = 0;
        const char *line = strchr(strstr(play_text(play), "in forest"), '\n');
        for (int edge = 0; edge < EDGES; edge++) {
            line = strchr(line + 1, '\n');
            sum += strtol(line - 2, NULL, 10);
        }
        ck_assert_int_eq(strtol(strstr(line, "total ") + strlen("total "), NULL, 10), sum);
        app_close(&play->app);
    }
}

TEST(a_dropped_edge_is_listed_as_dropped)
{
    assert_picture("spanning/dropped", "spanning", PROJECTOR, "Down*5 Right*3");
}

TEST(the_first_step_shows_the_whole_graph_of_the_forest)
{
    assert_picture("spanning/start", "spanning", PROJECTOR, "Home");
}
