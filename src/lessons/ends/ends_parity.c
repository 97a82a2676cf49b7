#include "lessons/ends/ends_parity.h"

int64_t ends_class_sum(const Numbers *row, Stretch rest, Parity parity)
{
    int64_t sum = 0;
    for (int position = rest.low + (parity_of(rest.low) != parity); position <= rest.high;
         position += 2)
        sum += row->items[position];
    return sum;
}

Parity ends_larger_class(const EndsParity *state)
{
    return state->sums[PARITY_ODD] > state->sums[PARITY_EVEN] ? PARITY_ODD : PARITY_EVEN;
}

End ends_parity_move(Stretch rest, Parity chosen)
{
    return parity_of(rest.low) == chosen ? END_LEFT : END_RIGHT;
}

/* Nothing that the second player does changes the scores, so it is simply greedy. */
static End choose(const Numbers *row, Stretch rest, const void *chosen)
{
    if (ends_mover(row, rest) == HAND_FIRST)
        return ends_parity_move(rest, *(const Parity *)chosen);
    return row->items[rest.low] > row->items[rest.high] ? END_LEFT : END_RIGHT;
}

void ends_parity_run(Trace *trace, const void *input)
{
    const Numbers *row = input;
    EndsParity *state = trace_frame(trace, sizeof *state);
    state->game = ends_game_new(row, trace->arena);
    step(trace, ENDS_START, NO_SUBJECT);

    state->sums[PARITY_ODD] = ends_class_sum(row, ends_whole(row), PARITY_ODD);
    step(trace, ENDS_SUM_ODD, parity_subject(PARITY_ODD));
    state->sums[PARITY_EVEN] = ends_class_sum(row, ends_whole(row), PARITY_EVEN);
    step(trace, ENDS_SUM_EVEN, parity_subject(PARITY_EVEN));
    state->chosen = ends_larger_class(state);
    step(trace, ENDS_CHOOSE_CLASS, parity_subject(state->chosen));

    ends_play(trace, &state->game, row, choose, &state->chosen);
    step(trace, ENDS_DONE, parity_subject(state->chosen));
}
