/*
 * The games that plan with a table. The table keeps its place until the end. Next to it stand first
 * the questions tried for a cell, then the tree that is read from it, and then the game.
 */
#ifndef UI_VIEWS_GUESSING_TABLE_H
#define UI_VIEWS_GUESSING_TABLE_H

#include "lessons/guessing/state.h"
#include "ui/widgets/matrix.h"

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
