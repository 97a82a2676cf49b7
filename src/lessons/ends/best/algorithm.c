/*
 * Best play from the ends of a[1..n]. opt[i][j] is what the first player
 * can still collect when only a[i..j] is left, and 0 when nothing is.
 */
#include "lessons/ends/recorder.h"

static void fill(Recorder *recorder, const Sum *a, int n, Sum **opt)
{
    for (int i = 1; i <= n; i++)
        opt[i][i] = n % 2 == 1 ? a[i] : 0;
    show_singles(recorder);
    for (int length = 2; length <= n; length++) {
        const bool is_first = (n - length) % 2 == 0;
        show_diagonal(recorder, length);
        for (int i = 1, j = length; j <= n; i++, j++) {
            const Sum left = (is_first ? a[i] : 0) + opt[i + 1][j];
            const Sum right = (is_first ? a[j] : 0) + opt[i][j - 1];
            show_weigh(recorder, i, j);
            if (is_first)
                opt[i][j] = max_int64(left, right);
            else
                opt[i][j] = min_int64(left, right);
            show_fill(recorder, i, j);
        }
    }
}

void ends_best_play(Recorder *recorder, const Sum *a, int n, Sum **opt)
{
    show_start(recorder);
    fill(recorder, a, n, opt);
    int i = 1, j = n;
    for (bool is_first = true; i <= j; is_first = !is_first) {
        const Sum left = (is_first ? a[i] : 0) + opt[i + 1][j];
        const Sum right = (is_first ? a[j] : 0) + opt[i][j - 1];
        show_turn(recorder);
        const bool takes_left = is_first ? left > right : left < right;
        const int taken = takes_left ? i++ : j--;
        show_take(recorder, taken);
    }
    show_done(recorder);
}
