/* Saving a scene as a scenario file. */
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "tests/ui/screen.h"

static void save_as(Screenplay *play, const char *path)
{
    play_keys(play, "s Ctrl-U");
    play_type(play, path);
    play_keys(play, "Enter");
}

static void save_and_reopen(const char *name, const char *keys)
{
    const char *path = format("%s/%s.ini", test_directory(), name);
    Screenplay *play = play_open(name, PROJECTOR);
    play_keys(play, keys);
    const char *screen = play_text(play);
    save_as(play, path);
    assert_contains(play_text(play), "Saved.");
    app_close(&play->app);

    play = play_open(path, PROJECTOR);
    ck_assert_str_eq(play_text(play), screen);
    app_close(&play->app);
}

TEST_EACH(a_saved_scene_reopens_on_the_same_screen, 2)
{
    for (size_t i = 0; i < sample_count(); i++)
        if (open_lecture(sample_name(i))->count == 1)
            save_and_reopen(sample_name(i), index ? "Esc Right*3" : "Left");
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

TEST(a_pasted_comment_stays_a_comment)
{
    const char *path = format("%s/saved.ini", test_directory());
    Screenplay *play = play_open("insertion 'values=# week 3\n4\n# 5\n; 8\n6\n;7'", PROJECTOR);
    save_as(play, path);
    app_close(&play->app);
    assert_solves(path, "'sorted': [4, 6, 7]");
}

TEST(saving_asks_before_it_overwrites)
{
    const char *path = scenario_file("old");
    Screenplay *play = play_open("minimax", PROJECTOR);
    save_as(play, path);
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
    save_as(play, path);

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
    save_as(play, path);
    assert_contains(play_text(play), "Cancelled.");
    ck_assert_int_ne(access(path, F_OK), 0);
    app_close(&play->app);
}
