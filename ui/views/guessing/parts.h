/* What the pictures of the guessing games are made of: a tree, a bar and a table. */
#ifndef UI_VIEWS_GUESSING_PARTS_H
#define UI_VIEWS_GUESSING_PARTS_H

#include "lessons/guessing/guessing.h"
#include "ui/canvas/writing.h"
#include "ui/views/view.h"
#include "ui/widgets/matrix.h"
#include "ui/widgets/tree.h"

/* In a match, it draws the tree of the questions really asked. */
void question_tree_draw(Area area, const Moment *moment);
void asked_tree_draw(Area area, const Moment *moment);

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

typedef enum { SHOW_COST, SHOW_CUT, SHOW_BOTH } CellContent;

typedef struct {
    const Moment *moment;
    const Guess *game;
    const Table *table;
    Position cell;       /* the one at hand */
    Split question;      /* whose answers lead to the cells that it is computed from; or none */
    CellContent content; /* what a cell shows of its entry */
    bool names_cells;    /* in the list of trials, if there is room */
} TableView;

TableView table_view_of(const Moment *moment);

/* The table as a matrix, which keeps a pointer to the view. */
Matrix table_view_matrix(TableView *view, CellContent content, const char *title);

/* A row for each first question of the cell at hand, with the two cells that it leads to. */
void table_draw_trials(Area area, TableView view);

/* Takes the table's place from `rest`: on top, or else on the left. */
Area table_cut_place(Area *rest, const Table *table);

static inline bool table_goes_on_top(Area area)
{
    return 3 * area.height > area.width;
}

#endif
