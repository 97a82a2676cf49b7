#include "search/deepening/deepening.h"

#include "search/lesson.h"

static Score turned(const Deepener *search, Score value)
{
    return own_value(search->state->calls[0].side, value);
}

/* Once the limit is passed, nothing more is searched, and the run only winds down. */
Score alphabeta(Deepener *search, int move, int depth, Score alpha)
{
    SearchInput input = *search->input;
    SearchState *state = search->state;
    DeepeningPass *pass = &search->passes->current;
    const bool is_max = state->calls[0].side == SIDE_MAX;
    Solution below = {0};
    input.depth = depth;
    input.most_nodes = input.most_nodes ? max_int64(1, input.most_nodes - state->tally.visited) : 0;
    const PassEnd end = state->is_past_limit
                            ? PASS_STOPPED
                            : search_move_quickly(&input, move, is_max ? alpha : -INFINITE,
                                                  is_max ? INFINITE : -alpha,
                                                  trace_lend_poll(search->trace), &below);
    if (end == PASS_CANCELLED)
        trace_cancel(search->trace);
    state->is_past_limit = end == PASS_STOPPED;
    state->tally.visited += below.tally.visited;
    state->tally.leaves += below.tally.leaves;
    state->tally.cuts += below.tally.cuts;
    const bool is_bound = below.tally.cuts > 0 && turned(search, below.root.value) <= alpha;
    pass->trials[pass->tried] = (Trial){
        move, below.root.value,
        is_bound ? side_bound(side_rival(state->calls[0].side)) : BOUND_EXACT, below.tally.visited};
    pass->nodes += below.tally.visited;
    search->endings[move] = below.root.ending;
    return turned(search, below.root.value);
}

void deepening_record_pass(Deepener *search, int depth, const int *order)
{
    Passes *passes = search->passes;
    if (depth > 1)
        search->finished[depth - 2] = passes->current;
    passes->depth = depth;
    passes->current = (DeepeningPass){.nodes = 1};
    for (int i = 0; i < passes->moves; i++)
        passes->current.trials[i].move = order[i];
    search->state->tally.visited++;
    step(search->trace, SEARCH_PASS, pass_subject(depth));
    trace_enter(search->trace);
}

void deepening_record_move(Deepener *search, int move, Score value, int best)
{
    DeepeningPass *pass = &search->passes->current;
    pass->tried++;
    pass->best = best;
    pass->value = move == best ? turned(search, value) : pass->value;
    step(search->trace, SEARCH_PASS_MOVE, trial_subject(search->passes->depth, move));
}

void deepening_record(Deepener *search, SearchKind kind)
{
    const DeepeningPass *pass = &search->passes->current;
    if (kind == SEARCH_PASS_END) {
        trace_leave(search->trace);
        search->state->calls[0].found =
            (Verdict){trace_stamp(search->trace), pass->value, .weighed = pass->tried, pass->best,
                      search->endings[pass->best]};
    }
    step(search->trace, (int)kind, pass_subject(search->passes->depth));
}
