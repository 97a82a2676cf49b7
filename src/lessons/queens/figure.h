/* The queens on paper. */
#ifndef LESSONS_QUEENS_FIGURE_H
#define LESSONS_QUEENS_FIGURE_H

#include "backtrack/figure.h"

BoardPicture *queens_empty_board(int n, Arena *arena);

bool queens_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error);

extern const Illustrator queens_illustrator;

#endif
