/* The board. A square is a Choice of a column (variable) and a row (value). */
#ifndef UI_VIEWS_QUEENS_QUEENS_H
#define UI_VIEWS_QUEENS_QUEENS_H

#include "lessons/queens/figure.h"
#include "lessons/queens/words.h"
#include "ui/views/backtrack/panels.h"

/* It has a margin for the rows' numbers, and a line of letters above it. */
enum { BOARD_MARGIN = 3 };

/* A search that looks ahead gets one more line, below, for the safe rows of each column. */
static inline int board_extra_lines(const Situation *now)
{
    return looks_ahead(now->puzzle) ? 2 : 1;
}

/* One character that looks like a queen taken back from a square of this size. */
const char *queens_taken_back_mark(Size square);

void queens_draw_board(Area area, const Situation *now, Size square, int first_row);

#endif
