#ifndef UI_VIEWS_FIBNIM_TREE_H
#define UI_VIEWS_FIBNIM_TREE_H

#include "ui/views/view.h"

/* A small pile's game tree: coloured from the leaves up, and then played through. */
void fibnim_draw_tree(Area area, const Moment *moment);

#endif
