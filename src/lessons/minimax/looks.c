/* How a node looks on paper, in a step and on a sheet. */
#include "lessons/minimax/tree_game.h"

#include "search/figure.h"
#include "search/marks.h"

/* The leaves are given, so they show their values before they are read. */
void tree_dress(const Moment *moment, const SearchNode *node, const Figure *figure, TreeNode *look)
{
    (void)figure;
    const TreeGame *game = tree_game(moment);
    look->edge_label = tree_edge_label(game, node->subject);
    if (node->moves == 0) {
        look->label =
            score_label(moment->input, tree_score(game, tree_node(game, &node->position)));
        return;
    }
    look->form = node->is_chance ? FORM_CIRCLE : node->side == SIDE_MAX ? FORM_UP : FORM_DOWN;
    look->side = mover_role(node);
}
