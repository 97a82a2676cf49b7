#include "lessons/fibnim/state.h"

int64_t fibonacci(int rank)
{
    int64_t number = 1;
    for (int64_t before = 1; rank > 0; rank--) {
        number += before;
        before = number - before;
    }
    return number;
}

int fibonacci_rank(int64_t number)
{
    int rank = 0;
    for (int64_t fitting = 1, next = 2; next <= number; rank++) {
        next += fitting;
        fitting = next - fitting;
    }
    return rank;
}

static void split_off_term(Zeckendorf *sum)
{
    const int64_t term = fibonacci(fibonacci_rank(sum->rest));
    sum->terms[sum->count++] = term;
    sum->rest -= term;
}

Zeckendorf zeckendorf_of(int64_t number)
{
    Zeckendorf sum = {.rest = number};
    while (sum.rest > 0)
        split_off_term(&sum);
    return sum;
}

int64_t fibnim_winning_take(Heap heap)
{
    const Zeckendorf sum = zeckendorf_of(heap.stones);
    const int64_t smallest = zeckendorf_smallest(&sum);
    return smallest <= heap.limit ? smallest : 0;
}

static int grow(FibnimInput *input, Heap heap)
{
    HeapNode node = {heap, .winning_take = heap.limit >= heap.stones ? (int)heap.stones : 0};
    for (int take = 1; heap.limit < heap.stones && take <= heap.limit; take++) {
        const int child = grow(input, fibnim_after(heap, take));
        node.children[node.child_count++] = child;
        if (node.winning_take == 0 && input->nodes[child].winning_take == 0)
            node.winning_take = take;
    }
    input->nodes[input->node_count] = node;
    return input->node_count++;
}

void fibnim_grow_tree(FibnimInput *input)
{
    const Heap opening = input->opening;
    if (opening.stones <= FIBNIM_TREE_STONES && opening.limit < opening.stones)
        grow(input, opening);
}

/* The step before a decision lies inside it, so that "over" goes from decision to decision. */
static void ponder(Trace *trace, FibnimKind kind, Subject subject)
{
    trace_enter(trace);
    step(trace, (int)kind, subject);
    trace_leave(trace);
}

static void colour_tree(Trace *trace, const FibnimInput *input, Fibnim *state)
{
    for (int node = 0; node < input->node_count; node++) {
        if (input->nodes[node].child_count > 0)
            ponder(trace, FIBNIM_LOOK, fibnim_node_subject(node));
        state->coloured++;
        step(trace, FIBNIM_COLOUR, fibnim_node_subject(node));
    }
}

static void decompose(Trace *trace, Zeckendorf *sum)
{
    while (sum->rest > 0) {
        ponder(trace, FIBNIM_SEEK, FIBNIM_PILE_SUBJECT);
        split_off_term(sum);
        step(trace, FIBNIM_TERM, fibnim_term_subject(zeckendorf_smallest(sum)));
    }
}

static void play(Trace *trace, Fibnim *state)
{
    state->takes = NEW(trace->arena, int64_t, FIBNIM_SHOWN_MOVES);
    while (state->heap.stones > 0 && state->moves < FIBNIM_SHOWN_MOVES) {
        const Subject smallest = fibnim_term_subject(zeckendorf_smallest(&state->sum));
        ponder(trace, FIBNIM_WEIGH, smallest);
        const int64_t winning = fibnim_winning_take(state->heap);
        const int64_t take = winning > 0 ? winning : 1;
        state->takes[state->moves++] = take;
        step(trace, winning > 0 ? FIBNIM_TAKE : FIBNIM_STALL, smallest);
        state->heap = fibnim_after(state->heap, take);
        state->sum = zeckendorf_of(state->heap.stones);
    }
}

void fibnim_run(Trace *trace, const void *given)
{
    const FibnimInput *input = given;
    Fibnim *state = trace_frame(trace, sizeof *state);
    state->heap = input->opening;
    state->sum.rest = input->opening.stones;
    step(trace, FIBNIM_START, NO_SUBJECT);

    colour_tree(trace, input, state);
    decompose(trace, &state->sum);
    if (trace_is_watched(trace))
        play(trace, state);
    state->is_folded = state->heap.stones > 0;
    state->heap = input->opening;
    state->sum = zeckendorf_of(input->opening.stones);
    step(trace, FIBNIM_DONE, fibnim_term_subject(zeckendorf_smallest(&state->sum)));
}
