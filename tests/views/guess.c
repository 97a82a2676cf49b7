#include "tests/ui/screen.h"

TEST(the_cheater_weighs_both_answers)
{
    assert_picture("guess/weigh", "guess", PROJECTOR, "Right*5");
}

TEST(an_answer_greys_out_a_branch_and_its_numbers)
{
    assert_picture("guess/answer", "guess-honest", PROJECTOR, "Right*4");
}

TEST(a_huge_tree_is_drawn_around_the_path)
{
    assert_picture("guess/million", "guess-million", PROJECTOR, "Down*7");
}

TEST(a_large_terminal_gets_boxes_and_a_banner)
{
    assert_picture("guess/wide", "guess-lucky", (Size){120, 36}, "End");
}

TEST(a_match_shows_the_questions_asked_and_hides_the_secret)
{
    assert_picture("guess/play", "guess secret=7", PROJECTOR, "p Enter 3 Enter 8 Enter Right");
}

TEST(a_typed_bluff_is_not_taken_for_a_question)
{
    Screenplay *play = play_open("guess", PROJECTOR);
    play_keys(play, "p Enter");
    play_type(play, "=2");
    play_keys(play, "Enter");
    assert_contains(play_text(play), "too early to name 2");
    app_close(&play->app);
}

TEST(the_question_that_is_asked_for_is_hidden)
{
    assert_picture("guess/quiz", "guess", PROJECTOR, "t PageDown PageDown");
}

TEST(a_click_on_a_number_asks_about_it)
{
    Screenplay *play = play_open("guess secret=9", PROJECTOR);
    play_keys(play, "p Enter");
    play_click(play, " 7 ");
    assert_contains(play_text(play), "You ask \"at most 7?\"");
    app_close(&play->app);
}
