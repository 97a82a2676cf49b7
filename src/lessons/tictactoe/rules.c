/* The board, and the game on it as the search sees it. */
#include "lessons/tictactoe/tictactoe.h"

Board board_new(int size)
{
    Board board = {size, .all = square_bit(size * size) - 1};
    for (int square = 0; square < size * size; square++) {
        const int row = square / size;
        const int column = square % size;
        Squares *lines = board.lines[square];
        for (int i = 0; i < size; i++) {
            lines[0] |= square_bit(row * size + i);
            lines[1] |= square_bit(i * size + column);
            lines[2] |= row == column ? square_bit(i * size + i) : 0;
            lines[3] |= row + column == size - 1 ? square_bit(i * size + size - 1 - i) : 0;
        }
    }
    return board;
}

const char *board_write(const Board *board, BoardPosition position, Arena *arena)
{
    Text rows = text_new(arena);
    for (int square = 0; square < board->size * board->size; square++) {
        const Mark mark = position.marks[MARK_X] & square_bit(square) ? MARK_X : MARK_O;
        text_add(&rows, "%s%s", square > 0 && square % board->size == 0 ? "/" : "",
                 position.marks[mark] & square_bit(square) ? mark_name(mark) : ".");
    }
    return rows.chars;
}

Label board_square_name(const Board *board, int square)
{
    return label("%d,%d", square / board->size + 1, square % board->size + 1);
}

int board_nth_empty(const Board *board, BoardPosition position, int index)
{
    Squares empty = board_empty(board, position);
    for (; index > 0; index--)
        empty &= empty - 1;
    return __builtin_ctz(empty);
}

int board_winning_square(const Board *board, BoardPosition position)
{
    for (Squares empty = board_empty(board, position); empty; empty &= empty - 1) {
        const int square = __builtin_ctz(empty);
        if (board_won_lines(board, position_after(position, square)))
            return square;
    }
    return NO_SQUARE;
}

/* The lines that hold no mark of the rival. */
static int board_open_lines(const Board *board, BoardPosition position, Mark mark)
{
    const Squares blocked = position.marks[mark_rival(mark)];
    int open = !(board->lines[0][2] & blocked) + !(board->lines[board->size - 1][3] & blocked);
    for (int i = 0; i < board->size; i++)
        open += !(board->lines[i * board->size][0] & blocked) + !(board->lines[i][1] & blocked);
    return open;
}

static int count_empty(const void *game, const void *position)
{
    return board_count_empty(tictactoe_board(game), board_position(position));
}

/* It is asked at every node, so it does not find out which lines are won. */
static inline bool is_won(const void *game, const void *position)
{
    const BoardPosition *own = position;
    if (own->newest == NO_SQUARE)
        return false;
    const Squares others = ~own->marks[mark_rival(own->turn)];
    const Squares *lines = tictactoe_board(game)->lines[own->newest];
    return !(lines[0] & others) || !(lines[1] & others) || (!(lines[2] & others) && lines[2]) ||
           (!(lines[3] & others) && lines[3]);
}

static int count_moves(const void *game, const void *position)
{
    return is_won(game, position) ? 0 : count_empty(game, position);
}

static void play(const void *game, const void *position, int move, void *next)
{
    const BoardPosition before = board_position(position);
    *(BoardPosition *)next =
        position_after(before, board_nth_empty(tictactoe_board(game), before, move));
}

static Side turn(const void *game, const void *position)
{
    return board_position(position).turn == ((const Tictactoe *)game)->max ? SIDE_MAX : SIDE_MIN;
}

static Score score(const void *game, const void *position)
{
    const Tictactoe *own = game;
    if (!is_won(game, position))
        return !own->counts_lines
                   ? 0
                   : board_open_lines(&own->board, board_position(position), own->max) -
                         board_open_lines(&own->board, board_position(position),
                                          mark_rival(own->max));
    const Score win = LEAST_WIN + (own->is_quick ? count_empty(game, position) : 0);
    return turn(game, position) == SIDE_MAX ? -win : win;
}

static Label name_move(const void *game, const void *position, int move)
{
    const Board *board = tictactoe_board(game);
    return board_square_name(board, board_nth_empty(board, board_position(position), move));
}

/* The three bits of `turning` mirror the rows, mirror the columns, and swap the two. */
static uint64_t turned_key(int size, BoardPosition position, int turning)
{
    uint64_t key = 0;
    for (Mark mark = MARK_X; mark <= MARK_O; mark++) {
        for (Squares rest = position.marks[mark]; rest; rest &= rest - 1) {
            const int square = __builtin_ctz(rest);
            const int row = turning & 1 ? size - 1 - square / size : square / size;
            const int column = turning & 2 ? size - 1 - square % size : square % size;
            key |= (uint64_t)square_bit(turning & 4 ? column * size + row : row * size + column)
                   << 32 * mark;
        }
    }
    return key;
}

static uint64_t key(const void *game, const void *given, bool folds)
{
    const BoardPosition position = board_position(given);
    uint64_t least = (uint64_t)position.marks[MARK_O] << 32 | position.marks[MARK_X];
    for (int turning = 1; folds && turning < 8; turning++) {
        const uint64_t turned = turned_key(tictactoe_board(game)->size, position, turning);
        least = turned < least ? turned : least;
    }
    return least;
}

static Label count_from_one(int index)
{
    return label_number(index + 1);
}

static BoardPicture *depict(const void *game, const void *given, Arena *arena)
{
    const Board *board = tictactoe_board(game);
    const BoardPosition position = board_position(given);
    BoardPicture *picture = board_picture_new(board->size, board->size, arena);
    const Squares won = board_won_lines(board, position);
    picture->name_row = picture->name_column = count_from_one;
    for (int square = 0; square < board->size * board->size; square++) {
        const Mark mark = position.marks[MARK_X] & square_bit(square) ? MARK_X : MARK_O;
        SquareLook *look = &picture->squares[square];
        if (position.marks[mark] & square_bit(square))
            look->sign = mark == MARK_X ? SIGN_CROSS : SIGN_RING;
        if (won & square_bit(square))
            look->ink = solid(ROLE_GOOD);
        else if (square == position.newest)
            look->ink = solid(mark == MARK_X ? ROLE_FIRST : ROLE_SECOND);
    }
    return picture;
}

static InARow in_a_row(const void *given)
{
    const Tictactoe *game = given;
    return (InARow){game->board.size, game->is_quick, game->counts_lines, .has_columns = false};
}

const Rules tictactoe_rules = {
    .position_size = sizeof(BoardPosition),
    .count_moves = count_moves,
    .play = play,
    .turn = turn,
    .score = score,
    .moves_to_end = count_empty,
    .name_move = name_move,
    .key = key,
    .has_symmetry = true,
    .depict = depict,
    .in_a_row = in_a_row,
    .uses_up_moves = true,
};
