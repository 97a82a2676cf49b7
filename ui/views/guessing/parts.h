/* What the pictures of the guessing games are made of: a tree, a bar and a table. */
#ifndef UI_VIEWS_GUESSING_PARTS_H
#define UI_VIEWS_GUESSING_PARTS_H

#include "lessons/guessing/picture/picture.h"
#include "ui/canvas/writing.h"
#include "ui/views/guessing/number_bar.h"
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

/* The numbers of the cell at hand, split by a first question, and the worst case of each tried. */
void trial_draw(Area area, TableView view);

/* Takes the tables' place from `rest`: on top, or else on the left. */
void tables_draw(Area *rest, TableView view);

/* Large type has only ASCII, so a word in other letters stays ordinary text. */
static inline int scale_for_words(const char *words, int scale)
{
    for (; *words; words++)
        if ((unsigned char)*words >= 0x80)
            return 0;
    return scale;
}

#endif
