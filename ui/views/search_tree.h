/* How every picture of a game search marks its tree. */
#ifndef UI_VIEWS_SEARCH_TREE_H
#define UI_VIEWS_SEARCH_TREE_H

#include "search/state.h"
#include "ui/widgets/tree.h"

static inline Role side_role(Side side)
{
    return side == SIDE_MAX ? ROLE_FIRST : ROLE_SECOND;
}

/* The edge that leads to the node; `usual` is the role of one that is nothing special. */
Pen search_edge(const SearchNode *node, Role usual);

/* Of a node that is drawn as a label. `source` is search_source(). */
Ink search_ink(const Moment *moment, const SearchNode *node, Subject source);

/* For the margin: who moves at a level, unless it holds only leaves. */
Label search_level_name(const Moment *moment, int depth, Ink *with);

#endif
