/*
 * M[h][n] is how many questions n numbers need if h answers may be no.
 * F[h][n] is how many of them the first question should split off.
 */
#include "lessons/guessing/recorder.h"

void plan_noes(Recorder *recorder, const Table *table)
{
    int64_t **M = table->cost;
    int64_t **F = table->cut;
    show_start(recorder);
    for (int h = 1; h <= table->rows; h++)
        M[h][1] = 0;
    for (int n = 2; n <= table->columns; n++)
        M[1][n] = F[1][n] = n - 1;
    show_base(recorder);

    for (int h = 2; h <= table->rows; h++) {
        for (int n = 2; n <= table->columns; n++) {
            M[h][n] = INFINITE;
            show_cell(recorder, h, n);
            for (int v = 1; v < n; v++) {
                const int64_t if_yes = M[h][v];
                const int64_t if_no = M[h - 1][n - v];
                const int64_t worst = 1 + max_int64(if_yes, if_no);
                if (worst < M[h][n]) {
                    M[h][n] = worst;
                    F[h][n] = v;
                }
                show_try(recorder, v);
            }
            show_best(recorder);
        }
    }
}
