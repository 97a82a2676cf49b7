#ifndef UI_VIEWS_QUEENS_TREE_H
#define UI_VIEWS_QUEENS_TREE_H

#include "ui/views/queens/marks.h"

/* The search ends at `last`, which is empty if it never stops. */
void queens_draw_tree(Area area, const Situation *now, const Assignment *last);

#endif
