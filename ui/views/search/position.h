/* One position of any game, for the pictures that know no game. */
#ifndef UI_VIEWS_SEARCH_POSITION_H
#define UI_VIEWS_SEARCH_POSITION_H

#include "ui/widgets/grid.h"

/* Past the grid's own scales, crosses, rings and letters are made of blocks. */
typedef struct {
    GridScale grid;
    int marks; /* how large those are, from 1; 0 for the grid */
    bool has_names;
    Size size;
} PositionScale;

/* The largest that fits, or else the smallest. */
PositionScale position_scale(Area area, const BoardPicture *board, Size room);

/* For a board among many: without the names of its rows and columns. */
PositionScale position_card_scale(Area area, const BoardPicture *board, Size room);

/* At the top left. */
void position_draw(Area area, const BoardPicture *board, PositionScale scale, Subject subject);

/* In the middle of the area's width, under one row of words that say what it is. */
void position_draw_captioned(Area area, const char *caption, const BoardPicture *board,
                             PositionScale scale, Subject subject);

#endif
