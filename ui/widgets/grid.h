/* Any game's board, from the BoardPicture that its rules give. */
#ifndef UI_WIDGETS_GRID_H
#define UI_WIDGETS_GRID_H

#include "figure/board.h"
#include "ui/canvas/canvas.h"

/*
 * A square takes 1, 2 or 3 columns of one row, or 5 of two; the last two have the columns' names.
 */
typedef enum { GRID_TIGHT, GRID_SPACED, GRID_NAMED, GRID_LARGE } GridScale;

Size grid_size(const BoardPicture *board, GridScale scale);

/* The largest that fits, or else GRID_TIGHT. */
GridScale grid_scale(const BoardPicture *board, Size room);

/* At the top left. Squares without a subject of their own get `subject`. */
void grid_draw(Area area, const BoardPicture *board, GridScale scale, Subject subject);

#endif
