/* A tree of any size, described a node at a time: whoever draws it asks for those that it shows. */
#ifndef FIGURE_TREE_H
#define FIGURE_TREE_H

#include "figure/board.h"

/* The way from the root to a node: which child to take at each level, from 0. */
typedef struct {
    const int *turns;
    int depth;
} Route;

/* Whether the route is a start of the path, or all of it. */
bool route_is_on(Route route, Route path);

typedef enum { FORM_BOX, FORM_CIRCLE, FORM_UP, FORM_DOWN, FORM_BARE } NodeForm;

/* A named value beside a node, such as α. While it is empty it keeps its room. */
typedef struct {
    const char *name;
    Label value;
    Ink ink;
} NodeField;

typedef struct {
    int children;
    int width;   /* the most columns that its label ever takes, if not the tree's `node.width` */
    Label label; /* a painted node has it above, on its edge */
    Ink ink;
    bool is_hidden; /* it and its subtree keep their room, but are not drawn yet */

    /* The edge from its parent. */
    Pen edge;
    Label edge_label;
    bool is_crossed_out;

    /* In a terminal. */
    Label note; /* beside or above the node, where there is room */
    Ink note_ink;

    /* On paper. */
    NodeForm form;
    Role side;                 /* optional: whose node it is, which tints it */
    const BoardPicture *board; /* optional: in place of the form and the label */
    const char *name;          /* optional: under a leaf, or to the left of any other node */
    const NodeField *fields;
    int field_count;
} TreeNode;

typedef struct {
    const void *context;
    /* `node` comes zeroed. Its shape (children, width) should not change from step to step. */
    void (*describe)(const void *context, Route route, TreeNode *node);
    /* Optional: a name in the left margin; a terminal has three columns, and paper some lines. */
    Label (*name_level)(const void *context, int depth, Ink *with);

    Size node;       /* in cells; unless it is painted, the height is 1 */
    int field_width; /* the most columns that a field's value ever takes */
    int levels;      /* of the whole tree; a lone root has 1 */
    Route path;      /* stays unfolded; it may go on below the focus */
    int focus_depth;
    int most_levels; /* optional, on paper: how many are drawn, down to the focus */
    bool is_ladder;  /* for searches that know only the path and its siblings */
    const struct TreePainting *painting; /* optional; see ui/widgets/tree.h */
} Tree;

#endif
