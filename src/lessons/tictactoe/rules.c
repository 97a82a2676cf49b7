#include "lessons/tictactoe/rules.h"

static const Board *board_in(const void *game)
{
    return &((const Tictactoe *)game)->board;
}

static int count_empty(const void *game, const void *position)
{
    return board_count_empty(board_in(game), board_position(position));
}

static bool is_won(const void *game, const void *position)
{
    return board_won_lines(board_in(game), board_position(position)) != 0;
}

static int count_moves(const void *game, const void *position)
{
    return is_won(game, position) ? 0 : count_empty(game, position);
}

static void play(const void *game, const void *position, int move, void *next)
{
    const BoardPosition before = board_position(position);
    *(BoardPosition *)next = position_after(before, board_nth_empty(board_in(game), before, move));
}

static Side turn(const void *game, const void *position)
{
    return board_position(position).turn == ((const Tictactoe *)game)->max ? SIDE_MAX : SIDE_MIN;
}

static Score score(const void *game, const void *position)
{
    if (!is_won(game, position))
        return 0;
    const bool is_quick = ((const Tictactoe *)game)->is_quick;
    const Score win = TICTACTOE_WIN + (is_quick ? count_empty(game, position) : 0);
    return turn(game, position) == SIDE_MAX ? -win : win;
}

static Label name_move(const void *game, const void *position, int move)
{
    const Board *board = board_in(game);
    return board_square_name(board, board_nth_empty(board, board_position(position), move));
}

const Rules tictactoe_rules = {
    .position_size = sizeof(BoardPosition),
    .count_moves = count_moves,
    .play = play,
    .turn = turn,
    .score = score,
    .moves_to_end = count_empty,
    .name_move = name_move,
    .uses_up_moves = true,
};

int tictactoe_overlooked_square(const Moment *end)
{
    const BoardPosition start = board_position(((const SearchInput *)end->input)->start);
    if (search_result(end)->value != 0)
        return NO_SQUARE;
    return board_winning_square(board_of(end), position_after(start, tictactoe_chosen_square(end)));
}
