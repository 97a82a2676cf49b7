#ifndef UI_VIEWS_FIBNIM_PLAY_H
#define UI_VIEWS_FIBNIM_PLAY_H

#include "ui/views/view.h"

/* Finding the sum is the player's task, so a game shows only the pile. */
void fibnim_draw_game(Area area, const Moment *moment);

#endif
