#include "tests/ui/screen.h"

TEST(an_improvement_shows_its_two_cells_and_its_edge)
{
    assert_picture("floyd/improve", "floyd", PROJECTOR, "Down*5 Right*5");
}

TEST(a_useless_edge_is_shown_the_better_route)
{
    assert_picture("floyd/useless", "floyd", PROJECTOR, "End Left");
}

TEST(a_large_terminal_spreads_graph_and_table)
{
    assert_picture("floyd/end", "floyd-bridge", (Size){160, 45}, "End");
}

TEST(the_question_of_a_distance_hides_the_offer)
{
    assert_picture("floyd/question", "floyd", PROJECTOR, "Down*5 Right*2 t");
}

TEST(the_first_step_shows_the_graph_and_the_order_of_its_edges)
{
    assert_picture("floyd/start", "floyd", PROJECTOR, "Home");
}

TEST(a_narrow_screen_keeps_the_whole_comparison)
{
    Screenplay *play = play_open("floyd step=28", (Size){60, 18});
    assert_contains(play_text(play), "offer: [4] < old a to e: ∞");
    app_close(&play->app);
}
