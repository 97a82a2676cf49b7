#include "tests/ui/screen.h"

TEST(a_cut_greys_and_crosses_the_other_moves)
{
    assert_picture("tictactoe/cut", "tictactoe", PROJECTOR, "Down");
}

TEST(nine_boards_fit_in_a_row_and_the_chosen_one_stands_out)
{
    assert_picture("tictactoe/end", "tictactoe board=.../.../...", PROJECTOR, "End");
}

TEST(the_naive_player_is_shown_what_it_overlooked)
{
    assert_picture("tictactoe/naive", "tictactoe-naive", PROJECTOR, "End");
}

TEST(a_small_tree_is_drawn_whole)
{
    assert_picture("tictactoe/whole", "tictactoe board=XXO/OX./O..", (Size){120, 36}, "End");
}

TEST(a_game_is_played_on_the_large_board)
{
    assert_picture("tictactoe/play", "tictactoe", PROJECTOR, "p Right Enter 1 2 Enter Right");
}

TEST(a_question_about_tictactoe)
{
    assert_picture("tictactoe/question", "tictactoe", PROJECTOR, "t PageDown*6");
}
