/* Clicks and the wheel. */
#include "tests/ui/screen.h"

static void assert_click_shows(Screenplay *play, const char *text, const char *part)
{
    play_click(play, text);
    assert_contains(play_text(play), part);
}

TEST(the_wheel_steps_and_a_click_on_a_node_asks_why)
{
    Screenplay *play = play_open("alphabeta tree=[[3,12,8],[2,47,6]]", PROJECTOR);
    assert_shows(play, "WheelDown*3 WheelUp", "step 2 of");
    play_keys(play, "End");
    assert_click_shows(play, "47", "why?");
    assert_shows(play, "Enter", "step 14 of");
    app_close(&play->app);
}

TEST(the_words_of_the_footer_are_buttons)
{
    Screenplay *play = play_open("alphabeta", PROJECTOR);
    assert_click_shows(play, "→ step", "step 1 of");
    assert_click_shows(play, "e edit", "Edit the input");
    assert_click_shows(play, " best", "[best]");
    assert_click_shows(play, "Enter apply", "your input");
    app_close(&play->app);
}

TEST(one_click_shows_a_lesson_and_another_opens_it)
{
    Screenplay *play = play_open(NULL, PROJECTOR);
    assert_click_shows(play, "queens", "[queens]");
    assert_click_shows(play, " four ", "[four]");
    assert_shows(play, "WheelDown", "[sudoku]");
    assert_click_shows(play, "sudoku", "step 0 of");
    app_close(&play->app);
}

TEST(a_click_on_a_choice_or_on_its_node_makes_the_move)
{
    Screenplay *play = play_open("minimax tree=[Left[3,12],Right[2,47]]", PROJECTOR);
    play_keys(play, "p");
    assert_click_shows(play, "[MAX]", "your side: MAX");
    assert_click_shows(play, "47", "not one of the choices");
    assert_lacks(play_text(play), "undo");
    assert_click_shows(play, "Right", "undo");
    app_close(&play->app);
}
