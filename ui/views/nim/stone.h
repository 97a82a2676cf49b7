/* One stone, as nim and fibnim both draw it. */
#ifndef UI_VIEWS_NIM_STONE_H
#define UI_VIEWS_NIM_STONE_H

#include "ui/canvas/canvas.h"

/* It fills the area. One that is leaving is hollow, or shaded. */
void draw_stone(Area area, bool is_leaving, Ink with);

#endif
