/*
 * Minimax. A node is worth the highest value among its moves where MAX is
 * to move, and the lowest where MIN is. Every leaf is read.
 */
#include "search/recorder.h"

static Score minimax(Search *search, Node node)
{
    if (is_leaf(node))
        return show_leaf(search, node.score);
    Score v = is_max(node) ? -INFINITE : INFINITE;
    show_node(search, v);
    for (int move = 0; move < node.moves; move++) {
        const Node next = child(search, node, move);
        const Score c = minimax(search, next);
        if (is_max(node))
            v = max(v, c);
        else
            v = min(v, c);
        show_best(search, v);
    }
    return show_return(search, v);
}

void run_minimax(Search *search, Node root)
{
    show_start(search);
    minimax(search, root);
    show_done(search);
}
