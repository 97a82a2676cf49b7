/* The tree of a backtracking search, and the marks that every picture of it uses. */
#ifndef BACKTRACK_FIGURE_H
#define BACKTRACK_FIGURE_H

#include "backtrack/words.h"
#include "figure/figure.h"

Ink choice_ink(const Situation *now, Choice choice, Fate fate);
/* The edge that leads to it. */
Pen choice_edge(const Situation *now, Choice choice, Fate fate);

/* Where many choices stand side by side, only those that the step is about stay solid. */
static inline Ink calmed(Ink with)
{
    with.is_solid &= with.role == ROLE_FOCUS || with.role == ROLE_SOURCE || with.role == ROLE_BAD;
    return with;
}

/* Of a variable's name, where it heads a level or a column. */
Ink heading_ink(const Situation *now, int variable);

/* For a picture with one place for each variable: its value, or what is being tried there. */
typedef struct {
    Label text; /* empty if it is open, and not at work */
    Ink ink;
} VariableLook;

VariableLook variable_look(const Situation *now, int variable);

/* The whole tree of a small puzzle. Each node has its place, and appears when it is tried. */
typedef struct {
    const Situation *now;
    const Assignment *last; /* where the search ends; empty if it never stops */
    bool shows_conflicts;
} Growth;

/* The variable that heads a depth of the tree; none for the root. */
int growth_variable(const Growth *growth, int depth);

/* For Tree.describe, with a Growth as the context. */
void growth_describe(const void *context, Route route, TreeNode *look);

/* For `arrange`: Growth.last, or NULL if the tree is too large to be drawn whole. */
const void *backtrack_arrange(const void *input, Arena *arena);

/* The whole tree, or without a layout the last levels of the path. */
Part backtrack_tree_part(const Situation *now, const void *layout, const Figure *figure);

#endif
