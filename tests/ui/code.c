/* The algorithm beside the picture, in its three forms. */
#include <string.h>

#include "lessons/registry.h"
#include "tests/program/shell.h"
#include "tests/ui/screen.h"

TEST(v_goes_from_the_outline_to_the_whole_to_the_c_and_back)
{
    Screenplay *play = play_open("alphabeta", PROJECTOR);
    play_keys(play, "Down");
    const char *outline = play_text(play);
    play_keys(play, "v");
    assert_golden_screen(play, "code-whole");
    play_keys(play, "v");
    assert_golden_screen(play, "code-source");
    play_keys(play, "v");
    ck_assert_str_eq(play_text(play), outline);
    app_close(&play->app);
}

TEST(each_player_has_a_line_of_its_own)
{
    Screenplay *play = play_open("alphabeta step=4", (Size){130, 36});
    assert_contains(play_text(play), "▶       v ← min(v, c)");
    assert_shows(play, "Right*6", "▶       v ← max(v, c)");
    app_close(&play->app);
}

TEST(the_c_scrolls_and_a_step_brings_the_current_line_back)
{
    Screenplay *play = play_open("alphabeta step=14", PROJECTOR);
    assert_shows(play, "v v [*9", "Alpha-beta. On the way");
    assert_lacks(play_text(play), "▶");
    assert_shows(play, "]*20", "show_done");
    assert_shows(play, "Right", "▶26");
    app_close(&play->app);
}

TEST(the_choice_holds_for_the_next_scene_and_the_other_run)
{
    Screenplay *play =
        play_open(scenario_file("[One]\nlesson = alphabeta\n[Two]\nlesson = queens\n"), PROJECTOR);
    assert_shows(play, "v v c Enter c", "src/search/minimax.c");
    assert_shows(play, "Tab", "src/backtrack/algorithm.c");
    app_close(&play->app);
}

TEST_EACH(every_form_has_its_mark_at_every_size, lesson_count)
{
    static const Size sizes[] = {{60, 18}, {80, 24}, {100, 50}, {120, 27}, {132, 43}, {200, 50}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Screenplay *play = play_open(lessons[index]->name, sizes[i]);
        play_keys(play, "Down");
        for (int presses = 0; presses < 2; presses++)
            assert_shows(play, "v", "▶");
        app_close(&play->app);
    }
}

TEST(source_prints_the_files_of_the_chosen_algorithm_once)
{
    const char *pruning = read_source_file("src/search/alphabeta.c");
    ck_assert_str_eq(shell_output("algostep source tictactoe"), pruning);
    ck_assert_str_eq(shell_output("algostep source alphabeta prune=no"),
                     read_source_file("src/search/minimax.c"));
    const char *lecture = strstr(shell_output("algostep source lecture-search"), pruning);
    ck_assert(lecture && !strstr(lecture + 1, pruning));
}

TEST(the_readme_shows_the_screen_that_the_program_does)
{
    const char *screen = shell_output("algostep export alphabeta --step 14");
    ck_assert_uint_gt(strlen(screen), 1000);
    assert_contains(read_source_file("README"), screen);
}
