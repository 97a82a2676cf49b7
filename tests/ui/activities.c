/* Testing yourself, asking why, comparing and playing, by keyboard. */
#include "tests/ui/screen.h"

TEST(a_test_asks_gives_reasons_and_keeps_the_score)
{
    Screenplay *play = play_open("minimax", PROJECTOR);
    play_keys(play, "t");
    assert_golden_screen(play, "test-question");
    assert_shows(play, "3 Enter", "Right: 3.");
    assert_shows(play, "Enter 6 Enter", "You said 6; it is 2.");
    assert_contains(play_text(play), "lowest");
    assert_shows(play, "Enter PageDown", "The answer: 2.");
    assert_shows(play, "Enter + 3 Enter Enter", "Which does MAX choose?");
    assert_shows(play, "1 Enter Enter", "Your score: 3 of 4 right.");
    app_close(&play->app);
}

TEST(why_explains_a_pruned_leaf_and_jumps_to_its_cut)
{
    Screenplay *play = play_open("alphabeta", PROJECTOR);
    play_keys(play, "End w Down*2");
    assert_golden_screen(play, "why-pruned");
    assert_shows(play, "Enter", "step 14 of 26");
    app_close(&play->app);
}

TEST(a_comparison_flips_when_narrow_and_shows_both_when_wide)
{
    Screenplay *play = play_open("alphabeta", PROJECTOR);
    assert_shows(play, "c Enter End", "prune=yes: 7 leaves read");
    assert_contains(play_text(play), "step 26 of 26");
    assert_shows(play, "c", "step 30 of 30");
    play->size = (Size){130, 30};
    assert_golden_screen(play, "compare-wide");
    play_keys(play, "Esc");
    assert_lacks(play_text(play), "prune=no");
    app_close(&play->app);
}

TEST(the_search_behind_a_move_is_one_key_away)
{
    Screenplay *play = play_open("minimax-four-moves", PROJECTOR);
    play_keys(play, "p Enter Right Enter");
    assert_golden_screen(play, "minimax-play");
    const char *game = play_text(play);
    assert_shows(play, "/ End", "worth 2, and MIN gets that by move 1");
    play_keys(play, "/");
    ck_assert_str_eq(play_text(play), game);
    assert_shows(play, "7 Enter", "must be from 1 to 2");
    app_close(&play->app);
}

TEST(a_mistyped_move_is_explained)
{
    Screenplay *play = play_open("letters", PROJECTOR);
    play_keys(play, "p Enter s Enter");
    assert_contains(play_text(play), "\"s\" is not on offer");
    app_close(&play->app);
}

TEST(a_hint_can_be_typed_over)
{
    Screenplay *play = play_open("pumps", PROJECTOR);
    assert_shows(play, "p 3 Enter ! 9 Enter End", "Car 2 is told that it leaves at 9 + 5");
    assert_shows(play, "! <", "Car 1 is told");
    app_close(&play->app);
}
