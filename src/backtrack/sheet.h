/* The exercise: the search has come so far; what does it do next? */
#ifndef BACKTRACK_SHEET_H
#define BACKTRACK_SHEET_H

#include "backtrack/puzzle.h"
#include "figure/figure.h"

/* What the puzzle's picture on the sheet is to show. */
typedef struct {
    Assignment standing; /* when the questions begin */
    Assignment next;     /* the placements that are asked for; a variable may come twice */
} Excerpt;

/*
 * Goes on from the rules in Sheet.problem, and asks the questions. A puzzle that `is_small` is
 * followed from its start to its first solution, and any other from the middle of the run.
 */
bool backtrack_pose(const Moment *end, bool is_small, Sheet *sheet, Excerpt *excerpt, Error *error);

/* For a test on the screen, about the first few placements. */
void backtrack_ask_about_opening(const Puzzle *puzzle, Sheet *sheet);

#endif
