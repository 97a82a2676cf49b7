#include "lessons/addition/state.h"

AdditionKind addition_move(int sum)
{
    return sum < 9 ? ADDITION_RELEASE : sum == 9 ? ADDITION_NINE : ADDITION_CARRIED;
}

static void write_digit(Addition *state, const AdditionInput *input, int digit)
{
    const bool is_last = state->written == input->columns;
    if (digit == 0 && state->skipped == state->written && !is_last)
        state->skipped++;
    state->digits[state->written++] = (char)('0' + digit);
}

static void write_held(Trace *trace, Addition *state, const AdditionInput *input, AdditionKind why)
{
    write_digit(state, input, state->held);
    for (int i = 0; i < state->nines; i++)
        write_digit(state, input, why == ADDITION_CARRIED ? 0 : 9);
    step(trace, (int)why, addition_digit_subject(state->held_column));
}

/* The held digit is at most 8, so the carry never goes past it. */
static void carry(Trace *trace, Addition *state)
{
    trace_enter(trace);
    while (state->crossed < state->nines) {
        state->crossed++;
        step(trace, ADDITION_CROSS, addition_digit_subject(state->column - state->crossed));
    }
    state->held++;
    step(trace, ADDITION_RAISE, addition_digit_subject(state->held_column));
    trace_leave(trace);
}

static void add_column(Trace *trace, Addition *state, const AdditionInput *input)
{
    const int sum = addition_column_sum(input, state->column);
    const AdditionKind move = addition_move(sum);
    if (move == ADDITION_NINE) {
        state->nines++;
        state->most_nines = max_int(state->most_nines, state->nines);
        step(trace, ADDITION_NINE, addition_digit_subject(state->column));
        return;
    }
    if (move == ADDITION_CARRIED)
        carry(trace, state);
    write_held(trace, state, input, move);

    state->held = sum % 10;
    state->held_column = state->column;
    state->nines = state->crossed = 0;
    step(trace, ADDITION_HOLD, addition_digit_subject(state->column));
}

void addition_run(Trace *trace, const void *problem)
{
    const AdditionInput *input = problem;
    Addition *state = trace_frame(trace, sizeof *state);
    state->digits = NEW(trace->arena, char, (size_t)input->columns + 2);
    step(trace, ADDITION_START, NO_SUBJECT);

    while (state->column < input->columns) {
        state->column++;
        step(trace, ADDITION_READ, addition_column_subject(state->column));
        trace_enter(trace);
        add_column(trace, state, input);
        trace_leave(trace);
    }
    write_held(trace, state, input, ADDITION_FLUSH);
    step(trace, ADDITION_DONE, NO_SUBJECT);
}
