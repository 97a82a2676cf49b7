/* Starting the search that an input asks for, and its live values. */
#include "search/lesson.h"

#include "base/language.h"
#include "search/recorder.h"

SearchInput *search_input_new(const Rules *rules, const GameWords *words, const void *game,
                              const void *start, Arena *arena)
{
    SearchInput *input = NEW(arena, SearchInput, 1);
    *input = (SearchInput){
        .rules = rules,
        .words = words,
        .game = game,
        .start = start,
        .names = {side_name(SIDE_MAX), side_name(SIDE_MIN)},
        .depth = SEARCH_MAX_HEIGHT,
        .opening = start,
        .game_for_hints = game,
    };
    return input;
}

void search_run(Trace *trace, const void *input)
{
    Search search;
    const Node root = search_open(&search, trace, input);
    (search.input->prune == PRUNE_NO ? run_minimax : run_alphabeta)(&search, root);
}

void search_solve(Trace *trace, const void *input)
{
    Solution solution;
    if (search_quickly(input, trace_lend_poll(trace), &solution) != PASS_FINISHED)
        trace_cancel(trace);
    SearchState *state = trace_frame(trace, sizeof *state + sizeof(Call));
    state->tally = solution.tally;
    state->calls[0].found = solution.root;
}

bool search_check_cost(const void *input, Poll poll, Error *error)
{
    const int64_t most = ((const SearchInput *)input)->most_nodes;
    if (most == 0 || search_is_surely_within(input, most))
        return true;
    Solution solution;
    const PassEnd end = search_quickly(input, poll, &solution);
    if (end != PASS_STOPPED)
        return end == PASS_FINISHED || fail_cancelled(error);
    return fail_key(error, "depth",
                    PLURAL("this search would visit more than %s position; set depth to look "
                           "fewer moves ahead, as in depth=%d",
                           "this search would visit more than %s positions; set depth to look "
                           "fewer moves ahead, as in depth=%d",
                           most),
                    label_grouped(most).text, search_safe_depth(input, most));
}

void search_measure(const Moment *moment, Gauges *gauges)
{
    const Call *call = search_call_at_work(moment);
    if (((const SearchInput *)moment->input)->prune != PRUNE_NO) {
        gauge(gauges, "α", score_label(moment->input, call->alpha));
        gauge(gauges, "β", score_label(moment->input, call->beta));
    }
    gauge(gauges, "v",
          moment->kind == SEARCH_START ? label(_("none yet"))
                                       : score_label(moment->input, call->found.value));
}

Label search_contrast_pruning(const void *input)
{
    return label("prune=%s", ((const SearchInput *)input)->prune == PRUNE_NO ? "yes" : "no");
}
