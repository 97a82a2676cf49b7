#include "tests/ui/screen.h"

TEST(a_leaf_counts_its_open_lines)
{
    assert_picture("connect/leaf", "connect moves=4435", PROJECTOR, "Right*5");
    assert_picture("tictactoe/lines", "tictactoe board=.../.../... depth=2 evaluate=lines",
                   PROJECTOR, "Right*3");
}

TEST(a_short_look_is_shown_what_it_overlooked)
{
    assert_picture("connect/horizon", "connect-horizon", PROJECTOR, "End");
}

TEST(a_game_shows_where_the_piece_would_land)
{
    assert_picture("connect/play", "connect", PROJECTOR, "p Enter 4 Enter 3 Enter Right");
}

TEST(each_pass_has_its_move_value_and_cost)
{
    assert_picture("deepening/pass", "deepening", PROJECTOR, "End Left*4");
}
