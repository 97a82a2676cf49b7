#ifndef UI_VIEWS_NIM_PICTURE_H
#define UI_VIEWS_NIM_PICTURE_H

#include "ui/canvas/canvas.h"

enum { NIM_STRIP_ROWS = 2 };

/* The Grundy values over their sizes. */
void nim_draw_strip(Area area, const Moment *moment);
/* The same, with an arc for each move, and the values that those reach. */
void nim_draw_filling(Area area, const Moment *moment);

/* A row for each heap: its stones, its value and its binary digits. */
void nim_draw_heaps(Area area, const Moment *moment);

#endif
