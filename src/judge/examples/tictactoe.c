/* Alpha-beta, with each score for the player to move. The sooner a win, the more it is worth. */
#include <algostep.h>

enum { INFINITE = 100 };

typedef struct {
    int score, row, column;
} Move;

static char board[JUDGE_MAX_SIZE][JUDGE_MAX_SIZE];
static int size;

static char rival(char mark)
{
    return mark == 'X' ? 'O' : 'X';
}

static bool is_line(char mark, int row, int column, int down, int right)
{
    for (int i = 0; i < size; i++)
        if (board[row + i * down][column + i * right] != mark)
            return false;
    return true;
}

static bool has_won(char mark)
{
    for (int i = 0; i < size; i++)
        if (is_line(mark, i, 0, 0, 1) || is_line(mark, 0, i, 1, 0))
            return true;
    return is_line(mark, 0, 0, 1, 1) || is_line(mark, 0, size - 1, 1, -1);
}

static Move best_move(char mark, int depth, int alpha, int beta)
{
    if (has_won(rival(mark)))
        return (Move){.score = depth - INFINITE};
    Move best = {.score = -INFINITE};
    for (int row = 0; row < size; row++)
        for (int column = 0; column < size && alpha < beta; column++) {
            if (board[row][column] != '.')
                continue;
            board[row][column] = mark;
            const int score = -best_move(rival(mark), depth + 1, -beta, -alpha).score;
            board[row][column] = '.';
            if (score > best.score)
                best = (Move){score, row, column};
            if (score > alpha)
                alpha = score;
        }
    if (best.score == -INFINITE) /* no square was empty: a draw */
        best.score = 0;
    return best;
}

int main(void)
{
    char mark;
    size = judge_board(board, &mark);
    for (;;) {
        const Move mine = best_move(mark, 0, -INFINITE, INFINITE);
        int row, column;
        if (!judge_move(mine.row + 1, mine.column + 1, &row, &column))
            return 0;
        board[mine.row][mine.column] = mark;
        board[row - 1][column - 1] = rival(mark);
    }
}
