/* The row of tiles and the two hands, as ends and ends-parity both show them. */
#ifndef UI_VIEWS_ENDS_ROW_H
#define UI_VIEWS_ENDS_ROW_H

#include "lessons/ends/picture.h"
#include "ui/canvas/canvas.h"

/* Where the tiles stand. A row that is too long leaves one slot out, between its two ends. */
typedef struct {
    int margin; /* kept for the names of the lines */
    int left, pitch, scale;
    int slots, gap;    /* gap is `slots` if nothing is left out */
    int first, resume; /* the positions in slot 0 and after the gap */
    int tile_width, tile_height;
    int height; /* with the positions, the bracket and its caption */
} EndsRowPlan;

/* For the names of its lines. */
int ends_least_margin(void);

/* The largest tiles that `room` has space for, to the right of the margin. */
EndsRowPlan ends_row_plan(Area room, const EndsRow *row, int margin);
int ends_row_middle(const EndsRowPlan *plan, int slot);
void ends_row_draw(Area area, const EndsRow *row, const EndsRowPlan *plan);

/* Two lines, or from this height on, two panels with large scores. */
enum { ENDS_HAND_PANEL_HEIGHT = 7 };
void ends_hands_draw(Area area, const EndsRow *row);

#endif
