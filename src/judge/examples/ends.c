/* lead[i][j] is how far ahead the player to move can finish on row[i] ... row[j - 1]. */
#include <algostep.h>

static long long row[JUDGE_MAX_ROW], lead[JUDGE_MAX_ROW + 1][JUDGE_MAX_ROW + 1];

static long long by_left(int i, int j)
{
    return row[i] - lead[i + 1][j];
}

static long long by_right(int i, int j)
{
    return row[j - 1] - lead[i][j - 1];
}

static bool left_is_better(int i, int j)
{
    return by_left(i, j) > by_right(i, j);
}

int main(void)
{
    const int n = judge_start(row);
    for (int i = n - 1; i >= 0; i--)
        for (int j = i + 1; j <= n; j++)
            lead[i][j] = left_is_better(i, j) ? by_left(i, j) : by_right(i, j);

    int i = 0, j = n;
    for (bool my_turn = true; i < j; my_turn = !my_turn) {
        const bool left = my_turn ? left_is_better(i, j) : judge_your_move() == 'L';
        if (my_turn)
            judge_my_move(left ? 'L' : 'R');
        if (left)
            i++;
        else
            j--;
    }
    return 0;
}
