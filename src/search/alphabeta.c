/*
 * Alpha-beta. On the way to this node, MAX can already make sure of alpha
 * and MIN of beta. Once they meet, one of the two has no reason to come
 * here, and the other moves are skipped. (If strict, they must cross.)
 */
#include "search/recorder.h"

static Score alphabeta(Search *search, Node node, Score alpha, Score beta)
{
    if (is_leaf(node))
        return show_leaf(search, node.score);
    Score v = is_max(node) ? -INFINITE : INFINITE;
    show_enter(search, v, alpha, beta);
    for (int move = 0; move < node.moves; move++) {
        if (search->is_strict ? alpha > beta : alpha >= beta)
            return show_cut(search, v);
        const Node next = child(search, node, move);
        const Score c = alphabeta(search, next, alpha, beta);
        if (is_max(node)) {
            v = max(v, c);
            alpha = max(alpha, v);
        } else {
            v = min(v, c);
            beta = min(beta, v);
        }
        show_update(search, v, alpha, beta);
    }
    return show_return(search, v);
}

void run_alphabeta(Search *search, Node root)
{
    show_start(search);
    alphabeta(search, root, -INFINITE, INFINITE);
    show_done(search);
}
