/* The parts of fibnim's picture: stones, the reach of the limit, and the moves made. */
#ifndef UI_VIEWS_FIBNIM_PICTURE_H
#define UI_VIEWS_FIBNIM_PICTURE_H

#include "lessons/fibnim/marks.h"
#include "ui/canvas/writing.h"
#include "ui/views/nim/stone.h"

enum { MOST_PITCH = 8, ROWS_AROUND_STONES = 4 };

/* sum.c */

/* The Fibonacci numbers, falling as the terms do, where it shows that no two terms touch. */
void fibnim_draw_ruler(Area row, const Moment *moment);
/* "20=13+5+2" over a caption, in digits as large as the longest sum of such a pile allows. */
void fibnim_draw_sum(Area area, const Moment *moment);

/* stones.c */

/* The limit in words; the second sets them over a bracket from column `start` to `end`. */
void fibnim_draw_limit(Area area, int x, const Moment *moment);
void fibnim_draw_reach(Area area, const Moment *moment, int start, int end);
/* The latest moves, as many as fit, in their players' colours. */
void fibnim_draw_history(Area row, const Moment *moment);

/* play.c. Finding the sum is the player's task, so it shows only after a hint. */
void fibnim_draw_game(Area area, const Moment *moment);

#endif
