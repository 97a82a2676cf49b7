/* A chart on the screen: growing, stopping, in a lecture, and saved. */
#include <string.h>

#include "tests/ui/screen.h"

static const char lecture[] = "[Search]\nlesson = queens\n"
                              "[Growth]\nlesson = alphabeta\n# mine\nbranching = 2\nmode = chart\n"
                              "vary = height=1-4\ncompare = prune=no\n"
                              "[Sorting]\nlesson = insertion\n";

static void finish(Screenplay *play)
{
    while (app_delay(&play->app) != APP_NO_TICK)
        app_tick(&play->app);
}

TEST(a_chart_looks_as_it_did)
{
    Screenplay *play = play_open("alphabeta-growth vary=height=1-7", PROJECTOR);
    finish(play);
    assert_golden_screen(play, "chart");
    app_close(&play->app);
}

TEST(points_come_one_at_a_time_and_can_be_stopped)
{
    Screenplay *play = play_open("queens vary=n=4-6", (Size){LEAST_WIDTH, LEAST_HEIGHT});
    assert_contains(play_text(play), "measured 0 of 3");
    app_tick(&play->app);
    assert_shows(play, "Esc", "stopped at 1 of 3");
    ck_assert_int_eq(app_delay(&play->app), APP_NO_TICK);
    play_keys(play, "Space");
    finish(play);
    assert_contains(play_text(play), "[n=6]");
    assert_shows(play, "Left*5", "[n=4]");
    app_press(&play->app, (Press){.code = 'q'});
    ck_assert_uint_eq(play->app.depth, 0);
}

TEST(a_gap_is_named)
{
    Screenplay *play = play_open("ends-parity vary=count=2-6", PROJECTOR);
    finish(play);
    assert_contains(play_text(play), "count=3 is left out");
    assert_lacks(play_text(play), "  left out");
    assert_shows(play, "Left", "count=5 is left out");
    assert_contains(play_text(play), "  left out");
    app_close(&play->app);
}

TEST(a_clicker_goes_through_a_chart)
{
    Screenplay *play = play_open(scenario_file(lecture), PROJECTOR);
    assert_shows(play, "Tab", "scene 2/3 · measured 0 of 8");
    assert_shows(play, "PageDown", "scene 3/3");
    assert_shows(play, "PageUp", "scene 2/3 · measured");
    app_close(&play->app);
}

TEST_EACH(a_saved_chart_opens_as_it_was, 2)
{
    const char *path = index ? scenario_file("[One]\nlesson = queens\n")
                             : format("%s/saved.ini", test_directory());
    Screenplay *play = play_open(
        "alphabeta-best-order seed=4 vary=height=1-5 'compare=prune=no | order=best'", PROJECTOR);
    finish(play);
    const char *plot = format("%s", strchr(play_text(play), '\n'));
    *strstr(plot, "point ") = '\0';
    play_save_as(play, path);
    assert_shows(play, index ? "Enter" : "", "Saved.");
    app_close(&play->app);

    play = play_open(path, PROJECTOR);
    play_keys(play, index ? "Tab" : "");
    finish(play);
    assert_contains(play_text(play), plot);
    app_close(&play->app);
}

TEST(saving_a_chart_in_its_lecture_changes_only_what_differs)
{
    const char *path = scenario_file(lecture);
    Screenplay *play = play_open(format("%s branching=3 seed=2", path), PROJECTOR);
    play_keys(play, "Tab");
    play_save_as(play, path);
    assert_shows(play, "Enter", "Saved.");
    app_close(&play->app);
    assert_contains(read_text(path), "# mine\nbranching = 3\nmode = chart\nvary = height=1-4\n"
                                     "compare = prune=no\nseed = 2\n[Sorting]");
}
