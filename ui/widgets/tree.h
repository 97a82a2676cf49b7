/*
 * Draws a tree of any size without building it: the widget asks for the nodes that it can show.
 * A tree that is too wide is drawn in tiers. Each tier is as many whole levels as fit, and the
 * next hangs from the node on the path, using the full width again. The other subtrees are folded.
 */
#ifndef UI_WIDGETS_TREE_H
#define UI_WIDGETS_TREE_H

#include "figure/tree.h"
#include "ui/canvas/lines.h"

/* What a view may add to a Tree that only a terminal needs. */
typedef struct TreePainting {
    /* Optional: draws a node that is more than a label into an area of the node's size. */
    void (*paint)(const void *context, Route route, Area area);
    /* Optional, in place of the names of the levels: draws a level's part of the margin. */
    void (*paint_margin)(const void *context, int depth, Area area);
    int margin; /* its columns */
} TreePainting;

/* The rest is private to the tree widget. */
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

typedef enum { NODES_BARE, NODES_IN_TIGHT_BOXES, NODES_IN_BOXES, NODES_LARGE } NodeScale;

/* No tier is hung from below the first `levels`. */
TreeLayout tree_lay_out(Area area, const Tree *tree, NodeScale scale, int levels);

void tree_draw(Area area, const Tree *tree);

/* Whether it would be drawn with nothing folded or scrolled away; a view tries its sizes so. */
bool tree_fits(Area area, const Tree *tree);

/* For a tree that fits: the column of each leaf, from the left, in the canvas's scratch memory. */
const int *tree_leaf_columns(Area area, const Tree *tree);

#endif
