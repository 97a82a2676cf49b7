/* Starting the search that an input asks for, and what it costs. */
#include "search/lesson.h"

#include "base/language.h"
#include "search/method.h"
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
        .known = NEW(arena, Solution, 1),
    };
    return input;
}

SearchState *search_small_frame(Trace *trace, size_t extra)
{
    SearchState *state = trace_frame(trace, sizeof *state + sizeof(Call) + extra);
    state->calls[0].subject = SEARCH_ROOT;
    return state;
}

void search_run(Trace *trace, const void *given)
{
    const SearchInput *input = given;
    if (input->method) {
        input->method->run(trace, input);
        return;
    }
    Search search;
    const Node root = search_open(&search, trace, input, 0);
    (input->prune == PRUNE_NO ? run_minimax : run_alphabeta)(&search, root);
}

PassEnd search_think(const SearchInput *input, Poll poll, Solution *solution)
{
    const Method *method = input->method;
    if (!method || method->solve)
        return (method ? method->solve : search_quickly)(input, poll, solution);
    Arena arena = {0};
    Outcome outcome =
        trace_run(method->run, input, &arena, (Watcher){.poll = poll, .wants_result_only = true});
    const SearchState *state = outcome.last.frame;
    *solution = (Solution){0};
    if (outcome.end == PASS_FINISHED) {
        *solution = (Solution){state->tally, state->calls[0].found};
        outcome.end = state->is_past_limit ? PASS_STOPPED : PASS_FINISHED;
    }
    arena_free(&arena);
    return outcome.end;
}

void search_solve(Trace *trace, const void *given)
{
    const SearchInput *input = given;
    if (input->method && !input->method->solve) {
        input->method->run(trace, input);
        return;
    }
    Solution solution = *input->known;
    if (solution.tally.visited == 0 &&
        search_think(input, trace_lend_poll(trace), &solution) != PASS_FINISHED)
        trace_cancel(trace);
    SearchState *state = search_small_frame(trace, 0);
    state->tally = solution.tally;
    state->calls[0].found = solution.root;
}

bool search_check_cost(const void *given, Poll poll, Error *error)
{
    const SearchInput *input = given;
    const Method *method = input->method;
    const int64_t most = input->most_nodes;
    const bool has_own_limit = method && method->can_step;
    if (!has_own_limit && (most == 0 || (method && method->finds_no_value) ||
                           search_is_surely_within(input, method ? most / 2 : most)))
        return true;
    const PassEnd end = search_think(input, poll, input->known);
    if (end != PASS_STOPPED)
        return end == PASS_FINISHED || fail_cancelled(error);
    if (has_own_limit)
        return fail_key(error, "search",
                        _("this search would outgrow its table; look fewer moves ahead, or start "
                          "nearer to the end of the game"));
    return fail_key(error, "depth",
                    PLURAL("this search would visit more than %s position; set depth to look "
                           "fewer moves ahead, as in depth=%d",
                           "this search would visit more than %s positions; set depth to look "
                           "fewer moves ahead, as in depth=%d",
                           most),
                    label_grouped(most).text, search_safe_depth(input, most));
}

double search_total_visited(const Moment *end)
{
    return (double)search_tally(end)->visited;
}

Label search_contrast_pruning(const void *input)
{
    return label("prune=%s", ((const SearchInput *)input)->prune == PRUNE_NO ? "yes" : "no");
}
