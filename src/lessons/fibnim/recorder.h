/* Turns what the algorithm does into steps. Only the opening pile's sum is shown term by term. */
#ifndef LESSONS_FIBNIM_RECORDER_H
#define LESSONS_FIBNIM_RECORDER_H

#include "lessons/fibnim/fibnim.h"

typedef struct {
    Trace *trace;
    const FibnimInput *input;
    Fibnim *state;
} Recorder;

void fibonacci_nim(Recorder *recorder, int64_t stones, int64_t limit);
int64_t fibnim_search(Recorder *recorder, int64_t stones, int64_t limit);

#define show_start(recorder) FROM_THIS_LINE(record_start, recorder)
#define show_look(recorder) FROM_THIS_LINE(record_question, recorder, FIBNIM_LOOK)
#define show_mark(...) FROM_THIS_LINE(record_mark, __VA_ARGS__)
#define show_seek(recorder) FROM_THIS_LINE(record_question, recorder, FIBNIM_SEEK)
#define show_term(...) FROM_THIS_LINE(record_term, __VA_ARGS__)
#define show_turn(recorder) FROM_THIS_LINE(record_question, recorder, FIBNIM_WEIGH)
#define show_take(...) FROM_THIS_LINE(record_take, __VA_ARGS__)
#define show_done(...) FROM_THIS_LINE(record_done, __VA_ARGS__)

static inline void record_start(Recorder *recorder)
{
    const Heap opening = recorder->input->opening;
    *recorder->state = (Fibnim){
        .winning_takes = NEW(recorder->trace->arena, int, FIBNIM_TREE_NODES),
        .heap = opening,
        .sum.rest = opening.stones,
        .takes = NEW(recorder->trace->arena, int64_t, FIBNIM_SHOWN_MOVES),
    };
    step(recorder->trace, FIBNIM_START, NO_SUBJECT);
}

static inline Subject smallest_term_subject(const Fibnim *state)
{
    return fibnim_term_subject(zeckendorf_smallest(&state->sum));
}

/* The step before a decision lies inside it, so that "over" goes from decision to decision. */
static inline void record_question(Recorder *recorder, FibnimKind kind)
{
    const Fibnim *state = recorder->state;
    trace_enter(recorder->trace);
    if (kind == FIBNIM_LOOK)
        step(recorder->trace, FIBNIM_LOOK, fibnim_node_subject(state->coloured));
    else if (kind == FIBNIM_WEIGH)
        step(recorder->trace, FIBNIM_WEIGH, smallest_term_subject(state));
    else if (state->moves == 0)
        step(recorder->trace, FIBNIM_SEEK, FIBNIM_PILE_SUBJECT);
    trace_leave(recorder->trace);
}

static inline void record_mark(Recorder *recorder, int64_t winning_take)
{
    const int node = recorder->state->coloured++;
    recorder->state->winning_takes[node] = (int)winning_take;
    step(recorder->trace, FIBNIM_COLOUR, fibnim_node_subject(node));
}

static inline void record_term(Recorder *recorder, int64_t term)
{
    zeckendorf_add(&recorder->state->sum, term);
    if (recorder->state->moves == 0)
        step(recorder->trace, FIBNIM_TERM, fibnim_term_subject(term));
}

static inline void record_take(Recorder *recorder, int64_t take, bool wins)
{
    Fibnim *state = recorder->state;
    if (state->moves == 0)
        state->first_wins = wins;
    state->takes[state->moves++] = take;
    step(recorder->trace, wins ? FIBNIM_TAKE : FIBNIM_STALL, smallest_term_subject(state));
    state->heap = fibnim_after(state->heap, take);
    state->sum = (Zeckendorf){.rest = state->heap.stones};
}

static inline void record_done(Recorder *recorder)
{
    Fibnim *state = recorder->state;
    state->is_folded = state->heap.stones > 0;
    state->heap = recorder->input->opening;
    state->sum = zeckendorf_of(state->heap.stones);
    step(recorder->trace, FIBNIM_DONE, smallest_term_subject(state));
}

#endif
