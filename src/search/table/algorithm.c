/*
 * Alpha-beta with a table. Other orders of the same moves lead to the same
 * position, so its value is kept. A value outside the window was only a
 * bound, and serves again only where that bound is enough.
 */
#include "search/table/table.h"

static Score recall(Search *search, Node node, Score alpha, Score beta)
{
    const Entry known = look_up(search, node);
    if (settles(known, alpha, beta))
        return show_hit(search, known);
    if (is_leaf(node)) {
        store(search, node, node.score, BOUND_EXACT);
        return show_leaf(search, node.score);
    }
    Score v = is_max(node) ? -INFINITE : INFINITE;
    Score a = alpha;
    Score b = beta;
    show_enter(search, v, a, b);
    int move = 0;
    for (; move < node.moves && a < b; move++) {
        const Node next = child(search, node, move);
        const Score c = recall(search, next, a, b);
        v = is_max(node) ? max(v, c) : min(v, c);
        if (prunes(search) && is_max(node))
            a = max(a, v);
        else if (prunes(search))
            b = min(b, v);
        show_update(search, v, a, b);
    }
    store(search, node, v, bound_in(v, alpha, beta));
    if (move < node.moves)
        return show_cut(search, v);
    return show_return(search, v);
}

void run_with_table(Search *search, Node root)
{
    show_start(search);
    recall(search, root, -INFINITE, INFINITE);
    show_done(search);
}
