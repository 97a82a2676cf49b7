/* Fill the columns from the left, and take a queen back when the rest cannot be filled. */
#include <algostep.h>
#include <stdlib.h>

enum { MOST_QUEENS = 26 };

static int n, row_of[MOST_QUEENS + 1];

static bool is_safe(int column, int row)
{
    for (int other = 1; other < column; other++)
        if (row_of[other] == row || abs(row_of[other] - row) == column - other)
            return false;
    return true;
}

static bool fill_from(int column)
{
    if (column > n)
        return true;
    for (int row = 1; row <= n; row++) {
        if (!is_safe(column, row))
            continue;
        row_of[column] = row;
        judge_place(column, row);
        if (fill_from(column + 1))
            return true;
        judge_take_back();
    }
    return false;
}

int main(void)
{
    n = (int)judge_get_n();
    judge_answer_solved(fill_from(1));
    return 0;
}
