/* What the pictures of the guessing games are made of: a tree, a bar and a table. */
#ifndef UI_VIEWS_GUESSING_PARTS_H
#define UI_VIEWS_GUESSING_PARTS_H

#include "lessons/guessing/picture/picture.h"
#include "ui/canvas/writing.h"
#include "ui/views/view.h"
#include "ui/widgets/matrix.h"
#include "ui/widgets/tree.h"

/* In a match, it draws the tree of the questions really asked. */
void question_tree_draw(Area area, const Moment *moment);
void asked_tree_draw(Area area, const Moment *moment);

/* Of a bar in an area this high, with its captions. */
int range_bar_rows(Area area);

/*
 * The tree, and under it the bar, if the answers leave ranges. The bar lines up with the leaves
 * where they are all the numbers and all fit; else it spans `zoomed`, to scale.
 */
void range_bar_draw_with_tree(Area area, const Moment *moment, const Tree *tree, Position zoomed);

void table_draw_trials(Area area, TableView view);

/* Takes the table's place from `rest`: on top, or else on the left. */
Area table_cut_place(Area *rest, const Table *table);

static inline bool table_goes_on_top(Area area)
{
    return 3 * area.height > area.width;
}

#endif
