/* The input of an online lesson in one row: what has arrived and, faint, what is still to come. */
#ifndef UI_VIEWS_ONLINE_INPUT_STRIP_H
#define UI_VIEWS_ONLINE_INPUT_STRIP_H

#include "ui/canvas/canvas.h"

typedef struct {
    const char *caption;
    Label (*item)(const void *input, int index);
    int count, arrived;
} InputStrip;

/* The latest item is in brackets. While the user types the input, nothing is still to come. */
void input_strip_draw(Area row, const Moment *moment, InputStrip strip);

#endif
