#ifndef UI_VIEWS_WINLOSE_LINE_H
#define UI_VIEWS_WINLOSE_LINE_H

#include "ui/canvas/lines.h"

/* A pile's positions on a number line, with an arc for each move from the one in hand. */
void winlose_draw_line(Area area, const Moment *moment);

#endif
