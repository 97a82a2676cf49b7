/* Saving a scene as a scenario file. */
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "tests/ui/screen.h"

static void save_and_reopen(const char *name, const char *keys)
{
    const char *path = format("%s/%s.ini", test_directory(), name);
    Screenplay *play = play_open(name, PROJECTOR);
    play_keys(play, keys);
    const char *screen = play_text(play);
    play_save_as(play, path);
    assert_contains(play_text(play), "Saved.");
    app_close(&play->app);

    play = play_open(path, PROJECTOR);
    ck_assert_str_eq(play_text(play), screen);
    app_close(&play->app);
}

TEST_EACH(a_saved_scene_reopens_on_the_same_screen, 2)
{
    for (size_t i = 0; i < sample_count(); i++)
        if (open_lecture(sample_name(i))->count == 1 && !open_scene(sample_name(i))->chart)
            save_and_reopen(sample_name(i), index ? "Esc Right*3" : "Left");
}

TEST(a_title_keeps_its_quotes_and_a_comparison_is_saved)
{
    const char *path = format("%s/saved.ini", test_directory());
    Screenplay *play = play_open("minimax title=«\"x\"» compare=prune=yes", PROJECTOR);
    play_save_as(play, path);
    app_close(&play->app);
    ck_assert_str_eq(open_scene(path)->title, "\"x\"");
    ck_assert_ptr_nonnull(open_scene(path)->comparison);
}

TEST(a_pasted_comment_stays_a_comment)
{
    const char *path = format("%s/saved.ini", test_directory());
    Screenplay *play = play_open("insertion 'values=# week 3\n4\n# 5\n; 8\n6\n;7'", PROJECTOR);
    play_save_as(play, path);
    app_close(&play->app);
    assert_solves(path, "'sorted': [4, 6, 7]");
}

TEST(saving_asks_before_it_overwrites)
{
    const char *path = scenario_file("old");
    Screenplay *play = play_open("minimax", PROJECTOR);
    play_save_as(play, path);
    assert_contains(play_text(play), "There is already a file");
    ck_assert_str_eq(read_text(path), "old");
    assert_shows(play, "Enter", "Saved.");
    assert_contains(read_text(path), "lesson = minimax");
    app_close(&play->app);
}

TEST(a_failed_write_leaves_the_old_file_whole)
{
    const char *path = scenario_file("old");
    Screenplay *play = play_open("minimax", PROJECTOR);
    play_save_as(play, path);

    struct rlimit limit;
    ck_assert_int_eq(getrlimit(RLIMIT_FSIZE, &limit), 0);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, limit.rlim_max});
    app_press(&play->app, (Press){.code = PRESS_ENTER});
    setrlimit(RLIMIT_FSIZE, &limit);

    assert_contains(play_text(play), "Cannot write");
    ck_assert_str_eq(read_text(path), "old");
    app_close(&play->app);
}

static bool refuse(void *context, Step reached)
{
    (void)context, (void)reached;
    return false;
}

TEST(a_cancelled_save_writes_nothing)
{
    const char *path = format("%s/saved.ini", test_directory());
    Screenplay *play = play_open("minimax", PROJECTOR);
    play->app.poll = (Poll){refuse, NULL};
    play_save_as(play, path);
    assert_contains(play_text(play), "Cancelled.");
    ck_assert_int_ne(access(path, F_OK), 0);
    app_close(&play->app);
}

#define FIRST_SCENE "# week 3\nlesson = minimax\n\n[One]\nmode = watch\ntree = [1, 2]\n\n"
#define LAST_SCENE "\n# the last\n[Three]\nmode = play\n"

TEST(saving_into_the_open_lecture_changes_one_scene)
{
    const char *path =
        scenario_file(FIRST_SCENE "[Two]\n  tree = [[3, 4], # mine\n   ; why\n   [5, 6]]\n"
                                  "  stops = 12\n  note = Look.\n" LAST_SCENE);
    Screenplay *play = play_open(path, PROJECTOR);
    play_keys(play, "Tab e Ctrl-U");
    play_type(play, "A[x:0.5,y:inf]");
    play_keys(play, "Enter Right");
    play_save_as(play, path);
    assert_contains(play_text(play), "This scene comes from");
    assert_shows(play, "Enter", "Saved.");
    app_close(&play->app);
    ck_assert_str_eq(read_text(path),
                     FIRST_SCENE "[Two]\n# mine\n; why\n  tree = A[x:0.5,y:inf]\n"
                                 "# stops = 12\n  note = Look.\n  step = 1\n" LAST_SCENE);
}

TEST(saving_into_another_lecture_adds_a_scene)
{
    const char *path = scenario_file(FIRST_SCENE);
    Screenplay *play = play_open("queens n=5", PROJECTOR);
    play_save_as(play, path);
    assert_shows(play, "Enter", "Saved.");
    app_close(&play->app);
    assert_contains(read_text(path), FIRST_SCENE "\n[");
    ck_assert_str_eq(scene_value(&open_lecture(path)->scenes[1], "n"), "5");
}

TEST(a_saved_scene_keeps_its_mode)
{
    const char *path = format("%s/saved.ini", test_directory());
    Screenplay *play = play_open("minimax mode=test", PROJECTOR);
    play_keys(play, "Esc");
    play_save_as(play, path);
    app_close(&play->app);
    ck_assert_int_eq(open_scene(path)->mode, MODE_TEST);
}
