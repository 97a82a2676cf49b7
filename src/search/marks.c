#include "search/marks.h"

Pen search_edge(const SearchNode *node, Role usual)
{
    if (node->is_best_play)
        return pen(STROKE_HEAVY, ROLE_GOOD);
    if (node->call)
        return pen(STROKE_HEAVY, ROLE_FOCUS);
    if (node->progress == NODE_PRUNED)
        return pen(STROKE_DASHED, ROLE_PRUNED);
    return pen(STROKE_LIGHT, usual);
}

Ink search_ink(const Moment *moment, const SearchNode *node, Subject source)
{
    Ink with = ink(node->moves == 0 ? ROLE_STRONG : mover_role(node));
    if (node->subject == moment->subject)
        with = solid(ROLE_FOCUS);
    else if (node->is_best_play)
        with = solid(ROLE_GOOD);
    else if (node->subject == source)
        with = solid(ROLE_SOURCE);
    else if (node->progress == NODE_PRUNED)
        with = ink(ROLE_PRUNED);
    else if (node->progress == NODE_UNSEEN || node->progress == NODE_FORGOTTEN)
        with = ink(ROLE_PLAIN);
    return about(with, node->subject);
}

Label search_level_name(const Moment *moment, int depth, Ink *with)
{
    const Side first = search_root(moment).side;
    const SearchInput *input = moment->input;
    const Side side = input->rules->side_at ? input->rules->side_at(input->game, depth)
                      : depth % 2 == 0      ? first
                                            : side_rival(first);
    const bool is_chance = input->rules->chance_at && input->rules->chance_at(input->game, depth);
    *with = ink(is_chance ? ROLE_CHANCE : side_role(side));
    return label("%s", depth == search_height(moment->input) ? ""
                       : is_chance                           ? "AVG"
                                                             : side_name(side));
}

Line search_line_ahead(const Moment *moment)
{
    Line line = search_path(moment);
    for (SearchNode node = search_current(moment); node.moves > 0; line.length++) {
        const int last = max_int(0, node.found.weighed - 1);
        line.moves[line.length] = node.is_best_play
                                      ? node.found.best
                                      : search_move_to_try(moment->input, &node.position, last);
        node = search_child(moment, &node, line.moves[line.length]);
    }
    return line;
}
