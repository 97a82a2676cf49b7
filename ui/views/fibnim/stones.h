/* What the lesson and the game both draw: stones, the reach of the limit, and the moves made. */
#ifndef UI_VIEWS_FIBNIM_STONES_H
#define UI_VIEWS_FIBNIM_STONES_H

#include "lessons/fibnim/state.h"
#include "ui/canvas/canvas.h"

enum { MOST_PITCH = 8, ROWS_AROUND_STONES = 4 };

/* The pile that the limit on show is for. */
Heap fibnim_limited_heap(const Moment *moment);

void fibnim_draw_stone(Area area, bool is_leaving, Ink with);
/* The limit in words; the second sets them over a bracket from column `start` to `end`. */
void fibnim_draw_limit(Area area, int x, const Moment *moment);
void fibnim_draw_reach(Area area, const Moment *moment, int start, int end);
/* The latest moves, as many as fit, in their players' colours. */
void fibnim_draw_history(Area row, const Fibnim *state);

static inline Role fibnim_player_role(int move)
{
    return move % 2 == 0 ? ROLE_FIRST : ROLE_SECOND;
}

#endif
