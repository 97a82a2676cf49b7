/*
 * Draws a tree of any size without building it: the widget asks for the nodes that it can show.
 * A tree that is too wide is drawn in tiers. Each tier is as many whole levels as fit, and the
 * next hangs from the node on the path, using the full width again. The other subtrees are folded.
 */
#ifndef UI_WIDGETS_TREE_H
#define UI_WIDGETS_TREE_H

#include "ui/widgets/tree_layout.h"

void tree_draw(Area area, const Tree *tree);

/* Whether it would be drawn with nothing folded or scrolled away; a view tries its sizes so. */
bool tree_fits(Area area, const Tree *tree);

/* For a tree that fits: the column of each leaf, from the left, in the canvas's scratch memory. */
const int *tree_leaf_columns(Area area, const Tree *tree);

#endif
