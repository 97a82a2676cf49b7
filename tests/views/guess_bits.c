#include "tests/ui/screen.h"

TEST(candidates_fall_away)
{
    assert_picture("guess-bits/fall", "guess-bits", PROJECTOR, "Right*4");
}

TEST(huge_cards_show_their_ends)
{
    assert_picture("guess-bits/huge", "guess-bits n=1000000000000000000", PROJECTOR, "Right*8");
}

TEST(a_large_terminal_gets_the_tree)
{
    assert_picture("guess-bits/wide", "guess-bits-wasted", (Size){120, 36}, "Right*3");
}

TEST(the_cards_may_be_taken_in_any_order)
{
    assert_picture("guess-bits/play", "guess-bits", PROJECTOR, "p Enter 2 Enter Right");
}

TEST(the_sum_is_asked_for_before_the_answer)
{
    assert_picture("guess-bits/quiz", "guess-bits", PROJECTOR, "t PageDown PageDown");
}

TEST(a_click_on_a_number_of_a_card_asks_about_the_card)
{
    Screenplay *play = play_open("guess-bits", PROJECTOR);
    play_keys(play, "p Enter");
    play_click(play, "4  5  6  7");
    assert_contains(play_text(play), "You ask \"bit 2?\"");
    app_close(&play->app);
}
