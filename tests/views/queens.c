#include "tests/ui/screen.h"

TEST(an_attack_is_a_line_and_all_eight_levels_are_in_view)
{
    assert_picture("queens/attack", "queens", PROJECTOR, "g 6 0 Enter");
}

TEST(the_tree_for_four_shows_only_what_has_been_tried)
{
    assert_picture("queens/four", "queens-four", PROJECTOR, "Down*3");
}

TEST(the_largest_board_scrolls_with_its_tree)
{
    assert_picture("queens/largest", "queens n=26", PROJECTOR, "Down");
}

TEST(squares_and_queens_grow_with_the_terminal)
{
    assert_picture("queens/solution", "queens n=6", (Size){130, 32}, "End");
}

TEST(a_player_sees_the_attacks_only_after_a_hint)
{
    assert_waits_for_hint("queens", "p 1 Enter", "·  ·  ·");
}

TEST(a_player_sees_no_tree)
{
    assert_picture("queens/play", "queens", PROJECTOR, "p 1 Enter 5 Enter 2 Enter");
}

TEST(a_question_about_queens)
{
    assert_picture("queens/question", "queens step=20", PROJECTOR, "t");
}

TEST(a_large_board_follows_the_move_that_is_considered)
{
    Screenplay *play = play_open("queens n=26", PROJECTOR);
    play_keys(play, "p");
    assert_lacks(play_text(play), " 25 ");
    play_type(play, "26");
    assert_contains(play_text(play), " 25 ");
    app_close(&play->app);
}

TEST(forward_checking_counts_the_safe_rows)
{
    assert_picture("queens/wipe-out", "queens-forward", PROJECTOR, "Right*5");
}

TEST(the_fewest_rows_come_first_between_given_queens)
{
    assert_picture("queens/given", "queens-given", PROJECTOR, "Right*3");
}
