#include <string.h>

#include "tests/ui/screen.h"

TEST(the_cheater_weighs_three_answers)
{
    assert_picture("guess-interval/weigh", "guess-interval-ten", PROJECTOR, "Right*2");
}

TEST(a_huge_tree_is_drawn_around_the_path)
{
    assert_picture("guess-interval/million", "guess-interval-million", PROJECTOR, "Down*5");
}

TEST(a_large_terminal_gets_boxes_and_a_banner)
{
    assert_picture("guess-interval/wide", "guess-interval-nine", (Size){120, 36}, "Right*2");
}

TEST(the_responder_sees_what_each_answer_leaves)
{
    assert_picture("guess-interval/play", "guess-interval", PROJECTOR, "p Right Enter Enter Right");
}

TEST(the_thirds_that_are_asked_for_are_hidden)
{
    assert_picture("guess-interval/quiz", "guess-interval", PROJECTOR, "t");
}

TEST(a_click_on_a_number_asks_about_the_interval_that_ends_there)
{
    Screenplay *play = play_open("guess-interval", PROJECTOR);
    play_keys(play, "p Enter");
    play_click(play, " 10 ");
    assert_contains(play_text(play), "You ask \"within [6,10]?\"");
    app_close(&play->app);
}

TEST(the_numbers_that_an_answer_removes_have_one_caption)
{
    Screenplay *play = play_open("guess-interval", PROJECTOR);
    assert_shows(play, "Right*3", "─ removed ─");
    assert_lacks(strstr(play_text(play), "removed") + 1, "removed");
    app_close(&play->app);
}
