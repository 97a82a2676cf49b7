/* What only a real terminal shows: the bytes of keys, colours, resizing, and the way out. */
#include "tests/program/pane.h"

static void open_alphabeta(const char *command)
{
    pane_open(command);
    pane_await("step 0 of 26");
    pane_await("q quit"); /* the last thing drawn */
}

TEST(keys_move_through_a_lesson)
{
    static const char *const moves[][2] = {
        {"Right Right Enter", "step 3 of"},
        {"Left", "step 2 of"},
        {"NPage", "step 3 of"},
        {"BSpace PPage", "step 1 of"},
        {"Down", "step 14 of"},
        {"End", "step 26 of"},
        {"Home", "step 0 of"},
        {"g 9 9 Enter", "The run ends at step 26."},
        {"g 9 Enter", "step 9"},
        {"F1", "Esc close"},
        {"Escape", "step 9 of"},
    };
    open_alphabeta("algostep alphabeta");
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        pane_press(moves[i][0]);
        pane_await(moves[i][1]);
    }
    pane_close();
}

TEST(space_runs_to_the_end)
{
    open_alphabeta("algostep alphabeta");
    pane_press("+ + + + + Space");
    pane_await("step 26 of 26");
    pane_close();
}

TEST(the_menu_opens_a_lesson_and_is_returned_to)
{
    pane_open("algostep");
    pane_await("Enter open");
    pane_press("Enter");
    pane_await("q menu");
    pane_press("q");
    pane_await("Enter open");
    pane_press("q");
    pane_await("exit status 0");
    pane_close();
}

TEST(it_follows_a_resize_whatever_the_environment_says)
{
    open_alphabeta("LINES=24 COLUMNS=80 algostep alphabeta");
    pane_press("Right");
    pane_await("step 1 of 26");
    pane_resize(30, 8);
    pane_await("30×8");
    pane_resize(140, 40);
    pane_await(format("%*s", 120, "step 1 of 26"));
    pane_close();
}

TEST(ctrl_l_mends_a_screen_that_another_program_wrote_on)
{
    open_alphabeta("tty > terminal; algostep alphabeta");
    shell_output("printf '\\033[2Jscribble' > \"$(cat terminal)\"");
    assert_lacks(pane_await("scribble"), "MAX");
    pane_press("C-l");
    assert_lacks(pane_await("q quit"), "scribble");
    pane_close();
}

TEST(joined_emoji_leave_no_old_text_behind)
{
    open_alphabeta("algostep alphabeta 'title=A \U0001F469\u200D\U0001F3EB B'");
    pane_press("Right Right Right");
    pane_await("step 3 of 26");
    pane_close();
}

static const struct {
    const char *command;
    bool has_colour;
} themes[] = {
    {"algostep alphabeta", true},
    {"NO_COLOR=1 algostep alphabeta", false},
    {"NO_COLOR= algostep alphabeta", true},
    {"NO_COLOR=1 algostep alphabeta --theme dark", true},
    {"algostep alphabeta --theme mono", false},
};

TEST_EACH(colour_can_be_turned_off, COUNT_OF(themes))
{
    open_alphabeta(themes[index].command);
    ck_assert_int_eq(pane_has_colour(), themes[index].has_colour);
    pane_close();
}

static const char *const in_ascii[] = {"algostep alphabeta --ascii", "LC_ALL=C algostep alphabeta"};

TEST_EACH(ascii_is_all_that_is_drawn, COUNT_OF(in_ascii))
{
    open_alphabeta(in_ascii[index]);
    const char *screen = pane_await("MAX");
    pane_close();
    for (const char *at = screen; *at; at++)
        REQUIRE((unsigned char)*at < 0x80, "not ASCII:\n%s", screen);
}

static const char *const ways_out[][2] = {{"q", "ended with 0"}, {"C-c", "ended with 130"}};

TEST_EACH(leaving_gives_the_terminal_back, COUNT_OF(ways_out))
{
    open_alphabeta("echo earlier output; before=$(stty -g)\n"
                   "algostep alphabeta; echo \"ended with $?\"\n"
                   "test \"$(stty -g)\" = \"$before\"");
    pane_press(ways_out[index][0]);
    const char *screen = pane_await("exit status 0");
    pane_close();
    assert_contains(screen, ways_out[index][1]);
    assert_contains(screen, "earlier output");
    assert_lacks(screen, "step 0");
}

TEST(keys_work_when_the_input_came_down_a_pipe)
{
    pane_open("echo 1 2 7 41 | algostep alphabeta --input -");
    pane_await("step 0 of");
    pane_press("End");
    pane_await("The game is worth 41");
    pane_close();
}
