/* The parts of fibnim's picture: stones, the reach of the limit, and the moves made. */
#ifndef UI_VIEWS_FIBNIM_PICTURE_H
#define UI_VIEWS_FIBNIM_PICTURE_H

#include "lessons/fibnim/marks.h"
#include "ui/canvas/writing.h"

enum { MOST_PITCH = 8, ROWS_AROUND_STONES = 4 };

void fibnim_draw_stone(Area area, bool is_leaving, Ink with);
/* The limit in words; the second sets them over a bracket from column `start` to `end`. */
void fibnim_draw_limit(Area area, int x, const Moment *moment);
void fibnim_draw_reach(Area area, const Moment *moment, int start, int end);
/* The latest moves, as many as fit, in their players' colours. */
void fibnim_draw_history(Area row, const Fibnim *state);

/* Finding the sum is the player's task, so a game shows only the pile. */
void fibnim_draw_game(Area area, const Moment *moment);

#endif
