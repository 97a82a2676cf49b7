/* Asking why, comparing and playing, by keyboard. */
#include "tests/ui/screen.h"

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
    assert_shows(play, "7 Enter", "go from 1 to 2");
    app_close(&play->app);
}

TEST(a_mistyped_move_is_explained)
{
    Screenplay *play = play_open("letters", PROJECTOR);
    play_keys(play, "p Enter s Enter");
    assert_contains(play_text(play), "\"s\" cannot be taken");
    app_close(&play->app);
}

TEST(a_hint_can_be_typed_over)
{
    Screenplay *play = play_open("pumps", PROJECTOR);
    assert_shows(play, "p 3 Enter ! 9 Enter End", "Car 2 is told that it leaves at 9 + 5");
    assert_shows(play, "! <", "Car 1 is told");
    app_close(&play->app);
}

TEST(a_comparison_keeps_the_words_that_differ)
{
    Screenplay *play = play_open(
        "alphabeta tree=[[3,12,8],[2,4,6],[14,5,2]] compare=tree=[[3,12,8],[2,4,6],[14,5,9]]",
        PROJECTOR);
    assert_shows(play, "End", "…2]]: 7 leaves read");
    assert_contains(play_text(play), "…9]]: 7 leaves read");
    app_close(&play->app);
}

TEST(the_footer_keeps_the_test_and_counts_what_it_leaves_out)
{
    Screenplay *play = play_open("alphabeta", (Size){LEAST_WIDTH, LEAST_HEIGHT});
    assert_contains(play_text(play), "t test  w why  ? 10 more keys  q quit");
    play->size = (Size){170, 40};
    assert_contains(play_text(play), "z zoom  ? help");
    app_close(&play->app);
}

TEST(the_last_step_says_what_to_try_next)
{
    Screenplay *play = play_open("alphabeta", PROJECTOR);
    assert_lacks(play_text(play), "Try next");
    assert_shows(play, "End", "Try next: t tests you");
    app_close(&play->app);
}
