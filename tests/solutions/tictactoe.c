/* Right and wrong programs for the task tictactoe, with a MAX and a MIN. */
#include "tests/solutions/variants.h"

static enum {
    MINIMAX,
    LAST_OF_EQUALS,
    PLAYS_ON,
    LAST_MOVER,
    BOUND_FOR_VALUE,
    WINS_ALIKE,
    ONE_DIAGONAL,
    COUNTS_MARKS,
    HARD_CODED
} variant;

static const char *const names[] = {"right minimax",     "right last-of-equals",
                                    "wrong plays-on",    "wrong last-mover",
                                    "wrong bound-for-value", "wrong wins-alike",
                                    "wrong one-diagonal", "wrong counts-marks",
                                    "wrong hard-coded",  NULL};

enum { INFINITE = 100 };

static char board[JUDGE_MAX_SIZE][JUDGE_MAX_SIZE], me, rival;
static int size;

static int count(char mark)
{
    int found = 0;
    for (int square = 0; square < size * size; square++)
        found += board[square / size][square % size] == mark;
    return found;
}

static bool has_line(char mark)
{
    int falling = 0, rising = 0;
    for (int i = 0; i < size; i++) {
        int across = 0, down = 0;
        for (int j = 0; j < size; j++) {
            across += board[i][j] == mark;
            down += board[j][i] == mark;
        }
        if (across == size || down == size)
            return true;
        falling += board[i][i] == mark;
        rising += board[i][size - 1 - i] == mark;
    }
    return falling == size || (rising == size && variant != ONE_DIAGONAL);
}

static int score(bool is_max, int empty)
{
    const int win = variant == WINS_ALIKE ? 1 : 1 + empty;
    if (variant == LAST_MOVER)
        return has_line(is_max ? rival : me) ? win : 0;
    return has_line(me) ? win : has_line(rival) ? -win : 0;
}

static int search(bool is_max, int empty, int alpha, int beta, int *choice)
{
    const int now = score(is_max, empty);
    if (empty == 0 || (now != 0 && variant != PLAYS_ON))
        return now;
    const bool prunes = variant != MINIMAX && variant != LAST_OF_EQUALS;
    const bool takes_equals = variant == LAST_OF_EQUALS || variant == BOUND_FOR_VALUE;
    int best = is_max ? -INFINITE : INFINITE;
    for (int square = 0; square < size * size && (!prunes || alpha < beta); square++) {
        char *cell = &board[square / size][square % size];
        if (*cell != '.')
            continue;
        *cell = (char)(is_max ? me : rival);
        const int value = search(!is_max, empty - 1, alpha, beta, &(int){0});
        *cell = '.';
        if (value == best ? takes_equals : is_max == (value > best)) {
            best = value;
            *choice = square;
        }
        if (is_max && best > alpha)
            alpha = best;
        if (!is_max && best < beta)
            beta = best;
    }
    return best;
}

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
        size = judge_board(board, &me);
        if (variant == COUNTS_MARKS)
            me = count('X') > count('O') ? 'O' : 'X';
        rival = me == 'X' ? 'O' : 'X';
        search(true, count('.'), -INFINITE, INFINITE, &square);
    } while (judge_move(square / size + 1, square % size + 1, &row, &column));
    return 0;
}
