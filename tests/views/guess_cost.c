#include <string.h>

#include "tests/ui/screen.h"

TEST(the_prices_stand_beside_the_empty_table)
{
    assert_picture("guess-cost/start", "guess-cost", PROJECTOR, "Right");
}

TEST(a_cell_shows_the_cells_it_comes_from)
{
    assert_picture("guess-cost/try", "guess-cost", PROJECTOR, "Right*39");
}

TEST(an_expensive_question_bends_the_tree)
{
    assert_picture("guess-cost/dear", "guess-cost-dear", (Size){120, 36}, "End");
}

TEST(a_match_shows_the_prices_and_no_table)
{
    assert_picture("guess-cost/play", "guess-cost", PROJECTOR, "p Enter Enter Right");
}

TEST(a_cell_is_asked_for_before_its_best_trial)
{
    assert_picture("guess-cost/quiz", "guess-cost", PROJECTOR, "Down*7 t");
}

TEST(the_prices_stay_in_the_picture)
{
    Screenplay *play = play_open("guess-cost", PROJECTOR);
    for (play_keys(play, "Right"); !strstr(play_text(play), "We paid");) {
        assert_shows(play, "Right", "at most 1? $2");
        assert_contains(play_text(play), "at most 4? $3");
    }
    app_close(&play->app);
}
