/* The parts of the picture of ends, besides the row. */
#ifndef UI_VIEWS_ENDS_BEST_PICTURE_H
#define UI_VIEWS_ENDS_BEST_PICTURE_H

#include "lessons/ends/best/triangle.h"
#include "ui/views/ends/row.h"

enum { ENDS_MOVES_HEIGHT = 4 };

/* pyramid.c: each cell stands under the middle of its stretch, for a row that is all in view. */

int ends_pyramid_margin(void);
bool ends_pyramid_fits(const TableStep *shown, const EndsRowPlan *plan);
/* With its heading, in the largest digits that `room` has space for. */
int ends_pyramid_height(Area room, const TableStep *shown, const EndsRowPlan *plan);
void ends_pyramid_draw(Area area, const TableStep *shown, const EndsRowPlan *plan);

/* moves.c: the two moves from the stretch, under headings if there is room. */

int ends_moves_width(const TableStep *shown);
void ends_moves_draw(Area area, const TableStep *shown);

#endif
