/* Turns what the algorithm does into steps. An exclusive or is shown a column at a time. */
#ifndef LESSONS_NIM_RECORDER_H
#define LESSONS_NIM_RECORDER_H

#include "lessons/nim/nim.h"

typedef struct {
    Trace *trace;
    const NimInput *input;
    Nim *state;
} Recorder;

#define show_start(recorder) FROM_THIS_LINE(record_step, recorder, NIM_START, NO_SUBJECT)
#define show_look(...) FROM_THIS_LINE(record_look, __VA_ARGS__)
#define show_value(recorder) FROM_THIS_LINE(record_value, recorder)
#define show_heap(...) FROM_THIS_LINE(record_heap, __VA_ARGS__)
#define show_columns(...) FROM_THIS_LINE(record_columns, __VA_ARGS__)
#define show_sum(recorder) FROM_THIS_LINE(record_step, recorder, NIM_SUM, NIM_ABOUT_SUM)
#define show_aim(...) FROM_THIS_LINE(record_aim, __VA_ARGS__)
#define show_pass(recorder) FROM_THIS_LINE(record_step, recorder, NIM_PASS, NIM_ABOUT_AIM)
#define show_take(...) FROM_THIS_LINE(record_take, __VA_ARGS__)
#define show_done(recorder) FROM_THIS_LINE(record_step, recorder, NIM_DONE, NO_SUBJECT)

static inline void record_step(Recorder *recorder, NimKind kind, Subject subject)
{
    step(recorder->trace, (int)kind, subject);
}

/* The step before a value lies inside it, so that "over" goes from value to value. */
static inline void record_look(Recorder *recorder, int64_t size)
{
    recorder->state->size = size;
    recorder->state->looks += nim_count_moves(recorder->input, size);
    trace_enter(recorder->trace);
    record_step(recorder, NIM_LOOK, nim_subject(NIM_ABOUT_SIZE, size));
    trace_leave(recorder->trace);
}

static inline void record_value(Recorder *recorder)
{
    recorder->state->filled++;
    record_step(recorder, NIM_VALUE, nim_subject(NIM_ABOUT_SIZE, recorder->state->size));
}

static inline void hold_heap(Nim *state, int heap)
{
    state->heap = heap;
    state->size = state->heaps[heap];
}

static inline void record_heap(Recorder *recorder, int heap)
{
    hold_heap(recorder->state, heap);
    recorder->state->written++;
    record_step(recorder, NIM_HEAP, nim_subject(NIM_ABOUT_HEAP, heap));
}

static inline void record_columns(Recorder *recorder, int64_t sum)
{
    Nim *state = recorder->state;
    for (int bit = nim_width(recorder->input, state->table) - 1; bit >= 0; bit--) {
        state->bit = bit;
        state->sum = sum >> bit << bit;
        state->summed++;
        state->looks += recorder->input->count;
        record_step(recorder, NIM_COLUMN, nim_subject(NIM_ABOUT_COLUMN, bit));
    }
}

static inline void record_aim(Recorder *recorder, int heap, int64_t wanted)
{
    hold_heap(recorder->state, heap);
    recorder->state->wanted = wanted;
    record_step(recorder, NIM_AIM, NIM_ABOUT_AIM);
}

static inline void record_take(Recorder *recorder, int64_t amount)
{
    Nim *state = recorder->state;
    nim_make_move(state, (NimMove){state->heap, amount});
    record_step(recorder, NIM_TAKE, nim_subject(NIM_ABOUT_HEAP, state->heap));
}

void nim(Recorder *recorder, const NimInput *game, Grundy *g);

static inline void nim_run(Trace *trace, const void *input)
{
    const NimInput *game = input;
    Recorder recorder = {trace, game, trace_frame(trace, sizeof(Nim))};
    Grundy *table = NEW(trace->arena, Grundy, nim_has_table(game) ? (size_t)game->largest + 1 : 1);
    *recorder.state = nim_opening(game, table);
    nim(&recorder, game, table);
}

#endif
