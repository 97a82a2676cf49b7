/* A row of numbers as a bar, with bands of it marked and captioned. */
#ifndef UI_VIEWS_GUESSING_RANGE_BAR_H
#define UI_VIEWS_GUESSING_RANGE_BAR_H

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
} Band;

typedef struct {
    Position shown;
    const int *columns;      /* optional: where each number stands; else the bar is to scale */
    Band bands[MAX_ANSWERS]; /* from the left; what lies outside them is ruled out */
    int count;
    int64_t starred;      /* a number to mark, or 0 */
    const int64_t *marks; /* numbers that a bar to scale gives a column of their own subject */
    int mark_count;
} RangeBar;

/* Of a bar in an area this high, with its captions. */
int range_bar_rows(Area area);

/* What an answer would leave, in that answer's fill and role; without captions. */
Band range_bar_answer(Position part, int answer);

/* "only 3", "1,000 numbers". */
Label range_bar_count(Position range);

/* The span of a bar that has shown `shown`, once it is down to `left`. It seldom changes. */
Position range_bar_zoom(Position shown, Position left, int columns);

/* Over a bar that has no leaves to say which numbers it spans. */
void range_bar_draw_scale(Area row, Position shown, Position all);

/* The bar takes the rows that its captions leave. */
void range_bar_draw(Area area, const RangeBar *bar);

#endif
