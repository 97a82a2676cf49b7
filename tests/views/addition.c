#include "tests/ui/screen.h"

TEST(a_short_sum_has_large_digits_and_marks_what_is_unread)
{
    assert_picture("addition/carry", "addition", PROJECTOR, "Down*5 Right");
}

TEST(a_long_sum_follows_the_carry)
{
    assert_picture("addition/long", "addition-sixty-digits", PROJECTOR, "Down*44 Right*3");
}

TEST(a_large_terminal_parts_the_held_digits_from_the_written)
{
    assert_picture("addition/tall", "addition", (Size){120, 36}, "Down*4 Right");
}

TEST(a_finished_sum_closes_up_to_show_all_its_digits)
{
    Screenplay *play = play_open("addition-sixty-digits", PROJECTOR);
    play_keys(play, "End");
    assert_contains(play_text(play),
                    "585987448204883847000000000000000000000000006864455188278336");
    app_close(&play->app);
}

TEST(the_question_of_certain_digits_shows_no_carry)
{
    assert_picture("addition/question", "addition", PROJECTOR, "Down*5 t");
}

TEST(digits_that_a_carry_has_changed_say_what_they_were)
{
    Screenplay *play = play_open("addition step=14", PROJECTOR);
    assert_contains(play_text(play), "was 5");
    assert_contains(play_text(play), "were 9s");
    app_close(&play->app);
}
