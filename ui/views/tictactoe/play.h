/* A game of tic-tac-toe: the board as large as it can be, between its players. */
#ifndef UI_VIEWS_TICTACTOE_PLAY_H
#define UI_VIEWS_TICTACTOE_PLAY_H

#include "ui/views/view.h"

void tictactoe_draw_game(Area area, const Moment *moment);

#endif
