/*
 * The picture of a guessing game that the user plays: the tree of the questions really asked, whose
 * leaves are what each answer left, and under it the bar of the numbers still possible.
 */
#ifndef UI_VIEWS_GUESSING_ASKED_TREE_H
#define UI_VIEWS_GUESSING_ASKED_TREE_H

#include "lessons/guessing/state.h"
#include "ui/canvas/canvas.h"

void asked_tree_draw(Area area, const Moment *moment);

#endif
