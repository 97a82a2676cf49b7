/* Suites of the lecturer's own, exercise files, limits, and the validator. */
#include "tests/program/trial.h"

#define JUDGE "algostep judge --timeout 600 "

static const char counts_up[] =
    "call get_n; n=$r; k=1\n"
    "while [ $k -lt $n ] && call ask $k && [ $r = no ]; do k=$((k + 1)); done\n"
    "call answer $k\n";

TEST(a_failure_shows_the_smallest_input_and_a_command_that_works)
{
    write_program(counts_up);
    write_file("set.ini", "lesson = guess\n[large]\nn = 100\n[two]\nn = 2\n[it's small]\nn = 4\n");
    const Transcript run = shell_run(JUDGE "set.ini -- sh program 'a b'");
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.output, "  1  FAILED  large\n  2  passed  two\n");
    assert_contains(run.output, "Passed: 1 of 3 inputs.");
    assert_contains(run.output, "\n    algostep judge guess n=4 --watch -- sh program 'a "
                                "b'\n\nrejected: input 3 (it's small): ");
    assert_contains(shell_run(JUDGE "set.ini --json -- sh program").output,
                    "{\"accepted\": false, \"passed\": 1, \"total\": 3,");
    assert_contains(shell_output(JUDGE "set.ini --scene 2 -- sh program"),
                    "accepted: the number is");
}

TEST(the_command_to_watch_keeps_the_input_file_and_the_lines_of_a_value)
{
    write_file("two.g6", repeat(format("]%s?\n", repeat("~", 72)), 2));
    assert_contains(shell_run(JUDGE "pursuit --input two.g6 -- true").output,
                    "algostep judge pursuit --input two.g6 --scene 1 --watch -- true");
    write_file("set.ini", "lesson = pursuit\n[a]\n[b]\n");
    const char *rows = repeat(format("%s1\n", repeat("1 ", 19)), 20);
    assert_contains(shell_run(format(JUDGE "set.ini 'graph=%s' -- true", rows)).output, " 1\n1 ");
}

TEST(a_suite_stops_after_two_timeouts)
{
    write_program("read r");
    assert_contains(shell_run("algostep judge guess --suite --timeout 0.1 -- sh program").output,
                    "the rest were not tried");
}

static const Trial batches[] = {
    {"ends numbers=2,1,2,3 --batch",
     "read n; read row; [ \"$n $row\" = '4 2 1 2 3' ] && printf ' 5\\r\\n3'",
     "accepted: the output is right"},
    {"ends numbers=2,1,2,3 --batch", "echo 5 4", "word 2 of the output should be \"3\", not \"4\""},
    {"ends numbers=2,1,2,3 --batch", "echo 5", "ends before word 2"},
    {"ends numbers=2,1,2,3 --batch", "echo 5 3 0", "after the whole answer"},
    {"ends numbers=2,1,2,3 --batch", "echo 5 3; exit 4", "exited with status 4"},
    {"ends --batch", "yes", "far more than the answer"},
    {"ends --batch --timeout 0.2", "mkfifo never; read r <never", "did not end within 0.2 s"},
    {"floyd edges=a-b:4 --batch", "[ \"$(cat | xargs)\" = '2 2 1 2 4 2 1 4' ] && echo 0 4 4 0",
     "accepted"},
    {"alphabeta tree=[1,[2,3]] --batch", "algostep solve alphabeta --input - --brief", "accepted"},
    {"winlose moves=a..b,b..c --batch", "algostep solve winlose --input - --brief", "accepted"},
    {"pursuit graph=cycle4 hunters=2 --batch", "echo 1", "accepted"},
    {"pumps seed=1 count=30000 --batch", "algostep solve pumps --input - --brief", "accepted"},
};

TEST_EACH(a_batch_program_must_write_the_brief_answer, COUNT_OF(batches))
{
    assert_verdict(&batches[index]);
}

TEST(a_given_exercise_file_reaches_the_program_as_it_is)
{
    write_file("two.g6", "Bw\nCl\n");
    assert_contains(
        shell_output(JUDGE
                     "pursuit --batch --input two.g6 -- sh -c 'cmp - two.g6 && echo 1 never'"),
        "accepted");
}

#ifdef __linux__
TEST(memory_can_be_limited)
{
    write_file("eat.c", "#include <stdio.h>\n#include <stdlib.h>\n"
                        "int main(void) { return !malloc(100 << 20) || puts(\"5 3\") < 0; }\n");
    assert_contains(
        shell_run("cc eat.c && " JUDGE "ends numbers=2,1,2,3 --batch --memory 50 -- ./a.out")
            .output,
        "limited to 50 MB");
    assert_contains(shell_output(JUDGE "ends numbers=2,1,2,3 --batch --memory 200 -- ./a.out"),
                    "accepted");
}
#endif

static Transcript validate(const char *keys)
{
    write_file("1.in", format("lesson = guess\n%s\n", keys));
    return shell_run("rm -rf feedback back; mkdir feedback; mkfifo back; touch 1.ans\n"
                     "sh program <back | algostep validator 1.in 1.ans feedback/ >back\n"
                     "status=$?; cat feedback/judgemessage.txt; exit $status");
}

TEST(the_validator_exits_as_the_package_format_asks)
{
    write_program(counts_up);
    const Transcript right = validate("n = 2");
    ck_assert_int_eq(right.status, 42);
    assert_contains(right.output, "accepted: the number is");
    write_program("call get_n; call answer 1");
    const Transcript wrong = validate("n = 8");
    ck_assert_int_eq(wrong.status, 43);
    assert_contains(wrong.output, "rejected: call 2");
    write_program("call get_n");
    assert_contains(validate("n = 8").output, "ended early");
    assert_fails("algostep validator 1.in 1.ans absent </dev/null", 1, "absent/judgemessage.txt");
}
