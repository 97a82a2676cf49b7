/* Right and wrong programs for the task queens, which mark the lines that are attacked. */
#include "tests/solutions/variants.h"

static enum {
    MARKS,
    BY_ROWS,
    ONLY_RISING,
    ONLY_FALLING,
    MARKS_STAY,
    FROM_ROW_ONE,
    FULL_BOARDS,
    ALWAYS_YES,
    HARD_CODED
} variant;

static const char *const names[] = {"right marks",       "right by-rows",
                                    "wrong only-rising", "wrong only-falling",
                                    "wrong marks-stay",  "wrong from-row-one",
                                    "wrong full-boards", "wrong always-yes",
                                    "wrong hard-coded",  NULL};

enum { MOST_QUEENS = 26, MOST_RESTARTS = 100 };

static int n, restarts;
static bool rows[MOST_QUEENS + 1], rising[2 * MOST_QUEENS + 1], falling[2 * MOST_QUEENS + 1];

static void mark(int column, int row, bool is_attacked)
{
    rows[row] = is_attacked;
    rising[column + row] = is_attacked && variant != ONLY_FALLING;
    falling[n + column - row] = is_attacked && variant != ONLY_RISING;
}

static bool is_safe(int column, int row)
{
    return !rows[row] && !rising[column + row] && !falling[n + column - row];
}

/* FULL_BOARDS would test at the end, but the judge stops it at the first attack. */
static bool fill_from(int column)
{
    if (column > n)
        return true;
    for (int row = 1; row <= n; row++) {
        if (variant != FULL_BOARDS && !is_safe(column, row))
            continue;
        mark(column, row, true);
        if (variant == BY_ROWS)
            judge_place(n + 1 - row, column);
        else
            judge_place(column, row);
        if (fill_from(column + 1))
            return true;
        judge_take_back();
        if (variant != MARKS_STAY)
            mark(column, row, false);
        if (variant == FROM_ROW_ONE && ++restarts > MOST_RESTARTS)
            return false;
        if (variant == FROM_ROW_ONE)
            row = 0;
    }
    return false;
}

int main(int argc, char **argv)
{
    variant = choose_variant(argc, argv, names);
    n = (int)judge_get_n();
    if (variant == HARD_CODED)
        for (int column = 1; column <= 8; column++)
            judge_place(column, "15863724"[column - 1] - '0');
    judge_answer_solved(variant == HARD_CODED || fill_from(1) || variant == ALWAYS_YES);
    return 0;
}
