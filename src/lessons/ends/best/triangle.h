/* The triangle of states at one step, in a terminal and on paper. */
#ifndef LESSONS_ENDS_BEST_TRIANGLE_H
#define LESSONS_ENDS_BEST_TRIANGLE_H

#include "lessons/ends/picture.h"

typedef struct {
    EndsRow row;
    int opt_digits;

    bool is_on_paper; /* where a note says whose turn it is, and an arrow the move */
} TableStep;

/* Returns an int: the most columns that a value of Opt can need. */
const void *ends_arrange(const void *input, Arena *arena);
MatrixCell ends_cell(const TableStep *shown, Stretch stretch);
Matrix ends_triangle(const TableStep *shown);

/* Whether the step weighs the two moves from its stretch, and whether it has chosen one. */
bool ends_shows_moves(const TableStep *shown);
bool ends_is_decided(const TableStep *shown);
/* Both moves stand out until one is chosen, and then only that one. */
bool ends_is_candidate(const TableStep *shown, End end);

#endif
