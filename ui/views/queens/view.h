/* The parts of the queens picture: the board, and the whole tree or only the path beside it. */
#ifndef UI_VIEWS_QUEENS_VIEW_H
#define UI_VIEWS_QUEENS_VIEW_H

#include "lessons/queens/sight.h"
#include "ui/canvas/lines.h"

Ink queens_ink(const QueensSight *sight, Square square, Fate fate);
Pen queens_edge(const QueensSight *sight, Square square, Fate fate);
void queens_draw_letter(Area area, int x, const QueensSight *sight, int column);

/* The board has a line of letters above it and a margin for the rows' numbers. */
enum { BOARD_MARGIN = 3 };
void queens_draw_board(Area area, const QueensSight *sight, Size square, int first_row);

/* The path and each level's siblings, from left to right and level with the board's rows. */
int queens_path_width(int n);
void queens_draw_path(Area area, const QueensSight *sight, int row_height, int first_row);

/* The whole tree of a small board. The search ends at `last`, which is empty if it never stops. */
void queens_draw_tree(Area area, const QueensSight *sight, const Placement *last);

#endif
