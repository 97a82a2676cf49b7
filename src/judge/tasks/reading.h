/* What the leaves that a program has read prove about a tree, in whatever order it read them. */
#ifndef JUDGE_TASKS_READING_H
#define JUDGE_TASKS_READING_H

#include "lessons/minimax/tree_game.h"

typedef struct {
    Score low, high;    /* its value lies between these */
    uint32_t unbounded; /* the children that might still be ideal for its mover */
    bool is_known;      /* the program has been told its number */
    bool is_visited;    /* it has asked for its children, or for its value */
    bool is_read, is_needless;
} NodeReading;

typedef struct {
    const SearchInput *input;
    const TreeGame *game;
    NodeReading *nodes;
    int64_t read, needless; /* leaves */

    /* For the picture of the latest call. */
    NodeId focus;
    NodeId causes[2]; /* by Side: the nodes that make the focus needless; or 0 */
    bool is_missed;   /* the focus should have been read */
} TreeReading;

TreeReading *reading_new(const SearchInput *input, Arena *arena);
void reading_add_leaf(TreeReading *reading, NodeId leaf);

/* What each side is sure of on the way to a node, and the earlier move that gives it that. */
typedef struct {
    Score bounds[2]; /* α and β */
    NodeId moves[2]; /* or 0 */
} ReadWindow;

ReadWindow reading_window(const TreeReading *reading, NodeId node);

/* While the root's value is not proved: an unread leaf that may still change it. */
NodeId reading_missed_leaf(const TreeReading *reading);

/* "3", "≥3", "≤5" or "3…5"; nothing while nothing is known. */
Label reading_label(const TreeReading *reading, NodeId node);

#endif
