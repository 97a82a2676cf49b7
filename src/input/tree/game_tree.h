/* A tree of any shape with numbers at its leaves. */
#ifndef INPUT_TREE_GAME_TREE_H
#define INPUT_TREE_GAME_TREE_H

#include "input/decimal.h"

enum { GAME_TREE_MAX_DEPTH = 64, GAME_TREE_MAX_LEAVES = 1000000, GAME_TREE_MAX_NODES = 4000000 };
#define GAME_TREE_MAX_VALUE INT64_C(1000000000000000)

/* A leaf that was written inf; its negative is -inf. */
#define GAME_TREE_INFINITE INT64_MAX

/* An index into `nodes`; the root is 0. Brothers lie side by side. */
typedef uint32_t NodeId;

typedef struct {
    int64_t value; /* of a leaf */
    NodeId parent, first_child;
    uint32_t children;
    uint32_t first_leaf, leaves; /* the leaves below it, counted from the left */
    int depth;
} GameNode;

/* Who moves first, if the text says so. */
typedef enum { TREE_ROOT_UNSAID, TREE_ROOT_MAX, TREE_ROOT_MIN } TreeRoot;

typedef struct {
    const GameNode *nodes;
    size_t count;
    int depth;
    int places;               /* values are in units of 10^-places */
    const char *const *names; /* by node, each perhaps NULL; NULL if no node has a name */
    TreeRoot root;
    const Fraction *weights; /* by node, 0/0 where none is written; NULL if no node has one */
} GameTree;

/* From [[3, 12], [2, 4]], A[B[3, 12], C[x:2, y:4]] and the other forms of algostep-scenario(5). */
bool game_tree_read(const char *text, Poll poll, Arena *arena, GameTree *tree, Error *error);

/* The same, where a child may be written 0.9*CHILD or 1/6*CHILD. */
bool game_tree_read_weighted(const char *text, Poll poll, Arena *arena, GameTree *tree,
                             Error *error);

bool game_tree_read_leaves(Span list, Poll poll, Arena *arena, Numbers *leaves, Error *error);

/* The tree in which every inner node has `branching` children. */
bool game_tree_complete(size_t branching, Numbers leaves, Arena *arena, GameTree *tree,
                        Error *error);

/* Names the unnamed nodes A, B, C and so on, level by level from the left. */
void game_tree_add_letters(GameTree *tree, bool with_leaves, Arena *arena);

/* The subtree under `top`, in brackets. */
void game_tree_write(const GameTree *tree, NodeId top, Text *text);

#endif
