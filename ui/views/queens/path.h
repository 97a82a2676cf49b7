#ifndef UI_VIEWS_QUEENS_PATH_H
#define UI_VIEWS_QUEENS_PATH_H

#include "ui/views/queens/marks.h"

/* From left to right, and level with the board's rows. */
int queens_path_width(int n);
void queens_draw_path(Area area, const Situation *now, int row_height, int first_row);

#endif
