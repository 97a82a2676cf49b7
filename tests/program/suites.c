/* Every suite accepts the right programs, and rejects one for each usual mistake. */
#include <string.h>
#include <sys/wait.h>

#include "judge/suite.h"
#include "lessons/registry.h"
#include "tests/program/trial.h"

static const char *const tasks[] = {"pumps",     "addition", "guess",       "guess-limited",
                                    "fibnim",    "ends",     "ends-parity", "minimax",
                                    "alphabeta", "queens",   "tictactoe",   "pursuit"};

TEST(these_are_all_the_tasks)
{
    size_t count = 0;
    for (size_t i = 0; i < lesson_count; i++)
        count += task_of(lessons[i]) != NULL;
    ck_assert_uint_eq(count, COUNT_OF(tasks));
}

/* The exit status of a command that was started with its output in NAME.out. */
static int finish(pid_t command, const char *name, const char **output)
{
    int status = 0;
    ck_assert_int_eq(waitpid(command, &status, 0), command);
    *output = shell_output(format("cat %s.out", name));
    REQUIRE(WIFEXITED(status), "%s was killed:\n%s", name, *output);
    return WEXITSTATUS(status);
}

TEST(the_examples_pass_their_suites)
{
    const char *sandbox = sandbox_option();
    pid_t graders[COUNT_OF(tasks)];
    for (size_t i = 0; i < COUNT_OF(tasks); i++)
        graders[i] = shell_start(format("algostep grade %s %s --timeout 120 '" SOURCE_DIR
                                        "/src/judge/examples/%s'.* >%s.out 2>&1",
                                        tasks[i], sandbox, tasks[i], tasks[i]));
    for (size_t i = 0; i < COUNT_OF(tasks); i++) {
        const char *marks;
        const int status = finish(graders[i], tasks[i], &marks);
        REQUIRE(status == 0 && strstr(marks, "Accepted: 2 of 2."), "%s:\n%s", tasks[i], marks);
    }
}

enum { MOST_PROGRAMS = 16 };

typedef struct {
    const char *line; /* "right NAME", "wrong NAME" or "slow NAME" */
    const char *name;
    pid_t judge;
} Attempt;

static Attempt start_attempt(const char *what, const char *line)
{
    const char *name = strchr(line, ' ') + 1;
    return (Attempt){line, name,
                     shell_start(format("algostep judge %s --suite --timeout %s -- ./program %s "
                                        ">%s.out 2>&1",
                                        what, line[0] == 's' ? "0.3" : "120", name, name))};
}

/* No program may crash, and only a slow one may run out of time. */
static void assert_judged(const char *what, const Attempt *attempt)
{
    const bool is_right = attempt->line[0] == 'r', is_slow = attempt->line[0] == 's';
    const char *output;
    const int status = finish(attempt->judge, attempt->name, &output);
    REQUIRE(status == !is_right && !strstr(output, "crashed") && !strstr(output, "with status") &&
                is_slow == (strstr(output, "ran out") != NULL),
            "%s, %s:\n%s", what, attempt->line, output);
}

/* tests/solutions/FILE.c holds several programs. Run alone, it lists them. */
static void assert_all_judged(const char *what, const char *file)
{
    const char *list = shell_output(
        format("cd '" SOURCE_DIR "' && cc -I. -Isrc/judge/library -o \"$OLDPWD/program\" "
               "tests/solutions/%s.c src/judge/library/calls.c && \"$OLDPWD/program\"",
               file));
    assert_contains(list, "right ");
    assert_contains(list, "wrong hard-coded\n");
    Attempt attempts[MOST_PROGRAMS];
    size_t count = 0;
    for (const char *line = list; *line; line = strchr(line, '\n') + 1) {
        ck_assert_uint_lt(count, MOST_PROGRAMS);
        attempts[count++] = start_attempt(what, format("%.*s", (int)strcspn(line, "\n"), line));
    }
    for (size_t i = 0; i < count; i++)
        assert_judged(what, &attempts[i]);
}

TEST_EACH(a_suite_tells_right_programs_from_wrong_ones, COUNT_OF(tasks))
{
    assert_all_judged(tasks[index], tasks[index]);
}

static const char *const searches[] = {"alphabeta", "tictactoe", "pursuit", "sudoku", "colouring"};

TEST_EACH(a_batch_suite_tells_right_searches_from_wrong_ones, COUNT_OF(searches))
{
    assert_all_judged(format("%s --batch", searches[index]), format("%s-batch", searches[index]));
}

TEST_EACH(solve_passes_every_batch_suite, lesson_count)
{
    const Lesson *lesson = lessons[index];
    const Transcript run = shell_run(format("algostep judge %s --batch --suite --timeout 120 -- "
                                            "algostep solve %s --input - --brief",
                                            lesson->name, lesson->name));
    REQUIRE(run.status == (lesson->exercise ? 0 : 2), "%s:\n%s%s", lesson->name, run.output,
            run.errors);
    assert_contains(lesson->exercise ? run.output : run.errors,
                    lesson->exercise ? "\naccepted: " : "no exercise format");
}
