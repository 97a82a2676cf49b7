/* One tic-tac-toe board, from a character a square up to marks for the back row. */
#ifndef UI_VIEWS_TICTACTOE_BOARD_H
#define UI_VIEWS_TICTACTOE_BOARD_H

#include "lessons/tictactoe/tictactoe.h"
#include "ui/views/search/boards.h"

extern const BoardStyle tictactoe_boards;

/* In play: the board as large as it can be, between its players. */
void board_draw_game(Area area, const Moment *moment);

#endif
