/* The numbers of a guessing game as a bar, with bands of it marked and captioned. */
#ifndef UI_VIEWS_GUESSING_RANGE_BAR_H
#define UI_VIEWS_GUESSING_RANGE_BAR_H

#include "lessons/guessing/state.h"
#include "ui/widgets/tree.h"

/* Of a bar in an area this high, with its captions. */
int range_bar_rows(Area area);

/* Of the band that an answer leaves, and of its edge in the tree. */
Role range_bar_role(int answer);

/* The span of a bar that has shown `shown`, once it is down to `left`. It seldom changes. */
Position range_bar_zoom(Position shown, Position left, int columns);

/*
 * The tree, and under it the bar, if the answers leave ranges. The bar lines up with the leaves
 * where they are all the numbers and all fit; else it spans `zoomed`, to scale.
 */
void range_bar_draw_with_tree(Area area, const Moment *moment, const Tree *tree, Position zoomed);

#endif
