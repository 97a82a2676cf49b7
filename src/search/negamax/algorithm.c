/*
 * Negamax. Every value is from the side of the player to move, so what one
 * player gains the other loses: a child's value changes its sign, and the
 * window is turned round for it. One function then serves both players.
 */
#include "search/negamax/negamax.h"

static Score negamax(Search *search, Node node, Score alpha, Score beta)
{
    if (is_leaf(node))
        return show_own_leaf(search, score_for_mover(node));
    Score v = -INFINITE;
    show_own_enter(search, v, alpha, beta);
    for (int move = 0; move < node.moves; move++) {
        if (must_cut(search, alpha, beta))
            return show_own_cut(search, v);
        const Node next = child(search, node, move);
        const Score c = -negamax(search, next, -beta, -alpha);
        v = max(v, c);
        alpha = max(alpha, v);
        show_own_update(search, v, alpha, beta);
    }
    return show_own_return(search, v);
}

void run_negamax(Search *search, Node root)
{
    show_start(search);
    negamax(search, root, -INFINITE, INFINITE);
    show_done(search);
}
