/* The parts of fibnim's picture. */
#ifndef UI_VIEWS_FIBNIM_H
#define UI_VIEWS_FIBNIM_H

#include "lessons/games/fibnim.h"
#include "ui/canvas/canvas.h"

/* The game tree of a small pile. */
void fibnim_draw_tree(Area area, const Moment *moment);

static inline Role fibnim_player_role(int move)
{
    return move % 2 == 0 ? ROLE_FIRST : ROLE_SECOND;
}

#endif
