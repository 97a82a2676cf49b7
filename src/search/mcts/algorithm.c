/*
 * Monte Carlo tree search judges a move by random games. It spends them
 * where they have gone well so far, and sometimes where it knows little.
 */
#include "search/mcts/mcts.h"

/* UCT: the mean result, plus c * sqrt(ln N / n) with c = sqrt 2. */
static Sample *most_promising(Sample *node)
{
    Sample *best = node->children;
    for (int move = 1; move < node->moves; move++)
        if (promise(&node->children[move]) > promise(best))
            best = &node->children[move];
    return best;
}

void sample(Sampler *search, Sample *root, int playouts)
{
    show_opening(search, root);
    for (int game = 1; game <= playouts; game++) {
        Sample *node = root;
        while (node->moves > 0 && node->tried == node->moves) {
            node = most_promising(node);
            show_select(search, node);
        }
        if (node->moves > 0) {
            node = add_next_child(search, node);
            show_expand(search, node);
        }
        const Winner winner = play_out(search, node);
        show_simulate(search, node);
        for (Sample *up = node; up; up = up->parent) {
            up->visits++;
            up->half_wins += winner == up->mover ? 2 : winner == NOBODY;
        }
        show_back_up(search, node);
    }
    show_choice(search, root);
}
