/* The order in which children are tried. The best order needs the answers before the search. */
#include "lessons/minimax/state.h"

#include <stdlib.h>

const Score *minimax_values(const MinimaxInput *input, Arena *arena)
{
    /* Children have higher ids than their parents, so one backward pass does it. */
    Score *values = NEW(arena, Score, input->tree.count);
    for (NodeId id = (NodeId)input->tree.count; id-- > 0;) {
        const GameNode *node = &input->tree.nodes[id];
        const bool is_max = minimax_is_max(input, id);
        values[id] = node->children == 0 ? node->value : values[node->first_child];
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

static void sort_best_first(const MinimaxInput *input, NodeId *tried)
{
    Arena scratch = {0};
    const GameTree *tree = &input->tree;
    const Score *values = minimax_values(input, &scratch);
    Ranked *ranked = NEW(&scratch, Ranked, tree->count);
    for (NodeId id = 1; id < tree->count; id++)
        ranked[id] = (Ranked){id, minimax_is_max(input, id) ? values[id] : -values[id]};
    for (const GameNode *node = tree->nodes; node < tree->nodes + tree->count; node++)
        if (node->children > 1)
            qsort(ranked + node->first_child, node->children, sizeof *ranked, compare_ranks);
    for (NodeId id = 1; id < tree->count; id++)
        tried[id] = ranked[id].id;
    arena_free(&scratch);
}

const NodeId *minimax_order(const MinimaxInput *input, Arena *arena)
{
    const GameTree *tree = &input->tree;
    NodeId *tried = NEW(arena, NodeId, tree->count);
    for (const GameNode *node = tree->nodes; node < tree->nodes + tree->count; node++)
        for (uint32_t i = 0; i < node->children; i++)
            tried[node->first_child + i] =
                node->first_child + (input->order == ORDER_RIGHT ? node->children - 1 - i : i);
    if (input->order == ORDER_BEST)
        sort_best_first(input, tried);
    return tried;
}
