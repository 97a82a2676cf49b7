#include "lessons/minimax/state.h"

typedef struct {
    Trace *trace;
    const MinimaxInput *input;
    Minimax *state;
} Search;

static void weigh(MinimaxCall *call, bool is_max, NodeId child, Verdict heard)
{
    if (is_max ? heard.value > call->value : heard.value < call->value) {
        call->value = heard.value;
        call->best = child;
        call->bound = heard.bound;
    } else if (heard.value == call->value && heard.bound == BOUND_EXACT) {
        call->bound = BOUND_EXACT;
    }
    call->weighed++;
    if (is_max)
        call->alpha = max_int64(call->alpha, call->value);
    else
        call->beta = min_int64(call->beta, call->value);
}

static bool must_cut(Prune prune, Score alpha, Score beta)
{
    return prune == PRUNE_YES ? alpha >= beta : prune == PRUNE_STRICT && alpha > beta;
}

static void count_pruned(const Search *search, const MinimaxCall *call)
{
    const GameNode *nodes = search->input->tree.nodes;
    for (uint32_t i = call->weighed; i < nodes[call->node].children; i++)
        search->state->pruned += nodes[minimax_child(search->input, call->node, i)].leaves;
}

/* The rival's bound was set by the best child so far of one of the rival's nodes above. */
static NodeId find_limiter(const Search *search, const MinimaxCall *call)
{
    const Score limit = minimax_is_max(search->input, call->node) ? call->beta : call->alpha;
    for (call--; call->value != limit; call -= 2)
        continue;
    return call->best;
}

static Verdict conclude(const Search *search, const MinimaxCall *call, MinimaxKind kind)
{
    const Verdict verdict = {trace_stamp(search->trace),
                             call->value,
                             call->best,
                             call->weighed,
                             call->bound,
                             kind == MINIMAX_CUT ? find_limiter(search, call) : 0};
    search->state->verdicts[call->node] = verdict;
    step(search->trace, (int)kind, minimax_subject(call->node));
    return verdict;
}

static Verdict search_node(const Search *search, NodeId id, Score alpha, Score beta)
{
    Trace *trace = search->trace;
    Minimax *state = search->state;
    const GameNode *node = &search->input->tree.nodes[id];
    const bool is_max = minimax_is_max(search->input, id);

    MinimaxCall *call = &state->calls[state->depth = node->depth];
    *call = (MinimaxCall){id, alpha, beta, .value = is_max ? -SCORE_INFINITY : SCORE_INFINITY};
    state->visited++;
    if (node->children == 0) {
        call->value = node->value;
        state->evaluated++;
        return conclude(search, call, MINIMAX_LEAF);
    }
    step(trace, MINIMAX_ENTER, minimax_subject(id));

    for (uint32_t i = 0; i < node->children; i++) {
        if (must_cut(search->input->prune, call->alpha, call->beta)) {
            call->bound = is_max ? BOUND_AT_LEAST : BOUND_AT_MOST;
            count_pruned(search, call);
            return conclude(search, call, MINIMAX_CUT);
        }
        const NodeId child = minimax_child(search->input, id, i);
        trace_enter(trace);
        const Verdict heard = search_node(search, child, call->alpha, call->beta);
        trace_leave(trace);

        state->depth = node->depth;
        weigh(call, is_max, child, heard);
        step(trace, MINIMAX_UPDATE, minimax_subject(id));
    }
    return conclude(search, call, MINIMAX_RETURN);
}

void minimax_run(Trace *trace, const void *input)
{
    const GameTree *tree = &((const MinimaxInput *)input)->tree;
    Minimax *state = trace_frame(trace, minimax_frame_size(tree));
    state->verdicts = NEW(trace->arena, Verdict, tree->count);

    step(trace, MINIMAX_START, NO_SUBJECT);
    search_node(&(Search){trace, input, state}, 0, -SCORE_INFINITY, SCORE_INFINITY);
    step(trace, MINIMAX_DONE, minimax_subject(0));
}
