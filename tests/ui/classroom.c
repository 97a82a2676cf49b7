/* Editing, saving, testing, asking why, comparing and giving a lecture, by keyboard. */
#include <signal.h>
#include <string.h>
#include <sys/resource.h>

#include "input/source.h"
#include "tests/ui/screen.h"

static void assert_shows(Screenplay *play, const char *keys, const char *part)
{
    play_keys(play, keys);
    assert_contains(play_text(play), part);
}

static const char *lecture_file(const char *text)
{
    return temporary_file(".ini", text, strlen(text));
}

static const char *contents(const char *path)
{
    Source source;
    Error error;
    REQUIRE(source_read(path, &test_arena, &source, &error), "%s", error.message);
    return source.text;
}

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
    assert_golden(play, "editor-mistake");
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

static void save_as(Screenplay *play, const char *path)
{
    play_keys(play, "s Ctrl-U");
    play_type(play, path);
    play_keys(play, "Enter");
}

TEST_EACH(a_saved_scene_reopens_on_the_same_screen, sample_count())
{
    if (open_lecture(sample_name(index))->count > 1)
        return;
    const char *path = format("%s/saved.ini", test_directory());
    Screenplay *play = play_open(sample_name(index), PROJECTOR);
    play_keys(play, index % 2 ? "Esc Right*3" : "Left");
    const char *screen = play_text(play);
    save_as(play, path);
    assert_contains(play_text(play), "Saved.");
    app_close(&play->app);

    play = play_open(path, PROJECTOR);
    ck_assert_str_eq(play_text(play), screen);
    app_close(&play->app);
}

TEST(a_title_keeps_its_quotes_and_a_comparison_is_saved)
{
    const char *path = format("%s/saved.ini", test_directory());
    Screenplay *play = play_open("minimax title=«\"x\"» compare=prune=yes", PROJECTOR);
    save_as(play, path);
    app_close(&play->app);
    ck_assert_str_eq(open_scene(path)->title, "\"x\"");
    ck_assert_ptr_nonnull(open_scene(path)->comparison);
}

TEST(saving_asks_before_it_overwrites)
{
    const char *path = lecture_file("old");
    Screenplay *play = play_open("minimax", PROJECTOR);
    save_as(play, path);
    assert_contains(play_text(play), "There is already a file");
    ck_assert_str_eq(contents(path), "old");
    assert_shows(play, "Enter", "Saved.");
    assert_contains(contents(path), "lesson = minimax");
    app_close(&play->app);
}

TEST(a_failed_write_leaves_the_old_file_whole)
{
    const char *path = lecture_file("old");
    Screenplay *play = play_open("minimax", PROJECTOR);
    save_as(play, path);

    struct rlimit limit;
    ck_assert_int_eq(getrlimit(RLIMIT_FSIZE, &limit), 0);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, limit.rlim_max});
    app_press(&play->app, (Press){.code = PRESS_ENTER});
    setrlimit(RLIMIT_FSIZE, &limit);

    assert_contains(play_text(play), "Cannot write");
    ck_assert_str_eq(contents(path), "old");
    app_close(&play->app);
}

TEST(a_seed_is_the_same_everywhere_and_keeps_the_keys_beside_it)
{
    ck_assert_str_eq(scene_value(open_scene("alphabeta seed=7"), "leaves"),
                     "18 1 4 10 14 16 1 6 7 20 16 6 13 1 13 19");
    const Scene *scene = open_scene("alphabeta-best-order seed=7 branching=5 order=right");
    ck_assert_uint_eq(list_count(span_of(scene_value(scene, "leaves"))), 25);
    ck_assert_str_eq(scene_value(scene, "order"), "right");
}

TEST(a_test_asks_gives_reasons_and_keeps_the_score)
{
    Screenplay *play = play_open("minimax", PROJECTOR);
    play_keys(play, "t");
    assert_golden(play, "test-question");
    assert_shows(play, "3 Enter", "Right: 3.");
    assert_shows(play, "Enter 6 Enter", "You said 6; it is 2.");
    assert_contains(play_text(play), "smallest");
    assert_shows(play, "Enter PageDown", "The answer: 2.");
    assert_shows(play, "Enter + 3 Enter Enter", "Your score: 2 of 3 right.");
    app_close(&play->app);
}

TEST(why_explains_a_pruned_leaf_and_jumps_to_its_cut)
{
    Screenplay *play = play_open("alphabeta", PROJECTOR);
    play_keys(play, "End w Down*2");
    assert_golden(play, "why-pruned");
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
    assert_golden(play, "compare-wide");
    play_keys(play, "Esc");
    assert_lacks(play_text(play), "prune=no");
    app_close(&play->app);
}

TEST(a_lecture_is_given_with_the_clicker_alone)
{
    Screenplay *play =
        play_open(lecture_file("lesson = alphabeta\n"
                               "[One]\nnote = Look.\nstops = 0 - 1, events, last\n"
                               "[Two]\nmode = play\n"
                               "[Three]\nlesson = minimax\ntree = [1, 2]\nmode = test\n"
                               "[Four]\ncompare = order=best\nstops = last\n"),
                  PROJECTOR);
    static const char *const seen[] = {
        "step 1 of",
        "step 14 of",
        "step 26 of",
        "Which side",
        "What is the node worth",
        "The answer: 2.",
        "end of the run",
        "Four",
        "step 26 of 26",
        "▶ order=best",
        "leaves read (end)",
        "the end of the lecture",
    };
    assert_contains(play_text(play), "Look.");
    for (size_t i = 0; i < COUNT_OF(seen); i++)
        assert_shows(play, "PageDown", seen[i]);
    assert_shows(play, "Shift+Tab Shift+Tab PageUp PageUp", "step 14 of");
    app_close(&play->app);
}

TEST(an_error_in_a_late_scene_is_reported_at_the_start)
{
    static const char *const cases[][2] = {
        {"stops = 3, 99", ":4: stops names step 99, but the last step of this run is 30"},
        {"step = 31", ":4: step names step 31"},
        {"stops = 5-2", "runs backwards"},
        {"stops = event", "\"events\""},
        {"mode = quiz", "watch, play or test"},
        {"compare = prnue=yes", ":4: in the run to compare with, minimax has no key \"prnue\""},
        {"compare = best", "is not KEY=VALUE"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refuses(lecture_file(format("lesson = minimax\n[A]\n[B]\n%s\n", cases[i][0])),
                       cases[i][1]);
}

TEST_EACH(every_bundled_lecture_ends_within_a_class, sample_count())
{
    if (open_lecture(sample_name(index))->count == 1)
        return;
    Screenplay *play = play_open(sample_name(index), PROJECTOR);
    for (int clicks = 0; !strstr(play->app.notice, "end of the lecture"); clicks++) {
        REQUIRE(clicks < 400, "%s takes too many clicks", sample_name(index));
        play_keys(play, "PageDown");
    }
    app_close(&play->app);
}

TEST(the_search_behind_a_move_is_one_key_away)
{
    Screenplay *play = play_open("minimax-four-moves", PROJECTOR);
    play_keys(play, "p Enter Right Enter");
    assert_golden(play, "minimax-play");
    const char *game = play_text(play);
    assert_shows(play, "/ End", "worth 2, and MIN gets that by move 1");
    play_keys(play, "/");
    ck_assert_str_eq(play_text(play), game);
    assert_shows(play, "7 Enter", "must be from 1 to 2");
    app_close(&play->app);
}

TEST(a_mistyped_move_is_explained_and_a_hint_can_be_typed_over)
{
    Screenplay *play = play_open("letters", PROJECTOR);
    play_keys(play, "p Enter s Enter");
    assert_lacks(play_text(play), "You take");
    app_close(&play->app);

    play = play_open("pumps", PROJECTOR);
    assert_shows(play, "p 3 Enter ! 9 Enter End", "Car 2 is told that it leaves at 9 + 5");
    assert_shows(play, "! <", "Car 1 is told");
    app_close(&play->app);
}
