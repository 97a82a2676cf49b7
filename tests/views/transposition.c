#include "tests/ui/screen.h"

TEST(a_hit_shows_both_ways_and_its_entry)
{
    assert_picture("transposition/hit", "transposition", PROJECTOR, "Right*23");
}

TEST(a_bound_that_is_not_enough_is_no_hit)
{
    assert_picture("transposition/weak", "transposition-weak-bound", PROJECTOR, "Right*60");
}

TEST(a_small_window_names_the_moves)
{
    assert_picture("transposition/small", "transposition", (Size){60, 18}, "Right*23");
}

TEST(the_table_serves_another_game)
{
    assert_picture("transposition/letters", "letters search=table", PROJECTOR, "End");
}

TEST(the_table_keeps_its_boards_beside_a_question)
{
    assert_picture("transposition/short", "transposition", (Size){80, 23}, "Right*23");
}
