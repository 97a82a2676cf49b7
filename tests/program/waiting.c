/* It never makes the user wait in the dark, and does nothing while it waits for the user. */
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "tests/program/pty.h"
#include "tests/program/shell.h"

#define LONG_RUN "queens n=14 find=all"

static Pty *open_lesson(const char *what)
{
    Pty *pty = pty_open(format("exec algostep %s", what));
    pty_await(pty, "q quit");
    return pty;
}

/* The clock ticks that it has used, and how often each thread has gone to sleep. */
static const char *activity(const Pty *pty)
{
    return shell_output(format("cd /proc/%d && cut -d ' ' -f 14,15 stat && grep ctxt task/*/status",
                               (int)pty->job));
}

static const char *const pauses[][3] = {
    {"queens n=8 find=all", RIGHT, "step 1 of "},
    {"alphabeta", "e", "Edit the input"},
    {"alphabeta", "?", "Esc close"},
    {"tictactoe", "p", "Esc"},
};

TEST_EACH(it_never_wakes_while_paused, COUNT_OF(pauses))
{
    if (!machine_has(access("/proc/self/task", R_OK) == 0, "/proc"))
        return;
    Pty *paused = open_lesson(pauses[index][0]);
    pty_type(paused, pauses[index][1]);
    pty_await(paused, pauses[index][2]);

    /* A second program plays a lesson through. One that woke now and then would never be still. */
    bool is_still = false;
    for (int tries = 0; tries < 5 && !is_still; tries++) {
        const char *before = activity(paused);
        Pty *running = open_lesson("alphabeta");
        pty_type(running, "++++ ");
        pty_await(running, "step 26 of 26");
        pty_close(running);
        is_still = strcmp(activity(paused), before) == 0;
    }
    pty_close(paused);
    ck_assert(is_still);
}

TEST(a_long_jump_shows_progress_and_is_cancelled)
{
    Pty *pty = open_lesson(LONG_RUN);
    pty_type(pty, RIGHT END);
    assert_contains(pty_await(pty, "Esc cancels."), "Working: step ");
    pty_resize(pty, 70, 20);
    pty_await(pty, "Esc cancels.");
    pty_type(pty, ESC);
    assert_contains(pty_await(pty, "Cancelled."), "step 1 of");
    pty_type(pty, RIGHT);
    pty_await(pty, "step 2 of");
    pty_close(pty);
}

TEST(no_number_of_keys_hides_the_one_that_cancels)
{
    Pty *pty = open_lesson(LONG_RUN);
    pty_type(pty, END);
    pty_await(pty, "Esc cancels.");
    pty_type(pty, format("%s" ESC, repeat(RIGHT, 200)));
    assert_contains(pty_await(pty, "Cancelled."), "step 0 of");
    pty_close(pty);
}

/* The step that the keys lead to; the prompt that follows them shows that they are done with. */
static const char *step_after(const char *keys)
{
    Pty *pty = open_lesson(LONG_RUN " --step 1");
    pty_type(pty, format("%sg", keys));
    const char *step = strstr(pty_await(pty, "Go to step"), "step ");
    step = format("%.*s", (int)(strstr(step, " of") - step), step);
    pty_close(pty);
    return step;
}

/* Stepping over a queen of the first column takes millions of steps. */
TEST(a_held_key_builds_no_backlog)
{
    const char *once = step_after("o");
    const char *when_held = step_after(repeat("o", 200));
    ck_assert_str_ne(once, "step 2");
    ck_assert_str_eq(when_held, once);
}

/* Each starts a search of 20 million boards: from the editor, a comparison and the game. */
static const char *const searches[] = {
    "e\t...../...../...../...../....." ENTER,
    "c" ERASE_LINE "depth=25" ENTER,
    "p",
};

TEST_EACH(a_search_behind_the_scenes_is_cancelled, COUNT_OF(searches))
{
    Pty *pty = open_lesson("tictactoe size=5");
    pty_type(pty, format("%s" ESC, searches[index]));
    pty_await(pty, "Cancelled.");
    pty_close(pty);
}

/* Each is many seconds of work. */
static const char *const slow_commands[][2] = {
    {"queens n=14 find=all step=400000000", "Working: step "},
    {"solve pursuit graph=grid14x14 hunters=3", "Working"},
    {"trace " LONG_RUN " >/dev/null", "Working: step "},
    {"judge guess --timeout 600 -- tail -f /dev/null", "Working"},
    {"export " LONG_RUN " --steps 0-9999 --size 500x500 -o screens", " of 10,000"},
};

TEST_EACH(a_slow_command_shows_progress_and_is_interrupted, COUNT_OF(slow_commands))
{
    Pty *pty = pty_open(format("exec algostep %s", slow_commands[index][0]));
    pty_await(pty, slow_commands[index][1]);
    pty_type(pty, "\003");
    ck_assert_str_eq(pty_await_fate(pty), format("signal %d", SIGINT));
    pty_close(pty);
}
