/* The order in which children are tried. The best order needs the answers before the search. */
#include "lessons/minimax/tree_game.h"

#include <stdlib.h>

const Score *tree_values(const TreeGame *game, Arena *arena)
{
    /* Children have higher ids than their parents, so one backward pass does it. */
    Score *values = NEW(arena, Score, game->tree.count);
    for (NodeId id = (NodeId)game->tree.count; id-- > 0;) {
        const GameNode *node = &game->tree.nodes[id];
        const bool is_max = tree_side(game, node->depth) == SIDE_MAX;
        values[id] = node->children == 0 ? tree_score(game, node) : values[node->first_child];
        for (NodeId child = node->first_child; child < node->first_child + node->children; child++)
            values[id] = (is_max ? max_int64 : min_int64)(values[id], values[child]);
    }
    return values;
}

typedef struct {
    NodeId id;
    Score rank; /* among its brothers; the lowest is tried first */
} Ranked;

static int compare_ranks(const void *left, const void *right)
{
    const Ranked *a = left;
    const Ranked *b = right;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    return (a->id > b->id) - (a->id < b->id);
}

static void sort_best_first(const TreeGame *game, NodeId *tried)
{
    Arena scratch = {0};
    const GameTree *tree = &game->tree;
    const Score *values = tree_values(game, &scratch);
    Ranked *ranked = NEW(&scratch, Ranked, tree->count);
    for (NodeId id = 1; id < tree->count; id++)
        ranked[id] = (Ranked){
            id, tree_side(game, tree->nodes[id].depth - 1) == SIDE_MIN ? values[id] : -values[id]};
    for (const GameNode *node = tree->nodes; node < tree->nodes + tree->count; node++)
        if (node->children > 1)
            qsort(ranked + node->first_child, node->children, sizeof *ranked, compare_ranks);
    for (NodeId id = 1; id < tree->count; id++)
        tried[id] = ranked[id].id;
    arena_free(&scratch);
}

const NodeId *tree_order(const TreeGame *game, Order order, Arena *arena)
{
    const GameTree *tree = &game->tree;
    NodeId *tried = NEW(arena, NodeId, tree->count);
    for (const GameNode *node = tree->nodes; node < tree->nodes + tree->count; node++)
        for (uint32_t i = 0; i < node->children; i++)
            tried[node->first_child + i] =
                node->first_child + (order == ORDER_RIGHT ? node->children - 1 - i : i);
    if (order == ORDER_BEST)
        sort_best_first(game, tried);
    return tried;
}
