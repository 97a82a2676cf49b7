/* How every picture of a game search marks its tree. */
#ifndef SEARCH_MARKS_H
#define SEARCH_MARKS_H

#include "figure/ink.h"
#include "search/state.h"

static inline Role side_role(Side side)
{
    return side == SIDE_MAX ? ROLE_FIRST : ROLE_SECOND;
}

#define ROLE_CHANCE ROLE_PENDING

static inline Role mover_role(const SearchNode *node)
{
    return node->is_chance ? ROLE_CHANCE : side_role(node->side);
}

/* The edge that leads to the node; `usual` is the role of one that is nothing special. */
Pen search_edge(const SearchNode *node, Role usual);

/* Of a node that is drawn as a label. `source` is search_source(). */
Ink search_ink(const Moment *moment, const SearchNode *node, Subject source);

/* For the margin: who moves at a level, unless it holds only leaves. */
Label search_level_name(const Moment *moment, int depth, Ink *with);

/* Through the current node, and on to a leaf by the children that were or will be tried next. */
Line search_line_ahead(const Moment *moment);

#endif
