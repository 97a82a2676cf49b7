/* The tree of a backtracking search, and the marks that every picture of it uses. */
#ifndef BACKTRACK_FIGURE_H
#define BACKTRACK_FIGURE_H

#include "backtrack/state.h"
#include "figure/figure.h"

Ink choice_ink(const Situation *now, Choice choice, Fate fate);
/* The edge that leads to it. */
Pen choice_edge(const Situation *now, Choice choice, Fate fate);

/* The whole tree of a small puzzle. Each node has its place, and appears when it is tried. */
typedef struct {
    const Situation *now;
    const Assignment *last; /* where the search ends; empty if it never stops */
    bool shows_conflicts;
} Growth;

/* For Tree.describe, with a Growth as the context. */
void growth_describe(const void *context, Route route, TreeNode *look);

/* For `arrange`: Growth.last, or NULL if the tree is too large to be drawn whole. */
const void *backtrack_arrange(const void *puzzle, Arena *arena);

/* The whole tree, or without a layout the last levels of the path. */
Part backtrack_tree_part(const Situation *now, const void *layout, const Figure *figure);

#endif
