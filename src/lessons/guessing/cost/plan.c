/*
 * C[i][j] is the least that the range i to j can cost at worst.
 * X[i][j] is the x of the best first question, "at most x?".
 */
#include "lessons/guessing/recorder.h"

void plan_costs(Recorder *recorder, const Table *table)
{
    const int n = table->columns;
    int64_t **C = table->cost;
    int64_t **X = table->cut;
    show_start(recorder);
    for (int i = 1; i <= n; i++)
        C[i][i] = 0;
    show_base(recorder);

    for (int length = 2; length <= n; length++) {
        for (int i = 1, j = length; j <= n; i++, j++) {
            C[i][j] = INFINITE;
            show_cell(recorder, i, j);
            for (int x = i; x < j; x++) {
                const int64_t price = table->prices[x - 1];
                const int64_t rest = max_int64(C[i][x], C[x + 1][j]);
                if (price + rest < C[i][j]) {
                    C[i][j] = price + rest;
                    X[i][j] = x;
                }
                show_try(recorder, x);
            }
            show_best(recorder);
        }
    }
}
