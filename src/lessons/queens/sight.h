/* One step of the search for n queens as it is shown: the board, and the fate of each square. */
#ifndef LESSONS_QUEENS_SIGHT_H
#define LESSONS_QUEENS_SIGHT_H

#include "lessons/queens/state.h"

/* Where the search stands. */
typedef struct {
    int n;
    QueensKind kind;
    Placement queens;  /* those to draw: at the end, the first solution */
    int rows_tried;    /* in the first column without a queen */
    bool is_exhausted; /* the whole tree has been searched */
    Subject focus;     /* the square that this step changes, if one */
    Subject source;    /* the queen that is the reason for it, if one */
} QueensSight;

QueensSight queens_sight(const Moment *moment);

/* What the search has made of a square, given the queens to its left. */
typedef enum { FATE_UNTRIED, FATE_ATTACKED, FATE_QUEEN, FATE_TAKEN_BACK } Fate;

Fate queens_fate(const QueensSight *sight, Square square);

#endif
