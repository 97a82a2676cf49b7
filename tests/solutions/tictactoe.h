/* The search of the programs for tictactoe, with a MAX and a MIN. */
#ifndef TESTS_SOLUTIONS_TICTACTOE_H
#define TESTS_SOLUTIONS_TICTACTOE_H

#include "tests/solutions/variants.h"

static enum {
    ALPHABETA,
    FAIL_HARD,
    MINIMAX,
    LAST_OF_EQUALS,
    PLAYS_ON,
    LAST_MOVER,
    BOUND_FOR_VALUE,
    WINS_ALIKE,
    ONE_DIAGONAL,
    COUNTS_MARKS,
    ALWAYS_X,
    HARD_CODED
} variant;

enum { INFINITE = 100 };

static char board[JUDGE_MAX_SIZE][JUDGE_MAX_SIZE];
static char marks[2]; /* of MAX and of MIN */
static int size, visited;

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
        return has_line(marks[is_max]) ? win : 0;
    return has_line(marks[0]) ? win : has_line(marks[1]) ? -win : 0;
}

static int search(bool is_max, int empty, int alpha, int beta, int *choice)
{
    visited++;
    const int now = score(is_max, empty);
    if (empty == 0 || (now != 0 && variant != PLAYS_ON))
        return now;
    const bool prunes = variant != MINIMAX && variant != LAST_OF_EQUALS;
    const bool takes_equals = variant == LAST_OF_EQUALS || variant == BOUND_FOR_VALUE;
    const int limit = is_max ? alpha : beta, worst = is_max ? -INFINITE : INFINITE;
    int best = variant == FAIL_HARD ? limit : worst;
    for (int square = 0; square < size * size && (!prunes || alpha < beta); square++) {
        char *cell = &board[square / size][square % size];
        if (*cell != '.')
            continue;
        *cell = marks[!is_max];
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

static char turn_by_marks(void)
{
    return count('X') > count('O') ? 'O' : 'X';
}

/* The value of the board for the player to move. */
static int choose_square(char turn, int *square)
{
    const bool is_x =
        variant == ALWAYS_X || (variant == COUNTS_MARKS ? turn_by_marks() : turn) == 'X';
    memcpy(marks, is_x ? "XO" : "OX", sizeof marks);
    return search(true, count('.'), -INFINITE, INFINITE, square);
}

#endif
