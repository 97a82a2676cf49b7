/* Runs the parts that are named, or all. Status 1 if a target is missed, 2 if it cannot measure. */
#include "tests/bench/bench.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_NOT_MEASURED = 2 };

/* A child's peak memory starts from its parent's, so the part that loads scenarios comes last. */
static const struct {
    const char *name;
    void (*run)(void);
} parts[] = {
    {"growth", bench_growth}, {"solve", bench_solve},   {"long", bench_long_run},
    {"jump", bench_jumps},    {"grade", bench_grading}, {"start", bench_start},
    {"keys", bench_keys},
};

static int target_count, missed_count;

const char *verdict(bool is_met)
{
    target_count++;
    missed_count += !is_met;
    return is_met ? "ok" : "MISS";
}

void row(const char *what, double figure, Target target, const char *remark, ...)
{
    printf("  %-25s %6.*f %-2s %s %3g  %-4s ", what, figure < 10 ? 2 : 0, figure, target.unit,
           target.is_least ? ">=" : "<=", target.limit,
           verdict(target.is_least ? figure >= target.limit : figure <= target.limit));
    va_list arguments;
    va_start(arguments, remark);
    vprintf(remark, arguments);
    va_end(arguments);
    putchar('\n');
}

void give_up(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("bench: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_NOT_MEASURED);
}

static size_t part_called(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (strcmp(parts[i].name, name) == 0)
            return i;
    give_up("there is no part %s; the parts are growth, solve, long, jump, grade, start and keys",
            name);
}

int main(int argc, char **argv)
{
    bool is_named[COUNT_OF(parts)] = {false};
    for (int i = 1; i < argc; i++)
        is_named[part_called(argv[i])] = true;

    setvbuf(stdout, NULL, _IOLBF, 0);
    setenv("TERM", "xterm-256color", true);
    setenv("LC_ALL", "C.UTF-8", true);
    unsetenv("LANGUAGE");
    unsetenv("NO_COLOR");
    unsetenv("LINES");
    unsetenv("COLUMNS");
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (argc == 1 || is_named[i])
            parts[i].run();
    printf("%d of %d targets are met.\n", target_count - missed_count, target_count);
    return missed_count > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
