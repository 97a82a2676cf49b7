/* A tree of any shape with numbers at its leaves. */
#ifndef INPUT_GAME_TREE_H
#define INPUT_GAME_TREE_H

#include "input/list.h"

enum { GAME_TREE_MAX_DEPTH = 64, GAME_TREE_MAX_LEAVES = 1000000, GAME_TREE_MAX_NODES = 4000000 };
#define GAME_TREE_MAX_VALUE INT64_C(1000000000000000)

/* An index into `nodes`; the root is 0. Brothers lie side by side. */
typedef uint32_t NodeId;

typedef struct {
    int64_t value; /* of a leaf */
    NodeId parent, first_child;
    uint32_t children;
    uint32_t first_leaf, leaves; /* the leaves below it, counted from the left */
    int depth;
} GameNode;

typedef struct {
    const GameNode *nodes;
    size_t count;
    int depth;
} GameTree;

/* From brackets: [[3, 12], [2, 4]] or ((3 12) (2 4)). The outermost pair may be left out. */
bool game_tree_read(const char *text, Poll poll, Arena *arena, GameTree *tree, Error *error);

/* The tree in which every inner node has `branching` children. */
bool game_tree_complete(size_t branching, Numbers leaves, Arena *arena, GameTree *tree,
                        Error *error);

/* The subtree under `top`, in brackets. */
void game_tree_write(const GameTree *tree, NodeId top, Text *text);

#endif
