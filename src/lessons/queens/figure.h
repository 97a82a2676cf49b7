/* The queens on paper. */
#ifndef LESSONS_QUEENS_FIGURE_H
#define LESSONS_QUEENS_FIGURE_H

#include "backtrack/figure.h"

/* Whether the pictures mark the square as attacked. */
bool shows_attack(const Situation *now, Choice square);

extern const Illustrator queens_illustrator;

#endif
