/* Turns what either algorithm does into steps. The algorithms count positions from 1. */
#ifndef LESSONS_ENDS_RECORDER_H
#define LESSONS_ENDS_RECORDER_H

#include "lessons/ends/ends.h"

typedef struct {
    Trace *trace;
    Ends *state;
} Recorder;

void ends_best_play(Recorder *recorder, const Sum *a, int n, Sum **opt);
void ends_by_parity(Recorder *recorder, const Sum *a, int n);

#define show_start(recorder) FROM_THIS_LINE(record_start, recorder)
#define show_odd(recorder, sum) FROM_THIS_LINE(record_sum, recorder, PARITY_ODD, sum)
#define show_even(recorder, sum) FROM_THIS_LINE(record_sum, recorder, PARITY_EVEN, sum)
#define show_choice(...) FROM_THIS_LINE(record_choice, __VA_ARGS__)
#define show_singles(recorder) FROM_THIS_LINE(record_diagonal, recorder, 1)
#define show_diagonal(...) FROM_THIS_LINE(record_diagonal, __VA_ARGS__)
#define show_weigh(recorder, i, j) FROM_THIS_LINE(record_cell, recorder, ENDS_WEIGH, i, j)
#define show_fill(recorder, i, j) FROM_THIS_LINE(record_cell, recorder, ENDS_FILL, i, j)
#define show_turn(recorder) FROM_THIS_LINE(record_turn, recorder)
#define show_take(...) FROM_THIS_LINE(record_take, __VA_ARGS__)
#define show_done(...) FROM_THIS_LINE(record_done, __VA_ARGS__)

static inline Recorder recorder_open(Trace *trace, const Numbers *row)
{
    Ends *state = trace_frame(trace, sizeof *state);
    *state = ends_new(row, trace->arena);
    return (Recorder){trace, state};
}

static inline void record_start(Recorder *recorder)
{
    step(recorder->trace, ENDS_START, NO_SUBJECT);
}

static inline void record_sum(Recorder *recorder, Parity parity, Sum sum)
{
    recorder->state->sums[parity] = sum;
    step(recorder->trace, ENDS_SUM_ODD + (int)parity, parity_subject(parity));
}

static inline void record_choice(Recorder *recorder, int remainder)
{
    recorder->state->chosen = remainder == 1 ? PARITY_ODD : PARITY_EVEN;
    step(recorder->trace, ENDS_CHOOSE_CLASS, parity_subject(recorder->state->chosen));
}

/* The single numbers are filled in at once; a longer diagonal is only begun. */
static inline void record_diagonal(Recorder *recorder, int length)
{
    recorder->state->length = length;
    recorder->state->filled = length == 1 ? recorder->state->count : 0;
    step(recorder->trace, length == 1 ? ENDS_SINGLES : ENDS_DIAGONAL,
         ends_stretch_subject((Stretch){0, length - 1}));
}

static inline void record_cell(Recorder *recorder, EndsKind kind, int i, int j)
{
    /* The cells of a long diagonal lie far apart, and waiting for each would slow every pass. */
    enum { AHEAD = 16 };
    if (kind == ENDS_FILL && j + AHEAD <= recorder->state->count)
        __builtin_prefetch(&recorder->state->opt[i + AHEAD][j + AHEAD], 1);
    recorder->state->filled = kind == ENDS_FILL ? i : i - 1;
    trace_enter(recorder->trace);
    step(recorder->trace, (int)kind, ends_stretch_subject((Stretch){i - 1, j - 1}));
    trace_leave(recorder->trace);
}

static inline void record_turn(Recorder *recorder)
{
    const Ends *game = recorder->state;
    const EndsKind kind = game->played % 2 == 0 ? ENDS_FIRST_TURN : ENDS_SECOND_TURN;
    if (game->played < ENDS_MOVES_SHOWN)
        step(recorder->trace, (int)kind, ends_stretch_subject(game->rest));
}

static inline void record_take(Recorder *recorder, int position)
{
    Ends *game = recorder->state;
    const EndsKind kind = game->played % 2 == 0 ? ENDS_FIRST_TAKES : ENDS_SECOND_TAKES;
    ends_take(game, position - 1 == game->rest.high ? END_RIGHT : END_LEFT);
    if (game->played <= ENDS_MOVES_SHOWN) {
        trace_enter(recorder->trace);
        step(recorder->trace, (int)kind, ends_number_subject(position - 1));
        trace_leave(recorder->trace);
    } else if (stretch_length(game->rest) == 0) {
        step(recorder->trace, ENDS_FOLD, NO_SUBJECT);
    }
}

/* The last step is about what foretold the scores: the table's corner, or the chosen class. */
static inline void record_done(Recorder *recorder)
{
    const Ends *state = recorder->state;
    step(recorder->trace, ENDS_DONE,
         state->opt ? ends_stretch_subject(ends_whole(state)) : parity_subject(state->chosen));
}

#endif
