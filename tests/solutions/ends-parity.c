/* Programs for ends-parity. Calling the result the best is a mistake only with --batch. */
#include <stdint.h>

#include "tests/solutions/variants.h"

enum { AFRESH, VALUES, GREEDY, ONE_SIDE, BITS_32, HARD_CODED };
static const char *const names[] = {"right afresh",
                                    "wrong values-parity",
                                    "wrong greedy",
                                    "wrong one-side",
                                    "wrong 32-bit",
                                    "wrong hard-coded",
                                    NULL};

static long long row[JUDGE_MAX_ROW];

/* How far the positions of the left end's class are ahead in row[i] ... row[j]. */
static long long left_lead(int i, int j)
{
    long long lead = 0;
    for (; i < j; i += 2)
        lead += row[i] - row[i + 1];
    return lead;
}

static bool is_in_richer_values(long long value, int n)
{
    long long lead = 0;
    for (int i = 0; i < n; i++)
        lead += (row[i] - value) % 2 == 0 ? row[i] : -row[i];
    return lead >= 0;
}

static bool takes_left(int variant, int i, int j, int n)
{
    switch (variant) {
    case VALUES:
        return (row[i] - row[j]) % 2 != 0 ? is_in_richer_values(row[i], n) : row[i] > row[j];
    case GREEDY:
        return row[i] > row[j];
    case ONE_SIDE: /* whatever the opponent takes */
        return left_lead(0, n - 1) > 0;
    case BITS_32:
        return (int32_t)(uint32_t)left_lead(i, j) > 0;
    case HARD_CODED: /* the example's even positions */
        return i % 2 == 1;
    default: /* a change to the class that is now ahead can only gain */
        return left_lead(i, j) >= 0;
    }
}

int main(int argc, char **argv)
{
    const int variant = choose_variant(argc, argv, names);
    const int n = judge_start(row);
    for (int i = 0, left = n; left > 0; left -= 2) {
        const bool is_left = takes_left(variant, i, i + left - 1, n);
        judge_my_move(is_left ? 'L' : 'R');
        i += is_left;
        if (left > 2) /* the last number is no choice, and need not be asked for */
            i += judge_your_move() == 'L';
    }
    return 0;
}
