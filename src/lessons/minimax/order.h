/* The order in which children are tried. The best order needs the answers before the search. */
#ifndef LESSONS_MINIMAX_ORDER_H
#define LESSONS_MINIMAX_ORDER_H

#include "lessons/minimax/rules.h"

typedef enum { ORDER_LEFT, ORDER_RIGHT, ORDER_BEST } Order;

/* For TreeGame.tried. */
const NodeId *tree_order(const TreeGame *game, Order order, Arena *arena);

/* Every node's true value. */
const Score *tree_values(const TreeGame *game, Arena *arena);

#endif
