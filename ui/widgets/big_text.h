/* Large characters made of blocks, for the back row: digits, capitals and + - = ? < > */
#ifndef UI_WIDGETS_BIG_TEXT_H
#define UI_WIDGETS_BIG_TEXT_H

#include "ui/canvas/canvas.h"

/* Scale 0 is ordinary text; at scale 1 a character takes 3×3 cells, at 2 it takes 6×5. */
Size big_text_size(int length, int scale);

/* The largest scale, up to `most`, at which `length` characters fit `room` on this canvas. */
int big_text_scale(Area area, int length, Size room, int most);

/* Centred in the area. */
void big_text_draw(Area area, const char *text, int scale, Ink with);

/*
 * A label of a node or a cell, three rows high: its numbers, or a lone capital, are large, and
 * the rest stays ordinary text. So does all of it, unless that leaves a column on each side. Not
 * for an ASCII canvas.
 */
enum { BIG_LABEL_HEIGHT = 3 };
void big_label_draw(Area area, const char *text, Ink with);

/* The room to keep for a label of so many ordinary columns. */
int big_label_room(int columns);

#endif
