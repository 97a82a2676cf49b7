/* Scores that outlast the program: progress and revise. */
#include "tests/program/pty.h"
#include "tests/program/shell.h"

#define AT_HOME "export HOME=$PWD XDG_STATE_HOME=; "

TEST(a_missed_question_is_listed_and_asked_again)
{
    assert_contains(shell_output(AT_HOME "algostep revise"), "There is nothing to revise");
    Pty *pty = pty_open(AT_HOME "exec algostep nim");
    pty_await(pty, "q quit");
    pty_type(pty, "t" PAGE_DOWN END);
    pty_await(pty, "Your score: 0 of 10.");
    pty_close(pty);

    const char *summary = shell_output(AT_HOME "test -s .local/state/algostep/progress.json && "
                                               "algostep progress");
    assert_contains(summary, "\nnim      1       0 of 10   0 of 10   2");
    assert_contains(summary, "(missed 1 of 1)\n\nNext: run \"algostep revise\".");
    assert_contains(shell_output(AT_HOME "algostep progress --json"),
                    "\"next\": \"algostep revise\"");

    pty = pty_open(AT_HOME "exec algostep revise");
    pty_await(pty, "a new input");
    pty_type(pty, ESC);
    ck_assert_str_eq(pty_await_fate(pty), "exit 0");
    pty_close(pty);
}

TEST(a_lesson_counts_as_tested_only_after_a_whole_test)
{
    Pty *pty = pty_open(AT_HOME "exec algostep nim");
    pty_await(pty, "q quit");
    pty_type(pty, "t" PAGE_DOWN ESC);
    pty_await(pty, "Your score so far");
    pty_close(pty);
    const char *summary = shell_output(AT_HOME "algostep progress");
    assert_contains(summary, "\nnim ");
    assert_contains(summary, "Lessons tested: 0 of");
}

TEST(progress_names_a_damaged_file)
{
    assert_fails(
        "mkdir algostep; echo '{' >algostep/progress.json; XDG_STATE_HOME=$PWD algostep progress",
        2, "algostep/progress.json is damaged");
}
