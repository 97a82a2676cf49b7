/* A strategy's tree of questions, with the path taken and those that break a limit on noes. */
#ifndef UI_VIEWS_GUESSING_QUESTION_TREE_H
#define UI_VIEWS_GUESSING_QUESTION_TREE_H

#include "lessons/guessing/state.h"
#include "ui/canvas/canvas.h"

/* In a match, it draws the tree of the questions really asked. */
void question_tree_draw(Area area, const Moment *moment);

#endif
