#include "tests/ui/screen.h"

TEST(a_car_waits_for_the_pump_that_is_free_first)
{
    assert_picture("pumps/wait", "pumps", PROJECTOR, "Down*5 Right*2");
}

TEST(the_timeline_follows_a_long_queue)
{
    assert_picture("pumps/rush-hour", "pumps-rush-hour", PROJECTOR, "Down*22 Right*3");
}

TEST(many_pumps_and_huge_times_stay_readable)
{
    assert_picture("pumps/huge",
                   "pumps pumps=1000 duration=1000000000 arrivals=1,2,3,4,5,6,7,1000000000000",
                   PROJECTOR, "End Left");
}

TEST(a_large_terminal_gets_tall_bars)
{
    assert_picture("pumps/tall", "pumps", (Size){120, 36}, "End");
}

TEST(the_question_of_the_pump_marks_only_the_car)
{
    assert_picture("pumps/question", "pumps", PROJECTOR, "Down*4 t");
}

TEST(the_arrivals_stay_in_the_picture)
{
    Screenplay *play = play_open("pumps", PROJECTOR);
    assert_contains(play_text(play), "cars arrive at minute:  0  1  2  3  4  9");
    assert_shows(play, "Down*5", "cars arrive at minute:  0  1  2  3 [4] 9");
    assert_shows(play, "Right*3", "leaves at 11");
    app_close(&play->app);
}

TEST(a_long_input_follows_the_newest_car_and_its_wait_is_not_cut_off)
{
    Screenplay *play = play_open("pumps-rush-hour step=91", PROJECTOR);
    assert_contains(play_text(play), "26[28]30");
    assert_contains(play_text(play), "[waits 18 min]");
    app_close(&play->app);
}
