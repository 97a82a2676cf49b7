/* A game that is given as its tree. A position is a NodeId. */
#ifndef LESSONS_MINIMAX_TREE_GAME_H
#define LESSONS_MINIMAX_TREE_GAME_H

#include "search/lesson.h"

typedef enum { ORDER_LEFT, ORDER_RIGHT, ORDER_BEST } Order;

typedef struct {
    GameTree tree;
    Side first;
    Order order;
    const NodeId *tried; /* like the tree's own ids, but each family in the order it is tried */
} TreeGame;

extern const Rules tree_rules;
extern const GameWords tree_words;
extern const Exercise tree_exercise;
extern const struct Illustrator tree_illustrator;

/* For TreeGame.tried. */
const NodeId *tree_order(const TreeGame *game, Order order, Arena *arena);

/* Every node's true value. */
const Score *tree_values(const TreeGame *game, Arena *arena);

static inline Side tree_side(const TreeGame *game, int depth)
{
    return depth % 2 == 0 ? game->first : side_rival(game->first);
}

static inline const GameNode *tree_node(const TreeGame *game, const void *position)
{
    return &game->tree.nodes[*(const NodeId *)position];
}

static inline const TreeGame *tree_game(const Moment *moment)
{
    return ((const SearchInput *)moment->input)->game;
}

#endif
