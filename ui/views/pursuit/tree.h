/* The tree of moves, down the branch that comes back to its root. */
#ifndef UI_VIEWS_PURSUIT_TREE_H
#define UI_VIEWS_PURSUIT_TREE_H

#include "ui/views/pursuit/shown_step.h"

void pursuit_draw_tree(Area area, const ShownStep *shown);

#endif
