/* `solve` on the inputs that take longest. */
#include <stdio.h>

#include "base/random.h"
#include "tests/bench/bench.h"
#include "tests/bench/process.h"

#define DENSE_GRAPH "tests/bench/dense.ini"

enum { REPEATS = 9, DENSE_VERTICES = 500, MOST_COSTS = 499 };

static Cost solve_pursuit(const char *what, const char *graph, const char *hunters)
{
    const char *const *command = COMMAND(ALGOSTEP, "solve", what, hunters, graph);
    Cost cost = cost_of(command);
    for (int repeat = 1; repeat < REPEATS; repeat++)
        cost = cheaper(cost, cost_of(command));
    return cost;
}

/* In a complete graph every chase ends at once, so one with half the edges is tried as well. */
static void write_dense_graph(void)
{
    FILE *file = fopen(DENSE_GRAPH, "w");
    if (!file)
        give_up("cannot write " DENSE_GRAPH);
    Random random = {1};
    fputs("lesson = pursuit\ngraph =", file);
    for (int from = 1; from <= DENSE_VERTICES; from++)
        for (int to = 1; to < from; to++)
            if (random_index(&random, 2))
                fprintf(file, " %d-%d", from, to);
    fputc('\n', file);
    fclose(file);
}

static void solve_one_hunter(void)
{
    const double path = solve_pursuit("pursuit", "graph=path 500", "hunters=1").cpu_ms;
    row("path 500", path, at_most(500, "ms"), "1 hunter");
    row("complete 500", solve_pursuit("pursuit", "graph=complete 500", "hunters=1").cpu_ms,
        at_most(500, "ms"), "1 hunter");
    write_dense_graph();
    row("  half of its edges", solve_pursuit(DENSE_GRAPH, NULL, "hunters=1").cpu_ms,
        at_most(500, "ms"), "1 hunter");
    remove(DENSE_GRAPH);
}

const char *random_costs(Arena *arena)
{
    Text costs = text_new(arena);
    Random random = {1};
    for (int i = 0; i < MOST_COSTS; i++)
        text_add(&costs, "%s%" PRId64, i == 0 ? "costs=" : ",", random_between(&random, 1, 1000));
    return costs.chars;
}

/* The two run in turn, so that both meet the same load. */
static void race(const char *what, const char *const *ours, const char *const *old, double factor)
{
    Cost costs[] = {cost_of(ours), cost_of(old)};
    for (int repeat = 1; repeat < REPEATS; repeat++) {
        costs[0] = cheaper(costs[0], cost_of(ours));
        costs[1] = cheaper(costs[1], cost_of(old));
    }
    row(what, costs[1].cpu_ms / costs[0].cpu_ms, at_least(factor, "x"), "%.0f / %.0f ms",
        costs[1].cpu_ms, costs[0].cpu_ms);
}

#define RACE(what, factor, ...)                                                                    \
    race(what, COMMAND(ALGOSTEP, "solve", __VA_ARGS__),                                            \
         COMMAND(OLD_RELEASE, "solve", __VA_ARGS__), factor)

void bench_solve(void)
{
    Arena arena = {0};
    const char *costs = random_costs(&arena);
    puts("Solving, against release 1.0");
    RACE("queens n=14 find=all", 10, "queens", "n=14", "find=all");
    RACE("guess-cost, 499 costs", 25, "guess-cost", costs);
    RACE("dodecahedron, 4 hunters", 5, "pursuit", "graph=dodecahedron", "hunters=4");
    RACE("grid 14x14, 2 hunters", 5, "pursuit", "graph=grid 14x14", "hunters=2");
    race("4x4 to its end; depth=12",
         COMMAND(ALGOSTEP, "solve", "tictactoe", "size=4", "depth=16", "search=table"),
         COMMAND(OLD_RELEASE, "solve", "tictactoe", "size=4", "depth=12"), 3);
    arena_free(&arena);

    puts("Solving pursuit");
    solve_one_hunter();
    const Cost cost =
        cost_of(COMMAND(ALGOSTEP, "solve", "pursuit", "graph=grid 14x14", "hunters=3"));
    row("grid 14x14", cost.cpu_ms / 1000, at_most(60, "s"), "3 hunters");
    row("", cost.peak_mb, at_most(999, "MB"), "at its peak");
}
