/* Where output goes: to a reader that has gone, a full disk, a link, or the input itself. */
#include <unistd.h>

#include "tests/program/shell.h"

/* The last would go on for hours if it did not notice. */
static const char *const commands[] = {"list",
                                       "solve queens",
                                       "trace alphabeta",
                                       "export queens",
                                       "export queens --format html",
                                       "trace queens n=14 find=all"};

TEST_EACH(a_closed_pipe_ends_it_quietly, 2 * COUNT_OF(commands))
{
    /* Descriptor 3 is the reader only for as long as it takes to open the writer. */
    const char *status =
        shell_output(format("mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; %s algostep %s >&4; kill -l $?",
                            index % 2 ? "trap '' PIPE;" : "", commands[index / 2]));
    ck_assert_str_eq(status, "PIPE\n");
}

TEST(head_takes_the_start_of_an_endless_trace)
{
    const char *numbers =
        shell_output("algostep trace queens n=14 find=all | head -n 3 | cut -d ' ' -f 1");
    ck_assert_str_eq(numbers, "0\n1\n2\n");
}

TEST_EACH(a_full_disk_is_reported, COUNT_OF(commands))
{
    if (machine_has(access("/dev/full", W_OK) == 0, "/dev/full"))
        assert_fails(format("algostep %s >/dev/full", commands[index]), 1,
                     "cannot write the output: No space left");
}

TEST(export_never_replaces_what_it_reads)
{
    write_file("week.ini", "lesson = minimax\n");
    write_file("in.txt", "[1, 2]\n");
    shell_output("ln -s week.ini link.txt; ln in.txt hard.txt");
    assert_fails("algostep export week.ini --format text -o ./week.ini", 2, "is being read");
    assert_fails("algostep export week.ini -o link.txt", 2, "is being read");
    assert_fails("algostep export minimax --input in.txt -o hard.txt", 2, "is being read");
    assert_fails("algostep export minimax --input - -o in.txt <in.txt", 2, "is being read");
    ck_assert_str_eq(shell_output("cat week.ini in.txt"), "lesson = minimax\n[1, 2]\n");
}

TEST(export_adds_to_a_log_and_writes_through_a_dangling_link)
{
    ck_assert_str_eq(
        shell_output("echo old >log; algostep export minimax --step 1 -o /dev/stdout >>log; "
                     "head -n 1 log; grep -c 'step 1 of' log"),
        "old\n1\n");
    ck_assert_str_eq(
        shell_output("mkdir d; ln -s new.txt d/link; algostep export minimax -o d/link; "
                     "test -h d/link && ls d"),
        "link\nnew.txt\n");
    assert_fails("algostep export minimax -o run.mp4", 2, "writes no \".mp4\" file");
}
