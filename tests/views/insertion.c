#include "tests/ui/screen.h"

TEST(the_newcomer_moves_down_past_a_larger_value)
{
    assert_picture("insertion/swap", "insertion", PROJECTOR, "Down*5 Right*4");
}

TEST(a_long_row_scrolls_under_its_overview)
{
    assert_picture("insertion/long",
                   "insertion values=9,-4,7,12,3,8,15,1,6,11,2,14,5,10,13,-2,4,9,7,3,12,6,8,11",
                   PROJECTOR, "End Left");
}

TEST(a_large_terminal_gets_large_digits)
{
    assert_picture("insertion/tall", "insertion-equal-values", (Size){160, 45}, "End Left");
}

TEST(equal_values_are_numbered_once_the_second_has_come)
{
    Screenplay *play = play_open("insertion values=3,1,3", PROJECTOR);
    play_keys(play, "Down*2");
    assert_lacks(play_text(play), "1st");
    play_keys(play, "Down");
    assert_contains(play_text(play), "1st");
    assert_contains(play_text(play), "2nd");
    app_close(&play->app);
}

TEST(the_question_of_swaps_comes_before_the_first)
{
    assert_picture("insertion/question", "insertion", PROJECTOR, "Down*5 t");
}

TEST(the_values_stay_in_the_picture_in_their_first_order)
{
    Screenplay *play = play_open("insertion", PROJECTOR);
    assert_contains(play_text(play), "values arrive:  5  8  3  9  -2  6  4");
    assert_shows(play, "End", "values arrive:  5  8  3  9  -2  6  4");
    app_close(&play->app);
}
