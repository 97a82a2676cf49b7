/* Turns what the algorithm shows into steps. It is inline, so that a quiet step costs no call. */
#ifndef LESSONS_ADDITION_RECORDER_H
#define LESSONS_ADDITION_RECORDER_H

#include "lessons/addition/addition.h"

typedef struct {
    Trace *trace;
    Addition *state;
    int columns;
} Recorder;

#define show_start(recorder) FROM_THIS_LINE(record_step, recorder, ADDITION_START, NO_SUBJECT)
#define show_read(...) FROM_THIS_LINE(record_read, __VA_ARGS__)
#define show_release(recorder) FROM_THIS_LINE(record_written, recorder, ADDITION_RELEASE)
#define show_nine(...) FROM_THIS_LINE(record_nine, __VA_ARGS__)
#define show_cross(...) FROM_THIS_LINE(record_cross, __VA_ARGS__)
#define show_raise(...) FROM_THIS_LINE(record_raise, __VA_ARGS__)
#define show_carried(recorder) FROM_THIS_LINE(record_written, recorder, ADDITION_CARRIED)
#define show_hold(...) FROM_THIS_LINE(record_hold, __VA_ARGS__)
#define show_flush(recorder) FROM_THIS_LINE(record_written, recorder, ADDITION_FLUSH)
#define show_done(recorder) FROM_THIS_LINE(record_step, recorder, ADDITION_DONE, NO_SUBJECT)

/* A column's steps lie inside its reading, and a carry's inside those. */
static inline void record_step(Recorder *recorder, AdditionKind kind, Subject subject)
{
    const bool is_outer = kind <= ADDITION_READ || kind >= ADDITION_FLUSH;
    recorder->trace->depth = is_outer ? 0 : addition_is_carrying(kind) ? 2 : 1;
    step(recorder->trace, (int)kind, subject);
}

static inline void record_read(Recorder *recorder, int column)
{
    recorder->state->column = column;
    record_step(recorder, ADDITION_READ, addition_column_subject(column));
}

static inline void record_nine(Recorder *recorder, int nines)
{
    Addition *state = recorder->state;
    state->nines = nines;
    state->most_nines = max_int(state->most_nines, nines);
    record_step(recorder, ADDITION_NINE, addition_digit_subject(state->column));
}

static inline void record_cross(Recorder *recorder)
{
    const int column = recorder->state->column - ++recorder->state->crossed;
    record_step(recorder, ADDITION_CROSS, addition_digit_subject(column));
}

static inline void record_raise(Recorder *recorder, int held)
{
    recorder->state->held = held;
    record_step(recorder, ADDITION_RAISE, addition_digit_subject(recorder->state->held_column));
}

/* The sum's last digit is no leading zero, even if the sum is 0. */
static inline void record_written(Recorder *recorder, AdditionKind why)
{
    Addition *state = recorder->state;
    state->written += 1 + state->nines;
    while (state->skipped < recorder->columns && state->digits[state->skipped] == '0')
        state->skipped++;
    record_step(recorder, why, addition_digit_subject(state->held_column));
}

static inline void record_hold(Recorder *recorder, int held)
{
    Addition *state = recorder->state;
    state->held = held;
    state->held_column = state->column;
    state->nines = state->crossed = 0;
    record_step(recorder, ADDITION_HOLD, addition_digit_subject(state->column));
}

void add_from_left(Recorder *recorder, const Addends *input, char *out);

#endif
