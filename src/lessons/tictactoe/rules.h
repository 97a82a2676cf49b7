/* Tic-tac-toe as a game to search. A position is a BoardPosition; its moves are its empty squares.
 */
#ifndef LESSONS_TICTACTOE_RULES_H
#define LESSONS_TICTACTOE_RULES_H

#include "lessons/tictactoe/board.h"
#include "search/nodes.h"

enum { TICTACTOE_WIN = 1000 };

typedef struct {
    Board board;
    Mark max;      /* who is to move at the start */
    bool is_quick; /* a win also scores the squares left empty */
} Tictactoe;

extern const Rules tictactoe_rules;

/* Where the rival wins at once after the chosen move, unforeseen by the search; or NO_SQUARE. */
int tictactoe_overlooked_square(const Moment *end);

static inline const Board *board_of(const Moment *moment)
{
    return &((const Tictactoe *)((const SearchInput *)moment->input)->game)->board;
}

static inline BoardPosition board_position(const void *position)
{
    return *(const BoardPosition *)position;
}

/* The square that a finished search chose. */
static inline int tictactoe_chosen_square(const Moment *end)
{
    const BoardPosition start = board_position(((const SearchInput *)end->input)->start);
    return board_nth_empty(board_of(end), start, search_result(end)->best);
}

#endif
