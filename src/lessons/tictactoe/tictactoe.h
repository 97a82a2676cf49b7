/* n in a row on n×n, on bitboards. Squares count from 0, row by row. */
#ifndef LESSONS_TICTACTOE_TICTACTOE_H
#define LESSONS_TICTACTOE_TICTACTOE_H

#include "search/lines/lines.h"

enum {
    BOARD_MIN_SIZE = 3,
    BOARD_MAX_SIZE = 5,
    BOARD_MAX_SQUARES = BOARD_MAX_SIZE * BOARD_MAX_SIZE,
    LINES_A_SQUARE = 4, /* its row, its column and two diagonals */
    NO_SQUARE = -1,
};

typedef uint32_t Squares; /* a set: one bit a square */

typedef enum { MARK_X, MARK_O } Mark;

typedef struct {
    Squares marks[2]; /* by Mark */
    Mark turn;
    int newest; /* the square of the last move, or NO_SQUARE */
} BoardPosition;

typedef struct {
    int size;
    Squares all;
    Squares lines[BOARD_MAX_SQUARES][LINES_A_SQUARE]; /* a diagonal that misses it is empty */
} Board;

Board board_new(int size);

/* Reads "X../.O./...", and refuses what no game in progress can look like. */
bool board_read(const char *text, Board *board, BoardPosition *position, Error *error);

/* Bars and rules, a list with blanks, or numbers; and the same as rows like X../.O./... */
bool board_is_drawn_or_listed(const char *text);
bool board_redraw(const char *text, Label *rows, Error *error);

/* As board_read() takes it. */
const char *board_write(const Board *board, BoardPosition position, Arena *arena);

/* "2,3": the row and the column, from 1. */
Label board_square_name(const Board *board, int square);

/* The empty square that comes `index`th, from 0. */
int board_nth_empty(const Board *board, BoardPosition position, int index);

/* The first square on which the player to move wins at once, or NO_SQUARE. */
int board_winning_square(const Board *board, BoardPosition position);

static inline Squares square_bit(int square)
{
    return (Squares)1 << square;
}

static inline Mark mark_rival(Mark mark)
{
    return mark == MARK_X ? MARK_O : MARK_X;
}

static inline const char *mark_name(Mark mark)
{
    return mark == MARK_X ? "X" : "O";
}

static inline Squares board_empty(const Board *board, BoardPosition position)
{
    return board->all & ~(position.marks[MARK_X] | position.marks[MARK_O]);
}

static inline int board_count_empty(const Board *board, BoardPosition position)
{
    return __builtin_popcount(board_empty(board, position));
}

static inline BoardPosition position_after(BoardPosition position, int square)
{
    const Squares by_x = position.turn == MARK_X ? square_bit(square) : 0;
    const Squares by_o = square_bit(square) ^ by_x;
    return (BoardPosition){{position.marks[MARK_X] | by_x, position.marks[MARK_O] | by_o},
                           mark_rival(position.turn),
                           square};
}

/* The lines through `square` that `marks` fill; empty if there is none. */
static inline Squares board_full_lines(const Board *board, Squares marks, int square)
{
    Squares full = 0;
    for (int i = 0; i < LINES_A_SQUARE; i++)
        if ((board->lines[square][i] & ~marks) == 0)
            full |= board->lines[square][i];
    return full;
}

/* The lines that the last move completed. */
static inline Squares board_won_lines(const Board *board, BoardPosition position)
{
    const Squares marks = position.turn == MARK_X ? position.marks[MARK_O] : position.marks[MARK_X];
    return position.newest == NO_SQUARE ? 0 : board_full_lines(board, marks, position.newest);
}

/* As a game to search: a position is a BoardPosition, and its moves are its empty squares. */
typedef struct {
    Board board;
    Mark max;          /* who is to move at the start */
    bool is_quick;     /* a win also scores the squares left empty */
    bool counts_lines; /* an unfinished board is scored by its open lines */
} Tictactoe;

extern const Rules tictactoe_rules;
extern const GameWords tictactoe_words;
extern const struct Illustrator tictactoe_illustrator;

static inline const Board *tictactoe_board(const void *game)
{
    return &((const Tictactoe *)game)->board;
}

static inline const Board *board_of(const Moment *moment)
{
    return tictactoe_board(((const SearchInput *)moment->input)->game);
}

static inline BoardPosition board_position(const void *position)
{
    return *(const BoardPosition *)position;
}

static inline BoardPosition start_of(const Moment *moment)
{
    return board_position(((const SearchInput *)moment->input)->start);
}

/* The square that a finished search chose. */
static inline int tictactoe_chosen_square(const Moment *end)
{
    return board_nth_empty(board_of(end), start_of(end), search_result(end)->best);
}

#endif
