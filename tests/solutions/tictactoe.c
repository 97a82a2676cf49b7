/* Programs for the task tictactoe. A slow win is a mistake only with --batch. */
#include "tests/solutions/tictactoe.h"

static const char *const names[] = {"right alphabeta",
                                    "right fail-hard",
                                    "right minimax",
                                    "right last-of-equals",
                                    "wrong plays-on",
                                    "wrong last-mover",
                                    "wrong bound-for-value",
                                    "right wins-alike",
                                    "wrong one-diagonal",
                                    "wrong counts-marks",
                                    "wrong always-x",
                                    "wrong hard-coded",
                                    NULL};

int main(int argc, char **argv)
{
    variant = choose_variant(argc, argv, names);
    int row, column, square = 0;
    if (variant == HARD_CODED) {
        if (judge_move(1, 3, &row, &column))
            judge_move(row == 1 ? 2 : 1, row == 1 ? 3 : 2, &row, &column);
        return 0;
    }
    do {
        char turn;
        size = judge_board(board, &turn);
        choose_square(turn, &square);
    } while (judge_move(square / size + 1, square % size + 1, &row, &column));
    return 0;
}
