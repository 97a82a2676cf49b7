/* Addition on paper. */
#ifndef LESSONS_ADDITION_FIGURE_H
#define LESSONS_ADDITION_FIGURE_H

#include "figure/figure.h"

bool addition_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error);
extern const Illustrator addition_illustrator;

#endif
