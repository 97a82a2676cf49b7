/* The judge as a command: programs that misbehave, bad usage, and --watch. */
#include <string.h>

#include "tests/program/pane.h"
#include "tests/program/trial.h"

#define ONE_CAR "pumps arrivals=0"
/* Time enough, on a busy machine too, for the calls that come before a program hangs. */
#define IMPATIENT ONE_CAR " --timeout 3"
#define SERVE "calls arrive 'depart 5'; "

static const Trial conduct[] = {
    {ONE_CAR, "printf ' arrive\\r\\n'; read r; printf 'depart\\t5'", "accepted"},
    {IMPATIENT, "read r", "before its first call: the program hangs, or forgot to flush"},
    {IMPATIENT, "printf arrive; read r", "hangs after writing \"arrive\"; a call must end with"},
    {IMPATIENT, "echo arrive; exec tail -f /dev/null", "has not read the reply within 3 s"},
    {IMPATIENT, "exec >&-; read r", "closed its output before its first call, but did not exit"},
    {IMPATIENT, SERVE "call arrive; exec tail -f /dev/null", "hangs after the reply \"end\""},
    {ONE_CAR, "while :; do printf aaaaaaaa; done", "floods the judge with an endless line"},
    {ONE_CAR, "while :; do call pumps; done", "floods the judge: 10,001 calls in a row"},
    {ONE_CAR, "exec yes pumps", "never reads the replies"},
    {IMPATIENT " duration=1000000000", "exec yes duration", "never reads the replies"},
    {ONE_CAR, "call arrive; ulimit -c 0; kill -SEGV $$", "crashed with SIGSEGV"},
    {ONE_CAR, "call arrive", "exited early, after call 1, \"arrive\"; car 1 has not been told"},
    {ONE_CAR, SERVE "exit 3", "exited with status 3"},
    {ONE_CAR, "call arive", "call 1, \"arive\": that is not a call (did you mean arrive?)"},
    {ONE_CAR, "call", "an empty line is not a call; the calls are pumps, duration, arrive and"},
    {ONE_CAR " --ascii", "printf 'a\\033[2J\\000\\377b\\n'", "call 1, \"a?[2J??b\""},
    {ONE_CAR, "calls arrive depart", "the call is written \"depart X\""},
    {ONE_CAR, "call arrive now", "the call is written \"arrive\""},
    {ONE_CAR, "calls arrive 'depart soon'",
     "call 2, \"depart soon\": \"soon\" is not a whole number"},
    {ONE_CAR, SERVE "call arrive; echo bye", "wrote \"bye\" after the reply \"end\""},
};

TEST_EACH(conduct_gets_its_own_reason, COUNT_OF(conduct))
{
    assert_verdict(&conduct[index]);
}

/* It runs until it is killed, and the script goes on once its number is in a file. */
#define STRAY(launcher)                                                                            \
    "mkfifo ready; " launcher " sh -c 'echo $$ >stray; echo >ready; exec tail -f /dev/null' &\n"   \
    "read r <ready; "

static void assert_stray_is_gone(void)
{
    ck_assert_int_eq(shell_run("test -s stray && ! kill -0 $(cat stray)").status, 0);
}

/* Only Linux can find a process that has left its group, and tell that a killed one is gone. */
#ifdef __linux__
static const Trial strays[] = {
    {ONE_CAR, STRAY("") SERVE, "left child processes running"},
    {ONE_CAR, STRAY("setsid") SERVE, "left child processes running"},
    {ONE_CAR, STRAY("setsid sh -c '\"$@\"; :' sh") "call nonsense; read r", "is not a call"},
};

TEST_EACH(nothing_is_left_running, COUNT_OF(strays))
{
    assert_verdict(&strays[index]);
    assert_stray_is_gone();
}

TEST(nothing_is_left_when_the_judge_is_terminated)
{
    write_program(STRAY("setsid") "echo >started; read r");
    const Transcript run = shell_run("mkfifo started; algostep judge pumps --timeout 600 -- sh "
                                     "program & read r <started; kill -TERM $!; wait $!");
    ck_assert_int_eq(run.status, 143);
    ck_assert_str_eq(run.output, "");
    assert_stray_is_gone();
}

TEST(nothing_is_left_after_ctrl_c)
{
    write_program(STRAY("setsid") "echo started >&2; read r");
    pane_open("algostep judge pumps --timeout 600 -- sh program");
    pane_await("started");
    pane_press("C-c");
    pane_await("exit status 130");
    assert_stray_is_gone();
    pane_close();
}
#endif

TEST(a_child_that_the_judge_inherited_is_left_alone)
{
    write_program(SERVE);
    write_file("outer", STRAY("") "exec algostep judge " ONE_CAR " --timeout 600 -- sh program");
    assert_contains(shell_output("sh outer; kill $(cat stray)"), "accepted");
}

TEST(arguments_and_standard_error_pass_through)
{
    write_program(SERVE "echo \"$1 $2\" >&2");
    const Transcript run =
        shell_run("algostep judge " ONE_CAR " --timeout 600 -- sh program --help '$HOME *'");
    ck_assert_int_eq(run.status, 0);
    ck_assert_str_eq(run.errors, "--help $HOME *\n");
}

TEST(bad_usage_is_no_verdict)
{
    write_program("touch ran");
    assert_fails("algostep judge pumps -- ./absent", 2, "cannot start ./absent");
    assert_fails("algostep judge pumps -- program", 2, "write ./program");
    assert_fails("algostep judge pumps -- ./program", 2, "an interpreter and then the script");
    assert_fails("algostep judge pumps", 2, "name the program after --");
    assert_fails("algostep judge pumps --", 2, "name the program after --");
    assert_fails("algostep judge pumps ./program", 2, "put -- before the program");
    assert_fails("algostep solve pumps -- sh program", 2, "only judge takes a program");
    assert_fails("algostep judge nim -- sh program", 2, "the judge takes pumps, addition, guess,");
    assert_fails("algostep judge floyd -- sh program", 2, "add --batch");
    assert_fails("algostep judge queens --batch -- sh program", 2, "no exercise format");
    assert_fails("algostep judge queens given=1 -- sh program", 2, "leave out given");
    assert_fails("algostep judge pursuit stay=none -- sh program", 2, "leave out stay");
    assert_fails("algostep judge minimax levels=max,min,min -- sh program", 2, "leave out levels");
    assert_fails("algostep judge tictactoe size=4 -- sh program", 2, "give a fuller board");
    assert_fails("algostep judge guess n=5 --suite -- sh program", 2, "leave out n");
    assert_fails("algostep judge lecture-search -- sh program", 2, "one program cannot do both");
    assert_fails("algostep judge pumps --memory 1GB -- sh program", 2, "--memory");
    assert_fails("algostep judge pumps --timeout 0 -- sh program", 2, "from 0.1 to");
    assert_fails("algostep judge pumps --timeout nan -- sh program", 2, "from 0.1 to");
    assert_fails("algostep judge pumps --watch -- sh program", 2, "--watch needs a terminal");
    ck_assert_int_ne(shell_run("test -e ran").status, 0);
}

TEST(watch_steps_through_the_calls_and_then_prints_the_verdict)
{
    write_program("calls pumps arrive 'depart 5' arrive 'depart 7'");
    pane_open("algostep judge pumps --watch --timeout 600 -- sh program");
    pane_await("Rejected: call 5, \"depart 7\": car 2 leaves at 6");
    pane_press("Home");
    pane_await("Your program made 5 calls");
    pane_press("End");
    pane_press("Left Left");
    pane_await("Right: car 1 can start at 0");
    pane_press("q");
    assert_contains(pane_await("exit status 1"), "rejected: call 5");
    pane_close();
}
