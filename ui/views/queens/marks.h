/* How the board and the trees mark a square: a Choice of a column (variable) and a row (value). */
#ifndef UI_VIEWS_QUEENS_MARKS_H
#define UI_VIEWS_QUEENS_MARKS_H

#include "lessons/queens/words.h"
#include "ui/canvas/lines.h"

Ink queens_ink(const Situation *now, Choice square, Fate fate);
/* The edge of the tree that leads to a square. */
Pen queens_edge(const Situation *now, Choice square, Fate fate);
void queens_draw_letter(Area area, int x, const Situation *now, int column);

#endif
