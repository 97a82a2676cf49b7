/*
 * How the cost of `solve` grows, from reading the input to writing the result. It is timed inside
 * a child, since starting a program takes longer than many of these runs.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/random.h"
#include "lessons/registry.h"
#include "scene/lecture.h"
#include "tests/bench/bench.h"
#include "tests/bench/process.h"

#define INPUT "tests/bench/growth.ini"
#define E17 INT64_C(100000000000000000)

/* Caches and logarithms fit in a factor of 2; one more power of n would be a factor of 10. */
enum { TOLERANCE = 2, REPEATS = 3 };

/* Writes what follows the case's keys. */
typedef void Writer(FILE *file, int64_t n, Random *random);

static void number(FILE *file, int64_t n, Random *random)
{
    (void)random;
    fprintf(file, "%" PRId64, n);
}

static void numbers(FILE *file, int64_t n, Random *random)
{
    for (int64_t i = 0; i < n; i++)
        fprintf(file, " %" PRId64, random_between(random, 1, 999));
}

static void arrivals(FILE *file, int64_t n, Random *random)
{
    for (int64_t i = 0; i < n; i++)
        fprintf(file, " %" PRId64, 1000000 + 5 * i + random_between(random, 0, 4));
}

static void digits(FILE *file, int64_t n, Random *random)
{
    for (int64_t i = 0; i < n; i++)
        fputc('1' + (int)random_index(random, 9), file);
}

static void two_numbers(FILE *file, int64_t n, Random *random)
{
    digits(file, n, random);
    fputs("\nb = ", file);
    digits(file, n, random);
}

/* Each edge is lighter than all before it, so that none is turned away without work. */
static void write_edges(FILE *file, int64_t vertices, int64_t count, Random *random)
{
    for (int64_t i = 0; i < count; i++) {
        const int64_t from = random_between(random, 0, vertices - 1);
        const int64_t to = (from + random_between(random, 1, vertices - 1)) % vertices;
        fprintf(file, " v%" PRId64 "-v%" PRId64 ":%" PRId64, from, to, count - i);
    }
}

static void edges(FILE *file, int64_t n, Random *random)
{
    write_edges(file, 100, n, random);
}

static void vertices(FILE *file, int64_t n, Random *random)
{
    write_edges(file, n, 5000, random);
}

static void letters(FILE *file, int64_t n, Random *random)
{
    for (int i = 0; i < n; i++)
        fprintf(file, " %c", 'A' + i);
    fputs("\nwords =", file);
    for (int i = 0; i + 2 < n; i++)
        fprintf(file, " %c%c%c:%zu", 'A' + i, 'B' + i, 'C' + i, 1 + random_index(random, 9));
}

/* A solved sudoku, without its first cells. */
static void blanks(FILE *file, int64_t n, Random *random)
{
    (void)random;
    for (int cell = 0; cell < 81; cell++)
        fputc(cell < n ? '.' : '1' + (cell % 9 + cell / 9 * 3 + cell / 27) % 9, file);
}

typedef struct {
    const char *lesson;
    const char *measure; /* what is counted */
    const char *keys;
    Writer *write;
    int64_t small, large;
    double time, memory; /* the textbook's factors */
} Case;

/* An exponential search cannot take ten times the input, so it gets about ten times the work. */
static const Case cases[] = {
    {"pumps", "cars", "pumps = 1000\nduration = 6000\narrivals =", arrivals, 10000, 100000, 10, 10},
    {"addition", "digits", "a = ", two_numbers, 100000, 1000000, 10, 10},
    {"insertion", "values", "values =", numbers, 500, 5000, 100, 10},
    {"spanning", "edges", "edges =", edges, 2000, 20000, 10, 10},
    {"spanning", "vertices", "edges =", vertices, 50, 500, 10, 10},
    {"floyd", "edges", "edges =", edges, 500, 5000, 10, 10},
    {"floyd", "vertices", "edges =", vertices, 10, 100, 100, 100},
    {"guess", "n", "n = ", number, E17, 10 * E17, 1.06, 1},
    {"guess-limited", "n", "noes = 5\nsecret = 77\nn = ", number, 100, 1000, 100, 10},
    {"guess-cost", "costs", "costs =", numbers, 49, 499, 1000, 100},
    {"guess-interval", "n", "n = ", number, E17, 10 * E17, 1.06, 1},
    {"guess-bits", "n", "n = ", number, E17, 10 * E17, 1.06, 1},
    {"winlose", "pile", "take = 1 3 4\npile = ", number, 999, 9999, 10, 10},
    {"fibnim", "stones", "stones = ", number, E17, 10 * E17, 1.06, 1},
    {"nim", "stones", "take = 1 3 4\nheaps = 5 ", number, 100000, 1000000, 10, 10},
    {"ends-parity", "numbers", "numbers =", numbers, 500, 5000, 10, 10},
    {"ends", "numbers", "numbers =", numbers, 500, 5000, 100, 10},
    {"letters", "letters", "prune = no\nletters =", letters, 17, 20, 8, 1.18},
    {"queens", "n", "find = all\nn = ", number, 11, 12, 5.6, 1.09},      /* the squares tested */
    {"sudoku", "blanks", "find = all\ngrid = ", blanks, 38, 41, 5.1, 1}, /* the placements */
    {"colouring", "vertices", "find = all\ngraph = path ", number, 17, 20, 8, 1},
    {"minimax", "leaves", "branching = 10\nleaves =", numbers, 100000, 1000000, 10, 10},
    {"alphabeta", "leaves", "branching = 10\nleaves =", numbers, 100000, 1000000, 10, 10},
    {"negamax", "leaves", "branching = 10\nleaves =", numbers, 100000, 1000000, 10, 10},
    {"expectimax", "leaves", "branching = 10\nleaves =", numbers, 100000, 1000000, 10, 10},
    {"tictactoe", "depth", "size = 4\nprune = no\ndepth = ", number, 4, 5, 12, 1.25},
    {"transposition", "depth", "size = 4\nprune = no\ndepth = ", number, 5, 6, 4.1, 3.8},
    {"mcts", "playouts", "size = 5\nplayouts = ", number, 10000, 100000, 10, 10},
    {"connect", "depth", "prune = no\ndepth = ", number, 6, 7, 7, 1.2},
    {"deepening", "depth", "prune = no\ndepth = ", number, 6, 7, 7, 1.2},
    {"pursuit", "vertices", "graph = path ", number, 100, 1000, 100, 100},
};

static void write_input(const Case *tried, int64_t n)
{
    FILE *file = fopen(INPUT, "w");
    if (!file)
        give_up("cannot write " INPUT);
    fprintf(file, "lesson = %s\n%s", tried->lesson, tried->keys);
    tried->write(file, n, &(Random){1});
    fputc('\n', file);
    fclose(file);
}

static Cost cost_so_far(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (Cost){milliseconds_on(CLOCK_PROCESS_CPUTIME_ID), (double)usage.ru_maxrss / 1024};
}

static Cost solve_input(void)
{
    const Cost before = cost_so_far();
    Arena arena = {0};
    Lecture lecture;
    Error error = {0};
    if (!lecture_load(&(Request){INPUT, .overrides.arena = &arena}, &arena, &lecture, &error))
        give_up(INPUT ": %s", error.message);
    const Scene *scene = &lecture.scenes[0];
    const Moment end = lesson_solve(scene->lesson, scene->input, (Poll){0}, &arena);
    Text text = text_new(&arena);
    Result result = result_begin(&text, RESULT_LINES);
    scene->lesson->report(&end, &result);
    result_end(&result);
    const Cost after = cost_so_far();
    return (Cost){after.cpu_ms - before.cpu_ms, after.peak_mb - before.peak_mb};
}

static Cost solve_in_child(const Case *tried, int64_t n)
{
    write_input(tried, n);
    int ends[2];
    const pid_t pid = pipe(ends) == 0 ? fork() : -1;
    if (pid < 0)
        give_up("cannot start a child");
    Cost cost;
    if (pid == 0) {
        cost = solve_input();
        _exit(write(ends[1], &cost, sizeof cost) < 0);
    }
    close(ends[1]);
    if (read(ends[0], &cost, sizeof cost) != sizeof cost)
        give_up("%s was not solved at %s %" PRId64, tried->lesson, tried->measure, n);
    close(ends[0]);
    waitpid(pid, NULL, 0);
    return cost;
}

static void try_case(const Case *tried)
{
    Cost small = solve_in_child(tried, tried->small);
    Cost large = solve_in_child(tried, tried->large);
    for (int repeat = 1; repeat < REPEATS; repeat++) {
        small = cheaper(small, solve_in_child(tried, tried->small));
        large = cheaper(large, solve_in_child(tried, tried->large));
    }
    const double time = large.cpu_ms / small.cpu_ms;
    const double memory = large.peak_mb / small.peak_mb;
    const Label sizes =
        label("%s %g-%g", tried->measure, (double)tried->small, (double)tried->large);
    printf("  %-14s %-20s %6.1f %5.1f %4g %5.1f %4.1f %4g  %s\n", tried->lesson, sizes.text,
           large.cpu_ms, time, tried->time, large.peak_mb, memory, tried->memory,
           verdict(time <= TOLERANCE * tried->time && memory <= TOLERANCE * tried->memory));
}

void bench_growth(void)
{
    printf("Growth of solve: at most %d times the textbook's factor\n", TOLERANCE);
    printf("  %-35s %6s %5s %4s %5s %4s %4s\n", "", "ms", "x", "book", "MB", "x", "book");
    for (size_t i = 0; i < lesson_count; i++) {
        bool has_case = false;
        for (const Case *tried = cases; tried < cases + COUNT_OF(cases); tried++)
            if (strcmp(tried->lesson, lessons[i]->name) == 0) {
                try_case(tried);
                has_case = true;
            }
        if (!has_case)
            printf("  %-14s has no case in growth.c  %s\n", lessons[i]->name, verdict(false));
    }
    remove(INPUT);
}
