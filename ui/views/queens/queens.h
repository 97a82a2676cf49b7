/* The parts of the picture. A square is a Choice of a column (variable) and a row (value). */
#ifndef UI_VIEWS_QUEENS_QUEENS_H
#define UI_VIEWS_QUEENS_QUEENS_H

#include "backtrack/figure.h"
#include "lessons/queens/words.h"
#include "ui/canvas/lines.h"

void queens_draw_letter(Area area, int x, const Situation *now, int column);

/* The board has a line of letters above it and a margin for the rows' numbers. */
enum { BOARD_MARGIN = 3 };
void queens_draw_board(Area area, const Situation *now, Size square, int first_row);

/* The path goes from left to right, level with the board's rows. */
int queens_path_width(int n);
void queens_draw_path(Area area, const Situation *now, int row_height, int first_row);

/* The whole tree. The search ends at `last`, which is empty if it never stops. */
void queens_draw_tree(Area area, const Situation *now, const Assignment *last);

#endif
