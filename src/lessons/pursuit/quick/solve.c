#include "lessons/pursuit/quick/quick.h"

static void find_start(Trace *trace, const Pursuit *game, PursuitFrame *frame, bool needs_all)
{
    frame->length = find_lengths(trace, game, needs_all);
    frame->start = starting_state(game, frame->length);
    frame->turns = frame->length[frame->start];
}

void pursuit_solve(Trace *trace, const void *input)
{
    PursuitFrame *frame = trace_frame(trace, sizeof *frame);
    if (suits_bit_sets(input))
        solve_with_bit_sets(trace, input, frame);
    else
        find_start(trace, input, frame, false);
}

void pursuit_study(Trace *trace, const void *input)
{
    PursuitFrame *frame = trace_frame(trace, sizeof *frame);
    find_start(trace, input, frame, true);
    frame->longest = longest_of(input, frame->length);
}
