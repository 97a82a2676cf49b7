#include "search/negamax/shown.h"

#include <string.h>

#include "search/marks.h"

enum { USUAL_DIGITS = 3 };

/* The node with its value as `side` has it, who then looks like MAX. */
static SearchNode seen_by(Side side, SearchNode node)
{
    static const Bound turned[] = {
        [BOUND_AT_LEAST] = BOUND_AT_MOST, [BOUND_AT_MOST] = BOUND_AT_LEAST};
    node.found.value = own_value(side, node.found.value);
    node.found.bound = side == SIDE_MAX ? node.found.bound : turned[node.found.bound];
    node.side = SIDE_MAX;
    return node;
}

Label negamax_value(const SearchInput *input, const SearchNode *node)
{
    if (node->moves == 0 && negamax_is_given(input))
        return score_label(
            input, own_value(node->side, input->rules->score(input->game, &node->position)));
    const SearchNode own = seen_by(node->side, *node);
    return search_value_label(input, &own);
}

Label negamax_negated(const SearchInput *input, const SearchNode *node)
{
    const SearchNode heard = seen_by(side_rival(node->side), *node);
    return search_value_label(input, &heard);
}

Label negamax_edge(const SearchInput *input, const SearchNode *node)
{
    return node->progress == NODE_FINISHED && !node->call
               ? label("↑%s", negamax_negated(input, node).text)
               : (Label){""};
}

Label negamax_alpha(const SearchInput *input, const Call *call)
{
    return score_label(input, own_alpha(call->side, call->alpha, call->beta));
}

Label negamax_beta(const SearchInput *input, const Call *call)
{
    return score_label(input, own_beta(call->side, call->alpha, call->beta));
}

enum { LONGEST_LEVEL_NAME = 4 }; /* what a tree's margin holds */

Label negamax_level_name(const Moment *moment, int depth, Ink *with)
{
    const SearchInput *input = moment->input;
    const Side first = search_root(moment).side;
    const Side side = depth % 2 == 0 ? first : side_rival(first);
    const int longest = max_int(text_columns(player_name(input, SIDE_MAX)),
                                text_columns(player_name(input, SIDE_MIN)));
    *with = ink(side_role(side));
    return label("%s", longest <= LONGEST_LEVEL_NAME ? player_name(input, side) : side_name(side));
}

static int digits_below(const SearchInput *input, const void *position)
{
    const Rules *rules = input->rules;
    const int moves = rules->count_moves(input->game, position);
    if (moves == 0)
        return text_columns(score_label(input, -imaxabs(rules->score(input->game, position))).text);
    int digits = 0;
    for (int move = 0; move < moves; move++) {
        AnyPosition next;
        rules->play(input->game, position, move, &next);
        digits = max_int(digits, digits_below(input, &next));
    }
    return digits;
}

const void *negamax_digits(const void *input, Arena *arena)
{
    const SearchInput *search = input;
    int *digits = NEW(arena, int, 1);
    *digits = negamax_is_given(search) ? digits_below(search, search->start) : USUAL_DIGITS;
    return digits;
}
