#ifndef UI_VIEWS_QUEENS_BOARD_H
#define UI_VIEWS_QUEENS_BOARD_H

#include "ui/views/queens/marks.h"

/* The board has a line of letters above it and a margin for the rows' numbers. */
enum { BOARD_MARGIN = 3 };
void queens_draw_board(Area area, const Situation *now, Size square, int first_row);

#endif
