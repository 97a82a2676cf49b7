/* Programs for ends, with the lesson's table: what the first player can still collect. */
#include <stdint.h>

#include "tests/solutions/variants.h"

enum { OPT, ADDS_SECOND, EARLY_CELL, CANNOT_LOSE, GREEDY, PARITY, BITS_32, HARD_CODED };
static const char *const names[] = {"right opt",         "wrong adds-second", "wrong early-cell",
                                    "wrong cannot-lose", "wrong greedy",      "wrong parity",
                                    "wrong 32-bit",      "wrong hard-coded",  NULL};

static int variant, n;
static long long row[JUDGE_MAX_ROW];
static long long sum_before[JUDGE_MAX_ROW + 1];
static long long opt[JUDGE_MAX_ROW + 1][JUDGE_MAX_ROW + 1]; /* of row[i] ... row[j - 1] */

static void fill_cell(int i, int j)
{
    const bool is_firsts = (n - (j - i)) % 2 == 0;
    const bool adds = is_firsts || variant == ADDS_SECOND;
    const long long left = opt[i + 1][j] + (adds ? row[i] : 0);
    const long long right = opt[i][j - 1] + (adds ? row[j - 1] : 0);
    const long long best = (left > right) == is_firsts ? left : right;
    const long long half = (sum_before[j] - sum_before[i]) / 2;
    opt[i][j] = variant == BITS_32 ? (int32_t)(uint32_t)best : best;
    if (variant == CANNOT_LOSE && j - i > 2 && best < half)
        opt[i][j] = half;
}

static bool takes_left(int i, int j)
{
    long long lead = 0; /* of the left end's positions over the others */
    switch (variant) {
    case GREEDY:
        return row[i] > row[j - 1];
    case PARITY:
        for (int k = i; k < j; k++)
            lead += (k - i) % 2 == 0 ? row[k] : -row[k];
        return lead >= 0;
    case HARD_CODED:
        return n - (j - i) != 2;
    default:
        return row[i] + opt[i + 1][j] >= row[j - 1] + opt[i][j - 1];
    }
}

int main(int argc, char **argv)
{
    variant = choose_variant(argc, argv, names);
    n = judge_start(row);
    for (int i = 0; i < n; i++)
        sum_before[i + 1] = sum_before[i] + row[i];
    for (int k = 0; k < n; k++) {
        const int i = variant == EARLY_CELL ? k : n - 1 - k;
        for (int j = i + 1; j <= n; j++)
            fill_cell(i, j);
    }

    for (int i = 0, left = n; left > 0; left--) {
        if ((n - left) % 2 == 1) {
            i += judge_your_move() == 'L';
            continue;
        }
        const bool is_left = takes_left(i, i + left);
        judge_my_move(is_left ? 'L' : 'R');
        i += is_left;
    }
    return 0;
}
