/* The form that changes the input. */
#include "tests/ui/screen.h"

TEST(an_edit_keeps_the_step_and_can_be_taken_back)
{
    Screenplay *play = play_open("alphabeta", PROJECTOR);
    assert_shows(play, "End", "The game is worth 3");
    assert_shows(play, "e Left*2 Backspace 7 Enter", "The game is worth 5");
    assert_shows(play, "r", "step 0 of");
    assert_shows(play, "Right b", "The game is worth 5");
    assert_shows(play, "b", "The game is worth 3");
    assert_shows(play, "b", "does nothing here");
    app_close(&play->app);
}

TEST(a_mistake_is_shown_in_place_and_loses_nothing)
{
    Screenplay *play = play_open("alphabeta", PROJECTOR);
    play_keys(play, "e Down*2");
    play_type(play, "1 2 3");
    play_keys(play, "Down Right Enter");
    assert_golden_screen(play, "editor-mistake");
    play_type(play, " 9");
    assert_shows(play, "Enter End", "worth 2, and MIN gets that");
    app_close(&play->app);
}

TEST(a_paste_is_text_and_never_a_command)
{
    Screenplay *play = play_open("minimax", PROJECTOR);
    app_press(&play->app, (Press){'q', .is_pasted = true});
    play_keys(play, "e Down*2");
    for (const char *at = "4\n8\n6\n5\n"; *at; at++)
        app_press(&play->app, (Press){(Rune)*at, .is_pasted = true});
    assert_contains(play_text(play), "Edit the input");
    assert_shows(play, "Enter End", "The game is worth 5");
    app_close(&play->app);
}
