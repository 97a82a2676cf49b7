#include "search/recorder.h"

/* All that a finished call has changed, so that a later pass can skip it. */
typedef struct {
    Verdict found;
    Tally tally;
} Summary;

static Call *running_call(const Search *search)
{
    return &search->state->calls[search->state->depth];
}

static inline Node node_at(const Search *search, int depth)
{
    const void *position = &search->positions[depth];
    const Rules *rules = search->input->rules;
    const void *game = search->input->game;
    const int moves = depth < search->height ? rules->count_moves(game, position) : 0;
    const Score score = moves == 0 ? rules->score(game, position) : 0;
    return (Node){score, moves, (uint8_t)rules->turn(game, position), (uint8_t)depth};
}

/* Makes the call ready for its node, and finds room for the verdicts of the node's children. */
static inline void begin_call(Search *search, Call *call, Node node)
{
    call->side = node.side;
    call->began = trace_stamp(search->trace);
    call->found = (Verdict){.ending = call->subject};
    if (search->tables && search->state->depth < search->input->kept_depth && node.moves > 0)
        call->found.children = NEW(search->tables, Verdict, (size_t)node.moves);
}

Node search_open(Search *search, Trace *trace, const SearchInput *input, size_t extra)
{
    const int height = search_height(input);
    const size_t own_size = search_children_offset(input, height, height);
    *search = (Search){
        .trace = trace,
        .is_strict = input->prune == PRUNE_STRICT,
        .input = input,
        .state = trace_frame(trace, own_size + extra),
        .positions = NEW(trace->arena, AnyPosition, (size_t)height + 1),
        .height = height,
        .tables = trace_table_arena(trace),
        .may_skip = true,
        .is_seen = trace_is_seen(trace),
    };
    search->extra = (char *)search->state + own_size;
    memcpy(search->positions, input->start, input->rules->position_size);
    const Node root = node_at(search, 0);
    *running_call(search) = (Call){SEARCH_ROOT, .alpha = -INFINITE, .beta = INFINITE};
    begin_call(search, running_call(search), root);
    return root;
}

Node child(Search *search, Node node, int nth)
{
    const SearchInput *input = search->input;
    const Call *caller = running_call(search);
    const int depth = ++search->state->depth;
    const int move = search_move_to_try(input, position_of(search, node), nth);
    void *position = &search->positions[depth];
    input->rules->play(input->game, position_of(search, node), move, position);
    trace_enter(search->trace);

    Call *call = running_call(search);
    call->subject = search_subject(input, caller->subject, move, position);
    call->move = move;
    call->alpha = caller->alpha;
    call->beta = caller->beta;

    const Summary *summary = search->may_skip ? trace_skip_call(search->trace) : NULL;
    search->has_skipped = summary != NULL;
    if (!summary) {
        const Node next = node_at(search, depth);
        begin_call(search, call, next);
        return next;
    }
    call->found = summary->found;
    search->state->tally = summary->tally;
    call->side = input->rules->turn(input->game, position);
    return (Node){summary->found.value, 0, (uint8_t)call->side, (uint8_t)depth};
}

void search_record_start(Search *search)
{
    step(search->trace, SEARCH_START, NO_SUBJECT);
}

void search_record_enter(Search *search, Score best, Score alpha, Score beta)
{
    Call *call = running_call(search);
    call->found.value = best;
    call->alpha = alpha;
    call->beta = beta;
    search->state->tally.visited++;
    step(search->trace, SEARCH_ENTER, call->subject);
}

/* Only a better value displaces the best move, but an equal one can make a bound exact. */
static void weigh(Verdict *found, const Call *heard, Score best)
{
    if (found->weighed++ == 0 || best != found->value) {
        found->value = best;
        found->bound = heard->found.bound;
        found->best = heard->move;
        found->ending = heard->found.ending;
    } else if (heard->found.value == best && heard->found.bound == BOUND_EXACT) {
        found->bound = BOUND_EXACT;
    }
}

void search_record_update(Search *search, Score best, Score alpha, Score beta)
{
    trace_leave(search->trace);
    search->state->depth--;
    Call *call = running_call(search);
    weigh(&call->found, call + 1, best);
    search->state->bound_before = call->side == SIDE_MAX ? call->alpha : call->beta;
    call->alpha = alpha;
    call->beta = beta;
    step(search->trace, SEARCH_UPDATE, call->subject);
}

/* Writes the verdict where the caller has those of its children. */
static inline void hand_in(const Search *search, const Call *call)
{
    const int depth = search->state->depth - 1;
    if (depth < 0)
        return;
    Verdict *children = call[-1].found.children;
    if (depth >= search->input->kept_depth && search->is_seen)
        children = (Verdict *)((char *)search->state +
                               search_children_offset(search->input, search->height, depth));
    if (children)
        children[call->move] = call->found;
}

Score search_record_end(Search *search, SearchKind kind, Score value)
{
    Call *call = running_call(search);
    call->found.value = value;
    call->found.stamp = trace_stamp(search->trace);
    hand_in(search, call);
    step(search->trace, (int)kind, call->subject);
    if (kind != SEARCH_LEAF && search->may_skip)
        trace_end_call(search->trace, call->began, &(Summary){call->found, search->state->tally},
                       sizeof(Summary));
    return value;
}

Score search_record_leaf(Search *search, Score score)
{
    if (search->has_skipped) {
        hand_in(search, running_call(search));
        return score;
    }
    search->state->tally.visited++;
    search->state->tally.leaves++;
    return search_record_end(search, SEARCH_LEAF, score);
}

Score search_record_cut(Search *search, Score best)
{
    Call *call = running_call(search);
    call->found.bound = best == side_ideal(call->side) ? BOUND_EXACT : side_bound(call->side);
    search->state->tally.cuts++;
    return search_record_end(search, SEARCH_CUT, best);
}

Score search_record_return(Search *search, Score best)
{
    return search_record_end(search, SEARCH_RETURN, best);
}

void search_record_done(Search *search)
{
    step(search->trace, SEARCH_DONE, SEARCH_ROOT);
}
