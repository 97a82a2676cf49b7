/* `grade` on a class of right programs. */
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "tests/bench/bench.h"
#include "tests/bench/process.h"

#define MARKS "tests/bench/marks.csv"

enum { SUBMISSIONS = 100 };

/* Each submission is built and judged afresh, so one file can stand for all. */
static void grade_copies(const char *task)
{
    const Label example = label("%s/src/judge/examples/%s.c", SOURCE_DIR, task);
    const char *command[5 + SUBMISSIONS + 1] = {ALGOSTEP, "grade", task, "-o", MARKS};
    for (int i = 0; i < SUBMISSIONS; i++)
        command[5 + i] = example.text;
    const double start = milliseconds_on(CLOCK_MONOTONIC);
    cost_of(command);
    const double seconds = (milliseconds_on(CLOCK_MONOTONIC) - start) / 1000;

    FILE *marks = fopen(MARKS, "r");
    int accepted = 0;
    for (char line[1024]; marks && fgets(line, sizeof line, marks);)
        accepted += strstr(line, ",accepted: ") != NULL;
    if (accepted != SUBMISSIONS)
        give_up("only %d submissions for %s were accepted", accepted, task);
    fclose(marks);
    remove(MARKS);
    row(task, seconds, at_most(60, "s"), "on %ld cores", sysconf(_SC_NPROCESSORS_ONLN));
}

void bench_grading(void)
{
    puts("Grading 100 right programs in C, inside the sandbox");
    grade_copies("alphabeta");
    grade_copies("pumps");
    grade_copies("pursuit");
}
