#include "tests/ui/screen.h"

TEST(a_cell_shows_its_two_sources_and_its_stretch)
{
    assert_picture("ends/cell", "ends", PROJECTOR, "Down*4 Right*4");
}

TEST(best_play_is_traced_through_the_triangle)
{
    assert_picture("ends/play", "ends", PROJECTOR, "Down*10");
}

TEST(a_tall_terminal_gets_the_row_in_large_digits)
{
    assert_picture("ends/tall", "ends-odd-row", (Size){120, 36}, "End");
}

TEST(wide_numbers_give_the_table_the_whole_width)
{
    assert_picture("ends/huge", "ends numbers=1000000000,-999999999,7,123456789,-5,88888888,0,42",
                   PROJECTOR, "Down*6 Right*4");
}

TEST(a_game_keeps_the_table_out_of_sight)
{
    assert_picture("ends/game", "ends", PROJECTOR, "p Enter Right Enter");
}

TEST(a_question_of_ends_keeps_its_answer_back)
{
    assert_picture("ends/question", "ends", PROJECTOR, "t PageDown*4");
}

TEST(the_table_of_ends_waits_for_a_hint)
{
    assert_waits_for_hint("ends", "p Enter", "length turn");
}

TEST(a_long_row_gets_a_table_by_position)
{
    assert_picture("ends/long", "ends numbers=3,1,4,1,5,9,2,6,5,3,5,8", PROJECTOR, "Right*40");
}
