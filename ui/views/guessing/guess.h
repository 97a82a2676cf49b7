/* What the pictures of the guessing games share. */
#ifndef UI_VIEWS_GUESSING_GUESS_H
#define UI_VIEWS_GUESSING_GUESS_H

#include "lessons/guessing/game.h"
#include "ui/views/view.h"

/* The question tree as the game stands. `tag` words a question for its node. */
void guess_draw_tree(Area area, const Moment *moment, Label (*tag)(const Split *question));

/* "≤ 5?" */
Label guess_tag(const Split *question);

/* The whole picture of a game of "at most k?" that has no table. */
void guess_draw_halving(Area area, const Moment *moment, const void *layout);

#endif
