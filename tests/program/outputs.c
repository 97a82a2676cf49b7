/* Output that cannot be written: a reader that has gone, and a disk that is full. */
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
