/*
 * The games that plan with a table. The table keeps its place until the end. Next to it stand first
 * the questions tried for a cell, then the tree that is read from it, and then the game.
 */
#ifndef UI_VIEWS_GUESSING_GUESS_TABLE_H
#define UI_VIEWS_GUESSING_GUESS_TABLE_H

#include "lessons/guessing/table.h"
#include "ui/views/guessing/guess.h"
#include "ui/widgets/matrix.h"

typedef enum { FACE_COST, FACE_CUT, FACE_BOTH } Face;

typedef struct {
    const Moment *moment;
    const Guess *game;
    const Table *table;
    Position cell;    /* the one at hand */
    Split question;   /* whose answers lead to the cells that it is computed from; or none */
    Face face;        /* what a cell shows of its entry */
    bool names_cells; /* in the list of trials, if there is room */
} Sheet;

Sheet sheet_of(const Moment *moment);

/* The table as a matrix, which keeps a pointer to the sheet. */
Matrix sheet_plan(Sheet *sheet, Face face, const char *title);

/* A row for each first question of the cell at hand, with the two cells that it leads to. */
void sheet_draw_trials(Area area, Sheet sheet);

/* Takes the table's place from `rest`: on top, or else on the left. */
Area sheet_cut_place(Area *rest, const Table *table);

static inline bool sheet_goes_on_top(Area area)
{
    return 3 * area.height > area.width;
}

#endif
