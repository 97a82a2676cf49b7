/* The counts, results and cost of a search in a given tree. */
#include "lessons/minimax/tree_game.h"

#include "base/language.h"

/* The leaves below the moves that are settled, less those that were read. */
static int64_t count_pruned(const Moment *moment)
{
    const TreeGame *game = tree_game(moment);
    const SearchState *state = moment->frame;
    int64_t settled = 0;
    for (const Call *call = state->calls; call <= state->calls + state->depth; call++) {
        const GameNode *node = &game->tree.nodes[call->subject - SEARCH_ROOT];
        settled += call->found.stamp ? node->leaves : 0;
        for (int nth = 0; nth < call->found.weighed && !call->found.stamp; nth++)
            settled += game->tree.nodes[game->tried[node->first_child + (NodeId)nth]].leaves;
    }
    return settled - state->tally.leaves;
}

void tree_measure(const Moment *moment, Gauges *gauges)
{
    const GameTree *tree = &tree_game(moment)->tree;
    const Tally *tally = search_tally(moment);
    const bool prunes = ((const SearchInput *)moment->input)->prune != PRUNE_NO;
    if (search_measure(moment, gauges))
        return;
    gauge(gauges, N_("visited"),
          label(PLURAL("%s of %s node", "%s of %s nodes", tree->count),
                label_grouped(tally->visited).text, label_grouped((int64_t)tree->count).text));
    gauge(gauges, prunes ? N_("pruned") : N_("read"),
          label(PLURAL("%s of %s leaf", "%s of %s leaves", tree->nodes[0].leaves),
                label_grouped(prunes ? count_pruned(moment) : tally->leaves).text,
                label_grouped(tree->nodes[0].leaves).text));
}

void tree_report(const Moment *end, Result *result)
{
    const SearchInput *input = end->input;
    const Score value = search_result(end)->value;
    const int places = min_int(input->places, MOST_DECIMAL_PLACES);
    const bool is_chosen = tree_mover(input->game, 0) != MOVER_CHANCE;
    if (value == INFINITE || value == -INFINITE)
        result_string(result, "value", value < 0 ? "-inf" : "inf");
    else
        result_decimal(result, "value", score_rounded(input, value, places), places);
    if (is_chosen)
        result_number(result, "move", search_result(end)->best + 1);
    else
        result_none(result, "move");
    result_number(result, "visited", search_tally(end)->visited);
    result_number(result, "evaluated", search_tally(end)->leaves);
    const GameTree *tree = &tree_game(end)->tree;
    const NodeId chosen = tree->nodes[0].first_child + (NodeId)search_result(end)->best;
    if (is_chosen && tree->names && tree->names[chosen])
        result_string(result, "move_name", tree->names[chosen]);
}

Label tree_cost(const Moment *moment)
{
    const int64_t leaves = search_tally(moment)->leaves;
    return label(PLURAL("%s leaf read", "%s leaves read", leaves), label_grouped(leaves).text);
}

double tree_total_cost(const Moment *end)
{
    return (double)search_tally(end)->leaves;
}
