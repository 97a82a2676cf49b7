/* Turns what the algorithm does into steps. It stops following a game that is too long. */
#ifndef LESSONS_WINLOSE_RECORDER_H
#define LESSONS_WINLOSE_RECORDER_H

#include "lessons/winlose/winlose.h"

typedef struct {
    Trace *trace;
    const WinloseInput *input;
    Winlose *state;
} Recorder;

#define show_start(recorder) FROM_THIS_LINE(record_start, recorder)
#define show_look(recorder, p) FROM_THIS_LINE(record_visit, recorder, WINLOSE_LOOK, p)
#define show_dead_end(recorder) FROM_THIS_LINE(record_mark, recorder, false, NO_POSITION)
#define show_mark(...) FROM_THIS_LINE(record_mark, __VA_ARGS__)
#define show_turn(recorder, p) FROM_THIS_LINE(record_visit, recorder, WINLOSE_TURN, p)
#define show_move(...) FROM_THIS_LINE(record_move, __VA_ARGS__)
#define show_done(...) FROM_THIS_LINE(record_done, __VA_ARGS__)

static inline void record_start(Recorder *recorder)
{
    const WinloseInput *input = recorder->input;
    recorder->state->colours = NEW(recorder->trace->arena, Colouring, input->graph.vertices.count);
    recorder->state->at = input->order[0];
    step(recorder->trace, WINLOSE_START, NO_SUBJECT);
}

/* The step before a decision lies inside it, so that "over" goes from decision to decision. */
static inline void record_visit(Recorder *recorder, WinloseKind kind, Vertex position)
{
    if (recorder->state->played == WINLOSE_SHOWN_MOVES)
        return;
    recorder->state->at = position;
    trace_enter(recorder->trace);
    step(recorder->trace, (int)kind, winlose_subject(position));
    trace_leave(recorder->trace);
}

static inline void record_mark(Recorder *recorder, bool wins, Vertex move)
{
    Winlose *state = recorder->state;
    const WinloseKind loss = move == NO_POSITION ? WINLOSE_DEAD_END : WINLOSE_LOSE;
    state->colours[state->at] = (Colouring){trace_stamp(recorder->trace), wins, .move = move};
    state->winning += wins;
    state->losing += !wins;
    state->examined += (int64_t)recorder->input->options[state->at].count;
    step(recorder->trace, (int)(wins ? WINLOSE_WIN : loss), winlose_subject(state->at));
}

static inline void record_move(Recorder *recorder, Vertex to)
{
    Winlose *state = recorder->state;
    if (state->played == WINLOSE_SHOWN_MOVES)
        return;
    state->colours[state->at].played =
        (PlayedMove){trace_stamp(recorder->trace), to, state->played % 2};
    step(recorder->trace, WINLOSE_MOVE, winlose_subject(to));
    state->at = to;
    state->played++;
}

static inline void record_done(Recorder *recorder, Vertex position)
{
    if (recorder->state->played < WINLOSE_SHOWN_MOVES)
        recorder->state->at = position;
    step(recorder->trace, WINLOSE_DONE, winlose_subject(recorder->state->at));
}

void winlose(Recorder *recorder, const WinloseInput *game, bool *wins);

static inline void winlose_run(Trace *trace, const void *input)
{
    Recorder recorder = {trace, input, trace_frame(trace, sizeof(Winlose))};
    recorder.state->wins = NEW(trace->arena, bool, recorder.input->graph.vertices.count);
    winlose(&recorder, input, recorder.state->wins);
}

#endif
