/* A row of numbers as a bar, with stretches of it marked and captioned. */
#ifndef UI_WIDGETS_RANGE_BAR_H
#define UI_WIDGETS_RANGE_BAR_H

#include "base/text.h"
#include "lessons/guessing/strategy.h"
#include "ui/canvas/canvas.h"

enum { CAPTION_ROWS = 2 };

typedef struct {
    Position numbers;
    Rune fill;
    Role role;
    bool is_possible;
    Label captions[CAPTION_ROWS];
} Stretch;

typedef struct {
    Position shown;
    const int *columns; /* optional: where each number stands; else the bar is to scale */
    Stretch stretches[MAX_ANSWERS]; /* from the left; what lies outside them is ruled out */
    int count;
    int64_t starred; /* a number to mark, or 0 */
} RangeBar;

/* The bar takes the rows that its captions leave. */
void range_bar_draw(Area area, const RangeBar *bar);

#endif
