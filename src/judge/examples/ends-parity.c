/*
 * On our turn one end is at an odd position and the other at an even one. So we can take all the
 * odd positions, or all the even ones, and one of the two sums is at least half.
 */
#include <algostep.h>

static long long row[JUDGE_MAX_ROW];

int main(void)
{
    const int n = judge_start(row);
    long long sum[2] = {0, 0};
    for (int i = 0; i < n; i++)
        sum[i % 2] += row[i];
    const int parity = sum[0] > sum[1] ? 0 : 1;

    int left = 0;
    for (int turn = 0; turn < n / 2; turn++) {
        const char side = left % 2 == parity ? 'L' : 'R';
        judge_my_move(side);
        if (side == 'L')
            left++;
        if (judge_your_move() == 'L')
            left++;
    }
    return 0;
}
