/* The room that a tree's values take, so that nothing in a picture moves as they come. */
#include "lessons/minimax/tree_game.h"

#include <string.h>

#include "search/expectimax/expectimax.h"

static void widen(uint8_t *width, const SearchInput *input, Score value)
{
    const bool is_whole = input->places == 0 && value != INFINITE && value != -INFINITE;
    /* ∞ has as many bytes as inf has letters. */
    *width = (uint8_t)max_int(*width, is_whole ? number_width(value)
                                               : (int)strlen(score_label(input, value).text));
}

/* A sum on its way may be longer than any leaf. Returns the value of the node. */
static Score widen_for_sums(const SearchInput *input, NodeId id, uint8_t *widths)
{
    const TreeGame *game = input->game;
    const GameNode *node = &game->tree.nodes[id];
    const Mover mover = tree_mover(game, node->depth);
    Score v = tree_score(game, node);
    for (NodeId child = node->first_child; child < node->first_child + node->children; child++) {
        const Score c = widen_for_sums(input, child, widths);
        if (mover == MOVER_CHANCE)
            v += times(tree_probability(game, child), c);
        else
            v = child == node->first_child ? c : (mover == MOVER_MAX ? higher : lower)(v, c);
        widen(&widths[id], input, v);
    }
    return v;
}

const uint8_t *tree_widths(const SearchInput *input, Arena *arena)
{
    const TreeGame *game = input->game;
    uint8_t *widths = NEW(arena, uint8_t, game->tree.count);
    if (levels_have(&game->levels, MOVER_CHANCE))
        widen_for_sums(input, 0, widths);
    for (size_t id = game->tree.count; id-- > 0;) {
        const GameNode *node = &game->tree.nodes[id];
        if (node->children == 0)
            widen(&widths[id], input, tree_score(game, node));
        widths[node->parent] = (uint8_t)max_int(widths[node->parent], widths[id]);
    }
    return widths;
}
