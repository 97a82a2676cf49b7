/* The pursuit on paper: the figure of a step, and the sheet. */
#ifndef LESSONS_PURSUIT_FIGURE_H
#define LESSONS_PURSUIT_FIGURE_H

#include "lessons/pursuit/picture/shown_step.h"

void pursuit_depict(const Moment *moment, const void *layout, Figure *figure);
extern const Symbol pursuit_legend[];
bool pursuit_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error);

void pursuit_ask_on_screen(const Moment *end, Sheet *sheet);

/* Who may stay put, as a sentence. */
const char *pursuit_stay_rule(const Pursuit *game);

/* The slice of one player's table, with its caption and the names of its axes. */
Part pursuit_table_part(const ShownStep *shown, int mover, const Figure *figure);

#endif
