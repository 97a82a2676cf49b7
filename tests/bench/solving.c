/* `solve` on the inputs that take longest. */
#include <stdio.h>

#include "base/random.h"
#include "tests/bench/bench.h"
#include "tests/bench/process.h"

#define DENSE_GRAPH "tests/bench/dense.ini"

enum { REPEATS = 3, DENSE_VERTICES = 500 };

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
    const double sweep =
        cost_of(COMMAND(ALGOSTEP, "solve", "pursuit", "graph=path 500", "method=sweep")).cpu_ms;
    row("pursuit, speed-up", sweep / path, at_least(20, "x"), "%.0f ms by sweep / %.0f", sweep,
        path);
    row("  path 500", path, at_most(500, "ms"), "1 hunter");
    row("  complete 500", solve_pursuit("pursuit", "graph=complete 500", "hunters=1").cpu_ms,
        at_most(500, "ms"), "1 hunter");
    write_dense_graph();
    row("  half of its edges", solve_pursuit(DENSE_GRAPH, NULL, "hunters=1").cpu_ms,
        at_most(500, "ms"), "1 hunter");
    remove(DENSE_GRAPH);
}

static void solve_many_hunters(const char *graph, int hunters)
{
    const Cost cost =
        solve_pursuit("pursuit", label("graph=%s", graph).text, label("hunters=%d", hunters).text);
    row(label("  %s", graph).text, cost.cpu_ms / 1000, at_most(2, "s"), "%d hunters", hunters);
    row("", cost.peak_mb, at_most(256, "MB"), "at its peak");
}

void bench_solve(void)
{
    puts("Solving");
    solve_one_hunter();
    solve_many_hunters("dodecahedron", 4);
    solve_many_hunters("grid 14x14", 2);
}
