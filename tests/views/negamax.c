#include "tests/ui/screen.h"

TEST(the_window_turns_on_the_way_down)
{
    assert_picture("negamax/window", "negamax", PROJECTOR, "Right*11");
}

TEST(a_value_changes_its_sign_on_the_way_up)
{
    assert_picture("negamax/sign", "negamax", PROJECTOR, "Right*10");
}

TEST(a_game_has_boards_for_nodes)
{
    assert_picture("negamax/boards", "tictactoe search=negamax", PROJECTOR, "Right*20");
}

TEST(a_large_board_keeps_its_size_on_a_projector)
{
    Screenplay *play = play_open("connect search=negamax", PROJECTOR);
    assert_shows(play, "Right*30", "·  ·  ·  ●  ·  ·  ·");
    assert_contains(play_text(play), "Disc α=-2  β=∞");
    app_close(&play->app);
}
