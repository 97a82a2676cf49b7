/*
 * Expectimax. Where chance moves, a node is worth the mean of its
 * children, each weighed by its probability. Every child counts, so none
 * is pruned.
 */
#include "search/expectimax/expectimax.h"

static Score expectimax(Search *search, Node node)
{
    if (is_leaf(node))
        return show_leaf(search, node.score);
    const bool is_chance = chance_moves(search, node);
    Score v = is_chance ? 0 : is_max(node) ? -INFINITE : INFINITE;
    show_node(search, v);
    for (int move = 0; move < node.moves; move++) {
        const Score c = expectimax(search, child(search, node, move));
        if (is_chance)
            v += times(probability(search, node, move), c);
        else if (is_max(node))
            v = higher(v, c);
        else
            v = lower(v, c);
        show_best(search, v);
    }
    return show_return(search, v);
}

void run_expectimax(Search *search, Node root)
{
    show_start(search);
    expectimax(search, root);
    show_done(search);
}
