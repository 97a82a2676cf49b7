/* The benchmark's parts, and the table that they fill. It runs in the build directory. */
#ifndef TESTS_BENCH_BENCH_H
#define TESTS_BENCH_BENCH_H

#include "base/text.h"

#define ALGOSTEP "./algostep"
#define OLD_RELEASE "tests/bench/release-1.0/algostep"
#define BARE "tests/bench/bare"

void bench_keys(void);
void bench_long_run(void);
void bench_jumps(void);
void bench_start(void);
void bench_solve(void);
void bench_growth(void);
void bench_grading(void);

typedef struct {
    double limit;
    const char *unit;
    bool is_least; /* the figure must reach the limit, and not stay within it */
} Target;

static inline Target at_most(double limit, const char *unit)
{
    return (Target){limit, unit, false};
}

static inline Target at_least(double limit, const char *unit)
{
    return (Target){limit, unit, true};
}

/* Prints a row, with a remark on where the figure comes from. */
void row(const char *what, double figure, Target target, const char *remark, ...) PRINTF_LIKE(4, 5);

/* "costs=..." with the most costs that guess-cost takes. */
const char *random_costs(Arena *arena);

/* Counts a target, and returns the word for the table. */
const char *verdict(bool is_met);

/* For a measurement that could not be made. */
_Noreturn void give_up(const char *format, ...) PRINTF_LIKE(1, 2);

static inline double least(double a, double b)
{
    return a < b ? a : b;
}

static inline double most(double a, double b)
{
    return a > b ? a : b;
}

#endif
