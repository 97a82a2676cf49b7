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
