/* Programs for the exercise file of tictactoe, in which the marks tell whose turn it is. */
#include "tests/solutions/tictactoe.h"

static const char *const names[] = {"right alphabeta",
                                    "right fail-hard",
                                    "wrong minimax",
                                    "wrong last-of-equals",
                                    "wrong plays-on",
                                    "wrong last-mover",
                                    "wrong bound-for-value",
                                    "wrong wins-alike",
                                    "wrong one-diagonal",
                                    "right counts-marks",
                                    "wrong always-x",
                                    "wrong hard-coded",
                                    NULL};

enum { WIN = 1000 };

int main(int argc, char **argv)
{
    variant = choose_variant(argc, argv, names);
    if (variant == HARD_CODED) {
        puts("1002 X 1 3 50");
        return 0;
    }
    for (char row[JUDGE_MAX_SIZE + 1]; size < JUDGE_MAX_SIZE && scanf("%5s", row) == 1; size++)
        memcpy(board[size], row, strlen(row));
    if (size == 0)
        return EXIT_FAILURE;
    int square = 0;
    const int value = choose_square(turn_by_marks(), &square);
    if (value == 0)
        printf("0 draw");
    else
        printf("%d %c", value > 0 ? value - 1 + WIN : value + 1 - WIN, marks[value < 0]);
    printf(" %d %d %d\n", square / size + 1, square % size + 1, visited);
    return 0;
}
