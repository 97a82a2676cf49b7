#include "tests/ui/screen.h"

TEST(a_conflict_is_a_heavy_edge)
{
    assert_picture("colouring/conflict", "colouring", PROJECTOR, "Right*2");
}

TEST(the_colours_left_fall_away)
{
    assert_picture("colouring/struck", "colouring-fewest", PROJECTOR, "Right*4");
}

TEST(a_small_graph_has_its_whole_tree)
{
    assert_picture("colouring/proof", "colouring-odd-cycle", PROJECTOR, "End");
}
