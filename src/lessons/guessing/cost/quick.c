/* The table of plan.c with nobody watching: the same cells, without a step for each try. */
#include "lessons/guessing/recorder.h"

void plan_costs_quickly(Recorder *recorder, const Table *table)
{
    const int n = table->columns;
    /* Column j of C, since to read it from the rows would miss the cache at every try. */
    int64_t *column = NEW(recorder->trace->arena, int64_t, (size_t)n + 1);
    for (int j = 1; j <= n; j++) {
        column[j] = 0;
        for (int i = j - 1; i >= 1; i--) {
            const int64_t *row = table->cost[i];
            int64_t least = INFINITE;
            int best = i;
            for (int x = i; x < j; x++) {
                const int64_t cost = table->prices[x - 1] + max_int64(row[x], column[x + 1]);
                if (cost < least) {
                    least = cost;
                    best = x;
                } else if (row[x] >= least) {
                    break; /* a longer range costs no less */
                }
            }
            column[i] = table->cost[i][j] = least;
            table->cut[i][j] = best;
        }
        trace_poll(recorder->trace);
    }
}
