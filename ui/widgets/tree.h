/*
 * Draws a tree of any size without building it: the widget asks for the nodes that it can show.
 * A tree that is too wide is drawn in tiers. Each tier is as many whole levels as fit, and the
 * next hangs from the node on the path, using the full width again. The other subtrees are folded.
 */
#ifndef UI_WIDGETS_TREE_H
#define UI_WIDGETS_TREE_H

#include "base/text.h"
#include "ui/canvas/lines.h"

/* A tree as a view describes it, a node at a time; and which nodes are shown, in which columns. */
/* The way from the root to a node: which child to take at each level, from 0. */
typedef struct {
    const int *turns;
    int depth;
} Route;

typedef struct {
    int children;
    int width;   /* the widest that its label ever gets, if not the tree's `node.width` */
    Label label; /* a painted node has it above, on its edge */
    Ink ink;
    Label note; /* beside or above the node, where there is room */
    Ink note_ink;
    bool is_hidden; /* it and its subtree keep their room, but are not drawn yet */

    /* The edge from its parent. */
    Pen edge;
    Label edge_label;
    bool is_crossed_out;
} TreeNode;

typedef struct {
    const void *context;
    /* `node` comes zeroed. Its shape (children, width) should not change from step to step. */
    void (*describe)(const void *context, Route route, TreeNode *node);
    /* Optional: draws a node that is more than a label into an area of the node's size. */
    void (*paint)(const void *context, Route route, Area area);
    /* Optional: a name of up to three columns in the left margin. */
    Label (*name_level)(const void *context, int depth, Ink *with);
    /* Optional, in its place: draws a level's part of a margin that is `margin` columns wide. */
    void (*paint_margin)(const void *context, int depth, Area area);
    int margin;

    Size node;  /* without `paint`, the height is 1, and labels get boxes when there is room */
    int levels; /* of the whole tree; a lone root has 1 */
    Route path; /* stays unfolded; it may go on below the focus */
    int focus_depth;
    bool is_ladder; /* one level a tier: for searches that know only the path and its siblings */
} Tree;

/* Whether the route is a start of the path, or all of it. */
bool route_is_on(Route route, Route path);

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

/* `border` is added to the width of every node. No tier is hung from below the first `levels`. */
TreeLayout tree_lay_out(Area area, const Tree *tree, int border, int levels);

void tree_draw(Area area, const Tree *tree);

/* Whether it would be drawn with nothing folded or scrolled away; a view tries its sizes so. */
bool tree_fits(Area area, const Tree *tree);

/* For a tree that fits: the column of each leaf, from the left, in the canvas's scratch memory. */
const int *tree_leaf_columns(Area area, const Tree *tree);

#endif
