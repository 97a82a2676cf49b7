/* What terminals really do to a program: sizes, signals, types, locales and odd bytes. */
#include <signal.h>
#include <string.h>

#include "tests/program/pty.h"

enum {
    ON_SCREEN = SWITCH_OTHER_SCREEN | SWITCH_HIDDEN_CURSOR | SWITCH_KEYPAD | SWITCH_MOUSE |
                SWITCH_MARKED_PASTE,
    ON_XTERM = ON_SCREEN | SWITCH_LONG_CLICKS,
    ON_LINUX = SWITCH_HIDDEN_CURSOR | SWITCH_MOUSE | SWITCH_MARKED_PASTE,
};

/* `setup` is shell commands, each with its semicolon. */
static Pty *open_alphabeta(const char *setup)
{
    Pty *pty = pty_open(format("%s exec algostep alphabeta", setup));
    pty_await(pty, "step 0 of 26");
    pty_await(pty, "q quit"); /* the last thing drawn */
    return pty;
}

static void assert_fate(Pty *pty, const char *fate)
{
    const char *met = pty_await_fate(pty);
    ck_assert_str_eq(met, fate);
    REQUIRE(pty_is_restored(pty), "not restored; the switches are %#x", pty->screen.switches);
}

static void quit(Pty *pty)
{
    pty_type(pty, "q");
    assert_fate(pty, "exit 0");
    pty_close(pty);
}

/* Waits for what only a screen drawn at this size shows. */
static void await_size(Pty *pty, int columns, int rows, int step)
{
    if (columns >= 60 && rows >= 18) {
        pty_await(pty, format(" Alpha-beta%*s\n", columns - 12, format("step %d of 26", step)));
        pty_await(pty, "q quit\n" END_OF_SCREEN);
    } else if (columns >= 10 && columns * rows >= 100 && (rows >= 7 || columns >= 50)) {
        pty_await(pty, format("%d×%d.", columns, rows));
    } else {
        pty_await(pty, "a");
    }
}

static const int sizes[][2] = {{1, 1},   {2, 1},   {1, 40},  {200, 1}, {20, 8},
                               {59, 18}, {60, 17}, {60, 18}, {81, 25}, {250, 60}};

TEST_EACH(it_starts_at_any_size_and_takes_keys_there, COUNT_OF(sizes))
{
    Pty *pty = pty_open_sized("export LINES=24 COLUMNS=80; exec algostep alphabeta",
                              sizes[index][0], sizes[index][1]);
    await_size(pty, sizes[index][0], sizes[index][1], 0);
    pty_type(pty, RIGHT);
    pty_resize(pty, 100, 30);
    await_size(pty, 100, 30, 1);
    quit(pty);
}

static const char *const size_setups[] = {"", "export LINES=24 COLUMNS=80;"};

TEST_EACH(it_follows_a_resize_to_every_size, COUNT_OF(size_setups))
{
    Pty *pty = open_alphabeta(size_setups[index]);
    for (int rows = 1; rows <= 25; rows++) {
        for (int columns = 1; columns <= 81; columns++) {
            pty_resize(pty, columns, rows);
            await_size(pty, columns, rows, 0);
        }
    }
    quit(pty);
}

TEST(a_run_goes_on_through_resizes)
{
    Pty *pty = open_alphabeta("");
    pty_type(pty, "+++ ");
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        pty_resize(pty, sizes[i][0], sizes[i][1]);
        pty_await(pty, "a");
    }
    await_size(pty, 250, 60, 26);
    quit(pty);
}

/* The keys leave it paused, running, in the editor, and at work on a jump of many minutes. */
static const char *const hang_ups[][3] = {
    {"alphabeta", RIGHT, "step 1 of"},
    {"queens", " ", "step 1 of"},
    {"alphabeta", "e", "Edit the input"},
    {"queens n=14 find=all", END, "Working"},
};

TEST_EACH(a_hang_up_ends_it_even_if_the_signal_is_ignored, 2 * COUNT_OF(hang_ups))
{
    const char *const *hang_up = hang_ups[index / 2];
    const bool ignores = index % 2;
    Pty *pty = pty_open(format("%s exec algostep %s", ignores ? "trap '' HUP;" : "", hang_up[0]));
    pty_await(pty, "q quit");
    pty_type(pty, hang_up[1]);
    pty_await(pty, hang_up[2]);
    pty_hang_up(pty);
    /* It may find the line dead before the signal comes. */
    const char *fate = pty_await_fate(pty);
    if (ignores || strcmp(fate, format("signal %d", SIGHUP)) != 0)
        ck_assert_str_eq(fate, "exit 0");
    pty_close(pty);
}

static const struct {
    const char *name;
    unsigned switches;
    bool has_colour, is_ascii;
} types[] = {
    {"xterm-256color", ON_XTERM, true, false}, {"xterm-direct", ON_XTERM, true, false},
    {"tmux", ON_SCREEN, true, false},          {"screen", ON_SCREEN, true, false},
    {"linux", ON_LINUX, true, true},           {"vt100", SWITCH_KEYPAD, false, true},
};

/* Newer descriptions of some terminals ask for long clicks, and older ones do not. */
static Pty *open_on_type(size_t type)
{
    Pty *pty = open_alphabeta(format("export TERM=%s;", types[type].name));
    ck_assert_uint_eq(pty->screen.switches | SWITCH_LONG_CLICKS,
                      types[type].switches | SWITCH_LONG_CLICKS);
    ck_assert(!pty_is_restored(pty));
    return pty;
}

TEST_EACH(it_works_on_each_type_of_terminal, COUNT_OF(types))
{
    Pty *pty = open_on_type(index);
    pty_type(pty, RIGHT RIGHT RIGHT);
    pty_await(pty, "step 3 of 26");
    pty_await(pty, " The game ends at this leaf, so its value, 3, goes back up to MIN.\n");
    pty_type(pty, END);
    pty_await(pty, "step 26 of 26");
    ck_assert_int_eq(pty->screen.has_seen_colour, types[index].has_colour);
    ck_assert_int_eq(pty->screen.has_seen_non_ascii, !types[index].is_ascii);
    quit(pty);
}

static const struct {
    int number;
    const char *key;
} endings[] = {{SIGINT, "\003"}, {SIGQUIT, "\034"}, {SIGTERM, NULL}, {SIGHUP, NULL}};

TEST_EACH(a_signal_gives_the_terminal_back, COUNT_OF(endings) * COUNT_OF(types))
{
    const size_t ending = index % COUNT_OF(endings);
    Pty *pty = open_on_type(index / COUNT_OF(endings));
    if (endings[ending].key)
        pty_type(pty, endings[ending].key);
    else
        kill(pty->job, endings[ending].number);
    assert_fate(pty, format("signal %d", endings[ending].number));
    pty_close(pty);
}

static void suspend(Pty *pty)
{
    pty_type(pty, "\032");
    assert_fate(pty, "stopped");
}

TEST_EACH(it_is_suspended_and_resumed_at_another_size, COUNT_OF(types))
{
    Pty *pty = open_on_type(index);
    const unsigned switches = pty->screen.switches;
    for (int step = 1; step <= 3; step++) {
        suspend(pty);
        pty_resize(pty, 80 + step, 24 + step);
        pty_resume(pty);
        await_size(pty, 80 + step, 24 + step, step - 1);
        pty_await_switches(pty, switches);
        pty_type(pty, "\023" RIGHT); /* Ctrl-S must still not freeze it */
        await_size(pty, 80 + step, 24 + step, step);
    }
    quit(pty);
}

TEST(a_suspended_job_can_be_killed)
{
    Pty *pty = open_alphabeta("");
    suspend(pty);
    kill(pty->job, SIGTERM);
    kill(pty->job, SIGCONT);
    assert_fate(pty, format("signal %d", SIGTERM));
    pty_close(pty);
}

static const char *const refusals[][2] = {
    {"export TERM=dumb", "\"dumb\" cannot place the cursor"},
    {"export TERM=teleprinter", "\"teleprinter\" is not known here"},
    {"export TERM=", "TERM is not set"},
    {"unset TERM", "TERM is not set"},
    {"exec </dev/null", "stepping needs a terminal"},
};

TEST_EACH(a_terminal_that_will_not_do_is_left_alone, COUNT_OF(refusals))
{
    Pty *pty = pty_open_sized(format("%s; exec algostep alphabeta", refusals[index][0]), 200, 24);
    assert_fate(pty, "exit 2");
    assert_contains(emulator_text(&pty->screen), refusals[index][1]);
    assert_contains(emulator_text(&pty->screen), "algostep trace");
    pty_close(pty);
}

static const char *const locales[] = {"", "export LC_ALL=C;", "export LC_ALL=xx_XX.UTF-8;"};

TEST_EACH(greek_and_cyrillic_keys_work_in_any_locale, COUNT_OF(locales))
{
    Pty *pty = open_alphabeta(locales[index]);
    pty_type(pty, "λ");
    pty_await(pty, "step 1 of 26");
    pty_type(pty, "дддр");
    pty_await(pty, "step 3 of 26");
    ck_assert_int_eq(pty->screen.has_seen_non_ascii, index == 0);
    quit(pty);
}

/* Read letter by letter, the first four would quit, step, zoom and edit. */
static const char *const strangers[] = {"\033[5;7q", "\033[?12;3l", "\033Oz", "\033[[E",
                                        "\033[99~",  "\xE9",        "\xFF"};

TEST_EACH(unknown_bytes_do_nothing_and_cost_no_key, COUNT_OF(strangers))
{
    Pty *pty = open_alphabeta("");
    pty_type(pty, strangers[index]);
    pty_await(pty, "That key does nothing here");
    pty_type(pty, format("%sl", strangers[index]));
    pty_await(pty, "step 1 of 26");
    quit(pty);
}

TEST(a_click_on_the_timeline_goes_there)
{
    Pty *pty = open_alphabeta("");
    pty_type(pty, "\033[<0;80;21M\033[<0;80;21m");
    pty_await(pty, "step 26 of 26");
    pty_type(pty, "\033[<0;41;21M\033[<0;41;21m");
    pty_await(pty, "step 13 of 26");
    pty_type(pty, "\033[<0;5;5M\033[<0;5;5m" RIGHT);
    pty_await(pty, "step 14 of 26");
    quit(pty);
}

TEST(the_wheel_steps)
{
    Pty *pty = open_alphabeta("");
    pty_type(pty, "\033[<65;5;5M\033[<65;5;5M\033[<65;5;5M");
    pty_await(pty, "step 3 of 26");
    pty_type(pty, "\033[<64;5;5M");
    pty_await(pty, "step 2 of 26");
    quit(pty);
}

/* Running goes on by itself, so a program that is blocked by the release never gets to the end. */
TEST(a_release_that_comes_later_blocks_nothing)
{
    Pty *pty = open_alphabeta("");
    pty_type(pty, "\033[<0;41;21M");
    pty_await(pty, "step 13 of 26");
    pty_type(pty, "++++ ");
    pty_await(pty, "pause");
    pty_type(pty, "\033[<0;41;21m");
    pty_await(pty, "step 26 of 26");
    quit(pty);
}

TEST(an_unknown_xterm_is_taken_for_a_common_one_and_its_keypad_types)
{
    Pty *pty = open_alphabeta("export TERM=xterm-unheard-of;");
    pty_type(pty, "e" ERASE_LINE "\033Oq\033Ou\033Oy\033On\033Ow\033OM" END);
    pty_await(pty, "The game is worth 159.7");
    quit(pty);
}

TEST(a_paste_is_text_and_never_keys)
{
    Pty *pty = open_alphabeta("");
    pty_type(pty, PASTE("qll\r") "e" ERASE_LINE PASTE("((7\t−2)\r(41 50))\r"));
    assert_contains(pty_await(pty, "(41 50))"), "step 0 of 26");
    pty_type(pty, ENTER END);
    pty_await(pty, "The game is worth 41");
    quit(pty);
}

TEST(a_long_paste_arrives_whole)
{
    Text leaves = text_new(&test_arena);
    for (int leaf = 1; leaf <= 20000; leaf++)
        text_add(&leaves, " %d", leaf);
    Pty *pty = open_alphabeta("");
    pty_type(pty, format("e" ERASE_LINE PASTE("(%s)") ENTER END, leaves.chars));
    pty_await(pty, "The game is worth 20000");
    quit(pty);
}
