/* Chooses the nodes of a Tree to show and gives each its column. Private to the tree widget. */
#ifndef UI_WIDGETS_TREE_LAYOUT_H
#define UI_WIDGETS_TREE_LAYOUT_H

#include "ui/widgets/tree_description.h"

typedef struct Placed {
    TreeNode look; /* its `width` is filled in */
    Route route;
    int x; /* of its middle */
    struct Placed *children;
    int first, shown; /* which of its children those are */
} Placed;

typedef struct {
    Placed *root;
    bool is_whole; /* nothing had to be folded or left out sideways */
} TreeLayout;

/* `border` is added to the width of every node. No tier is hung from below the first `levels`. */
TreeLayout tree_lay_out(Area area, const Tree *tree, int border, int levels);

#endif
