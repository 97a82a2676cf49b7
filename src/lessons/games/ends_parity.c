#include "lessons/games/ends_parity.h"

static int64_t class_sum(const Numbers *row, Parity parity)
{
    int64_t sum = 0;
    for (size_t position = parity; position < row->count; position += 2)
        sum += row->items[position];
    return sum;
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

    state->sums[PARITY_ODD] = class_sum(row, PARITY_ODD);
    step(trace, ENDS_SUM_ODD, parity_subject(PARITY_ODD));
    state->sums[PARITY_EVEN] = class_sum(row, PARITY_EVEN);
    step(trace, ENDS_SUM_EVEN, parity_subject(PARITY_EVEN));
    state->chosen = state->sums[PARITY_ODD] > state->sums[PARITY_EVEN] ? PARITY_ODD : PARITY_EVEN;
    step(trace, ENDS_CHOOSE_CLASS, parity_subject(state->chosen));

    ends_play(trace, &state->game, row, choose, &state->chosen);
    step(trace, ENDS_DONE, parity_subject(state->chosen));
}
