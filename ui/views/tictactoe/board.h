/* One tic-tac-toe board, from a character a square up to marks for the back row. */
#ifndef UI_VIEWS_TICTACTOE_BOARD_H
#define UI_VIEWS_TICTACTOE_BOARD_H

#include "lessons/tictactoe/tictactoe.h"
#include "ui/canvas/canvas.h"

typedef enum { BOARD_TINY, BOARD_SMALL, BOARD_RULED, BOARD_LARGE, BOARD_HUGE } BoardScale;

typedef enum {
    TONE_PRUNED,
    TONE_WAITING, /* not reached yet */
    TONE_SEEN,
    TONE_FOCUS,
} BoardTone;

typedef struct {
    BoardPosition position;
    BoardTone tone;
    Subject subject;
} BoardLook;

Size board_extent(const Board *board, BoardScale scale);
void board_draw(Area area, const Board *board, BoardScale scale, BoardLook look);
/* A ruled board whose numbers take two more columns and one more row. Returns the rest. */
Area board_draw_numbered(Area area, const Board *board, BoardScale scale, BoardLook look);

/* In play: the board as large as it can be, between its players. */
void board_draw_game(Area area, const Moment *moment);

static inline Role mark_role(Mark mark)
{
    return mark == MARK_X ? ROLE_FIRST : ROLE_SECOND;
}

#endif
